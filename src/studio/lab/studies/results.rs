//! A study on the screen: its progress, its offers, its picture and its tables.

use lab::study::Picture;
use lab::{Finding, grouped};
use leptos::prelude::*;
use words::t;

use super::offers::OffersPanel;
use crate::studio::lab::chart::{FindingPanel, GridChart, SweepChart};
use crate::studio::lab::model::inquiry::Inquiry;
use crate::studio::lab::model::run::Stop;
use crate::studio::lab::model::tools::Tool;
use crate::studio::lab::state::LabContext;
use crate::studio::lab::study_slot::StudySlot;
use crate::studio::lab::widgets::{ExportButton, Panel, item};
use crate::ui::Button;

#[component]
pub fn StudyResults(tool: Tool) -> impl IntoView {
    let LabContext { state, rules, .. } = expect_context();
    let study = state.slot(tool);
    let status = study.memo(Inquiry::status);
    let has_failed = study.memo(|inquiry| matches!(inquiry.stop, Some(Stop::Failed(_))));
    let is_stale = study.memo(move |inquiry| inquiry.rules.text() != rules.get().text());
    let findings = study.memo(|inquiry| inquiry.study.findings());
    let picture = study.memo(|inquiry| inquiry.study.picture());
    let count = Memo::new(move |_| findings.read().len());
    // The grid is its first finding, drawn.
    let first = usize::from(tool == Tool::Grid);
    let panel = move |index| view! { <FindingPanel finding=item(findings, index) /> };
    // Suggestions are a long list, and mean little before the work that they would save.
    let has_offers_last = tool == Tool::Streamline;
    view! {
        <Show when=move || has_failed.get() fallback=move || view! { <Progress study status /> }>
            <p class="panel error" role="alert">{status}</p>
        </Show>
        <Show when=move || is_stale.get()>
            <p class="stale">{t!("lab-stale")}</p>
        </Show>
        {(!has_offers_last).then(|| view! { <OffersPanel study is_stale /> })}
        <Show when=move || count.get() != 0 && picture.read().is_some()>
            <PicturePanel picture finding=item(findings, 0) />
        </Show>
        <div class="findings">
            <For each=move || first..count.get() key=|index| *index children=panel />
        </div>
        {has_offers_last.then(|| view! { <OffersPanel study is_stale /> })}
    }
}

#[component]
fn Progress(study: StudySlot, status: Memo<String>) -> impl IntoView {
    let progress = study.memo(|inquiry| inquiry.study.progress());
    let is_going = study.memo(Inquiry::is_going);
    let (played, wanted) = (move || progress.read().played, move || progress.read().wanted);
    let file =
        Callback::new(move |()| study.inquiry.with(|inquiry| inquiry.as_ref()?.spreadsheet()));
    view! {
        <div class="progress of-study">
            <p role="status">{status}</p>
            <Show
                when=move || is_going.get()
                fallback=move || (played() != 0).then(|| view! { <ExportButton file /> })
            >
                <Button label=t!("ui-cancel") on:click=move |_| study.cancel() />
                <progress aria-label=t!("lab-games-played") max=wanted value=played />
                <small>{move || t!("lab-so-far", played = grouped(played()), games = grouped(wanted()))}</small>
            </Show>
        </div>
    }
}

#[component]
fn PicturePanel(picture: Memo<Option<Picture>>, finding: Memo<Finding>) -> impl IntoView {
    let grid = Memo::new(move |_| match picture.get() {
        Some(Picture::Grid(grid)) => grid,
        _ => Default::default(),
    });
    let title = move || match &*picture.read() {
        Some(Picture::Sweep(sweep)) => sweep.label.clone(),
        _ => finding.read().title.clone(),
    };
    let note = move || match &*picture.read() {
        Some(Picture::Sweep(_)) => t!("lab-sweep-plot-note"),
        _ => finding.read().note.clone(),
    };
    let sweep = move || match picture.get()? {
        Picture::Sweep(sweep) => Some(view! { <SweepChart sweep /> }),
        Picture::Grid(_) => None,
    };
    view! {
        <Panel title note>
            <Show when=move || !grid.read().rows.is_empty()>
                <GridChart grid />
            </Show>
            {sweep}
        </Panel>
    }
}
