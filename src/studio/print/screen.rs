//! The Print screen: the controls, and the pages as they will print.

use std::sync::Arc;

use engine::Rules;
use leptos::prelude::*;
use words::t;

use super::contents::Printout;
use super::controls::Controls;
use super::layout::page::Page;
use super::state::{Paper, PrintState};
use super::svg::PageView;

#[component]
pub fn PrintScreen(#[prop(into)] rules: Signal<Arc<Rules>>, state: PrintState) -> impl IntoView {
    // The paper and the ink change no layout, so choosing them lays out nothing again.
    let printout = Memo::new(move |_| Printout::new(&rules.get(), &state.selection.read()));
    let batch = Memo::new(move |_| printout.read().batch);
    view! {
        <main class="p-screen">
            <Controls rules state printout />
            <section class="p-preview" aria-label=t!("print-preview") tabindex="0">
                <Show when=move || batch.get().total_pages == 0>
                    <p class="quiet">{t!("print-nothing-chosen")}</p>
                </Show>
                <div
                    class="p-pages"
                    class:p-a4=move || state.paper.get() == Paper::A4
                    class:p-letter-paper=move || state.paper.get() == Paper::Letter
                    class:p-low-ink=move || state.low_ink.get()
                >
                    <For each=move || 0..printout.read().pages.len() key=|index| *index let:index>
                        <PreviewPage
                            page=Memo::new(move |_| printout.read().pages.get(index).cloned())
                            paper=state.paper
                        />
                    </For>
                </div>
            </section>
        </main>
    }
}

/// A place in the preview, which is drawn again only if its page differs.
#[component]
fn PreviewPage(page: Memo<Option<Page>>, paper: RwSignal<Paper>) -> impl IntoView {
    move || page.get().map(|page| view! { <PageView page paper /> })
}
