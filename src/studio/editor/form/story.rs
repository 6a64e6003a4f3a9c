//! The short ways to wire a passage up: when it is told, and where its options lead.

use design::references::{choices, shape_at};
use design::shape::{Kind, Shape};
use design::{Draft, outline, story};
use engine::json::{Path, ValueExt};
use leptos::prelude::*;
use serde_json::Value;
use words::t;

use super::choices::Choice;
use super::pickers::{Naming, Picker};
use crate::studio::state::{Place, value_at};
use crate::ui::{Button, IconButton, Switch};

/// Draws the control of a value, under a label for screen readers.
pub type ControlForm = fn(Place, Shape, String) -> AnyView;

/// One place that tells a passage.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Telling {
    at: Path,
    /// The scene's cue, if that does nothing else.
    cue: Option<Path>,
    /// The name of that scene, or else the way to the place.
    caption: String,
}

fn tellings(pack: &Value, passage: &Path) -> Vec<Telling> {
    let telling = |at: Path| {
        let cue = story::own_cue(pack, &at);
        let caption = match cue {
            Some(_) => value_at(pack, &at.prefix(2))["name"].as_text().to_owned(),
            None => outline::trail(pack, &at.parent().parent()),
        };
        Telling { at, cue, caption }
    };
    story::tellings(pack, passage).into_iter().map(telling).collect()
}

#[component]
pub fn Tellings(passage: Place, form: ControlForm) -> impl IntoView {
    let studio = passage.studio;
    let tellings = passage.settled_memo(tellings);
    let scenes = passage.settled_memo(|pack, at| choices(pack, Kind::Scene, at));
    let row = move |Telling { at, cue, caption }| {
        let cue = cue.and_then(|cue| {
            Some((studio.with_pack(|pack| shape_at(pack, &cue.field("when")))?, cue))
        });
        let Some((shape, cue)) = cue else {
            let go = move |_| studio.jump_to(at.clone(), false);
            return view! { <Button label=caption on:click=go /> }.into_any();
        };
        let cue = Place::new(studio, cue);
        let remove = move |_| {
            let (cue, passage) = (cue.path(), passage.path());
            studio.edit(&t!("studio-told"), &passage, |draft| {
                draft.delete(&cue);
                draft.rebranch(&passage);
            });
        };
        let (when, stop) =
            (t!("studio-told-when", scene = &caption), t!("studio-told-remove", scene = &caption));
        view! {
            <div class="telling">
                <b>{t!("studio-told-in", scene = &caption)}</b>
                <IconButton icon="close" label=stop on:click=remove />
                {form(cue.field("when"), shape, when)}
            </div>
        }
        .into_any()
    };
    let tell = move |position: usize| {
        let (at, list) = (passage.path(), Path::default().field("scenes"));
        // The id may be about to follow a new name.
        studio.save();
        studio.last_scene.set(position);
        studio.edit(&t!("studio-tell"), &at, |draft| {
            if draft.pack().at(&list.item(position)).is_none() {
                draft.add(&list);
            }
            draft.tell_in(&at, &list.item(position));
        });
    };
    let options = move || {
        let names = scenes.get().into_iter().map(|(_, name)| name);
        let names = names.chain([Kind::Scene.new_choice()]).enumerate();
        names
            .map(|(at, name)| view! { <option value=at.to_string()>{name}</option> })
            .collect_view()
    };
    view! {
        <div class="group" role="group" aria-label=t!("studio-told")>
            <header>
                <h3>{t!("studio-told")}</h3>
            </header>
            <Show when=move || tellings.read().is_empty()>
                <small>{t!("studio-told-never")}</small>
            </Show>
            <div class="rows">
                <For
                    each=move || tellings.get()
                    key=|telling| (telling.at.to_string(), telling.cue.is_some(), telling.caption.clone())
                    children=row
                />
            </div>
            <select
                class="adder"
                aria-label=t!("studio-tell")
                on:change:target=move |event| {
                    let position = event.target().value().parse().ok();
                    event.target().set_value("");
                    position.into_iter().for_each(tell);
                }
            >
                <option value="">{t!("studio-tell-prompt")}</option>
                {options}
            </select>
        </div>
    }
    .into_any()
}

/// Nowhere, then the scenes, then a new one, and last the end of the episode.
fn destinations(pack: &Value, option: &Path) -> Vec<Choice> {
    let scene = story::lead(pack, option).map(|lead| lead.scene);
    let scenes = choices(pack, Kind::Scene, option).into_iter().map(|(id, name)| (Some(id), name));
    let others = [(None, Kind::Scene.new_choice()), (Some(Value::Null), t!("form-branch-end"))];
    let choice = |(position, (id, label)): (usize, (Option<Value>, String))| Choice {
        position: Some(position),
        label,
        is_chosen: id.is_some() && id == scene,
    };
    let is_hand_made = scene.is_none() && story::steers(pack, option);
    let label =
        if is_hand_made { t!("studio-leads-by-effects") } else { t!("studio-leads-nowhere") };
    let nowhere = Choice { position: None, label, is_chosen: scene.is_none() };
    [nowhere].into_iter().chain(scenes.chain(others).enumerate().map(choice)).collect()
}

/// Gives the path of the scene, if it is a new one.
fn pick_destination(draft: &mut Draft, option: &Path, position: Option<usize>) -> Option<Path> {
    let Some(position) = position else {
        draft.lead_nowhere(option);
        return None;
    };
    let list = Path::default().field("scenes");
    let made =
        (position == value_at(draft.pack(), &list).as_list().len()).then(|| draft.add(&list));
    let scene = value_at(draft.pack(), &list.item(position))["id"].clone();
    draft.lead_to(option, &scene);
    made
}

#[component]
pub fn LeadsTo(option: Place) -> impl IntoView {
    let (choices, lead) = (option.settled_memo(destinations), option.settled_memo(story::lead));
    let made = RwSignal::new(None);
    let on_pick = Callback::new(move |position| {
        option.studio.save();
        option.edit(&t!("studio-leads-to"), |draft, at| {
            made.set(pick_destination(draft, at, position))
        });
    });
    let at_once =
        Memo::new(move |_| lead.read().as_ref().is_some_and(|lead| lead.ending.is_some()));
    let toggle = move |_| {
        let at_once = !at_once.get_untracked();
        option.edit(&t!("studio-edit-switch"), |draft, at| draft.end_at_once(at, at_once));
    };
    let mend = move |_| option.edit(&t!("studio-leads-mend"), Draft::rebranch);
    view! {
        <div class="cell field wide">
            <span aria-hidden="true">{t!("studio-leads-to")}</span>
            <Picker label=t!("studio-leads-to") choices on_pick />
            <Naming made />
            <Show when=move || lead.read().is_some()>
                <Switch title=t!("studio-leads-at-once") checked=at_once on:click=toggle />
                <small>{t!("studio-leads-help")}</small>
            </Show>
            <Show when=move || lead.read().as_ref().is_some_and(|lead| !lead.missed.is_empty())>
                <div class="absent">
                    <p class="caution">{t!("studio-leads-missed")}</p>
                    <Button label=t!("studio-leads-mend") on:click=mend />
                </div>
            </Show>
        </div>
    }
    .into_any()
}
