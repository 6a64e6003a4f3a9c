//! Opening many results at once, from files or from pasted links.

use design::playtest::{self, LARGEST_TEXT, Reading};
use gloo_file::{File, FileList};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

use crate::studio::lab::widgets::reveal_soon;
use crate::studio::state::{News, Studio};
use crate::ui::browser::files;
use crate::ui::{Button, IconButton};

/// The news names no more faults.
const MOST_FAULTS: usize = 20;

/// The results in `file`, and its faults under its name.
async fn read(file: &File) -> Reading {
    let bytes = match file.size() > LARGEST_TEXT as u64 {
        true => Err(playtest::too_large()),
        false => files::read(file).await.map_err(|error| error.text()),
    };
    let Reading { results, faults } = match bytes {
        Ok(bytes) => playtest::read(&design::text::decode(&bytes)),
        Err(why) => Reading { results: Vec::new(), faults: vec![why] },
    };
    let named = |why| t!("playtest-in-file", file = file.name(), why = why);
    Reading { results, faults: faults.into_iter().map(named).collect() }
}

#[component]
pub fn Opener() -> impl IntoView {
    let studio = Studio::get();
    let (chooser, pasted) = (NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    // How many files have been read, and how many were chosen. Taking it away stops the reading.
    let progress = RwSignal::new(None::<(usize, usize)>);
    let open_files = move |_| {
        let Some(input) = chooser.get() else { return };
        let chosen = input.files().map(|list| FileList::from(list).to_vec()).unwrap_or_default();
        // Or the same files could not be chosen again.
        input.set_value("");
        progress.set(Some((0, chosen.len())));
        spawn_local(async move {
            let mut all = Reading::default();
            for (index, file) in chosen.iter().enumerate() {
                let Reading { results, faults } = read(file).await;
                all.results.extend(results);
                all.faults.extend(faults);
                if progress.try_get_untracked() == Some(None) {
                    return;
                }
                progress.try_set(Some((index + 1, chosen.len())));
            }
            progress.try_set(None);
            studio.keep_playtests(all);
        });
    };
    let choose_or_cancel = move |_| match progress.get() {
        Some(_) => progress.set(None),
        None => chooser.get().iter().for_each(|input| input.click()),
    };
    let label = move || match progress.get() {
        Some((done, count)) => t!("playtest-stop-reading", done = done, count = count),
        None => t!("playtest-open-files"),
    };
    let open_links = move |_| {
        let reading = playtest::read(&pasted.read());
        // What has a fault stays, so that it can be looked at.
        if reading.faults.is_empty() {
            pasted.set(String::new());
        }
        studio.keep_playtests(reading);
    };
    view! {
        <section class="panel stack" aria-label=t!("playtest-open")>
            <input type="file" multiple hidden node_ref=chooser on:change=open_files />
            <Button icon="upload" label kind="primary" on:click=choose_or_cancel />
            <label class="field">
                <span>{t!("playtest-paste")}</span>
                <textarea
                    rows="2"
                    spellcheck="false"
                    autocapitalize="off"
                    prop:value=pasted
                    on:input:target=move |event| pasted.set(event.target().value())
                />
            </label>
            <Button icon="link" label=t!("playtest-open-links") on:click=open_links />
        </section>
    }
}

/// What the last opening or removal came to.
#[component]
pub fn NewsPanel() -> impl IntoView {
    let studio = Studio::get();
    let (news, place) = (studio.playtests.news, NodeRef::<html::Div>::new());
    Effect::new(move || {
        if news.read().is_some() {
            reveal_soon(place);
        }
    });
    let shown = move || {
        let news = news.read();
        let News { summary, faults, removed } = news.as_ref()?;
        let undo = (!removed.is_empty()).then(|| {
            view! { <Button icon="undo" label=t!("playtest-put-back") on:click=move |_| studio.restore_playtests() /> }
        });
        Some(view! {
            <div class="stale">
                <p>{summary.clone()}</p>
                {undo}
                <IconButton icon="close" label=t!("ui-dismiss") on:click=move |_| studio.playtests.news.set(None) />
                <Faults faults=faults.clone() />
            </div>
        })
    };
    view! { <div class="opened" role="status" node_ref=place>{shown}</div> }
}

#[component]
pub fn Faults(faults: Vec<String>) -> impl IntoView {
    let lines = listed(faults).into_iter().map(|line| view! { <li>{line}</li> });
    view! { <ul class="not-added">{lines.collect_view()}</ul> }
}

fn listed(mut faults: Vec<String>) -> Vec<String> {
    let count = faults.len().saturating_sub(MOST_FAULTS);
    faults.truncate(MOST_FAULTS);
    faults.extend((count > 0).then(|| t!("playtest-more-faults", count = count)));
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faults_past_the_twentieth_are_only_counted() {
        assert_eq!(listed(vec![String::new(); 20]).len(), 20);
        assert_eq!(listed(vec![String::new(); 23])[20..], ["And 3 more faults."]);
    }
}
