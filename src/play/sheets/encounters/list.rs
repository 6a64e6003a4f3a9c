//! The encounters that can be attempted.

use engine::Command;
use engine::game::{Challenge, Site, Task};
use engine::pack::{Ability, Encounter, Id};
use leptos::prelude::*;
use words::{encounters, t};

use crate::play::pieces::{Keyed, opens, plays};
use crate::play::sheets::parts::dotted;
use crate::play::state::{GameView, SheetKind, use_play};
use crate::ui::{Button, Choice, IconButton, Sheet};

/// What a quick encounter starts as: medium.
const USUAL_DIFFICULTY: i32 = 3;

#[component]
pub fn EncountersSheet() -> impl IntoView {
    let steps = use_play().derive(|view| view.session.done());
    view! {
        <Sheet title=t!("sheet-encounters")>
            <Keyed key=steps><EncounterList /></Keyed>
        </Sheet>
    }
}

#[component]
fn EncounterList() -> impl IntoView {
    let play = use_play();
    let (open, others) = play.peek(|view| (open(view), others(view)));
    let heading = |is_shown: bool, text: String| is_shown.then(|| view! { <h3>{text}</h3> });
    let open_heading = heading(!open.is_empty(), t!("sheet-open-now"));
    let others_heading = heading(!others.is_empty(), t!("sheet-others-in-pack"));
    let open = open.into_iter().map(|challenge| view! { <OpenEncounter challenge /> });
    let quick = play.peek(quick_task).map(|task| {
        let (title, detail) = (t!("sheet-quick-encounter"), t!("sheet-quick-encounter-detail"));
        view! { <Choice title detail {..opens(SheetKind::Encounter(task))} /> }
    });
    let others = others.into_iter().map(|(encounter, closed)| match closed {
        Some(is_mastered) => view! { <ClosedEncounter encounter is_mastered /> }.into_any(),
        None => {
            let challenge = Challenge { encounter, site: Site::Anywhere };
            view! { <EncounterButton challenge /> }.into_any()
        }
    });
    (open_heading, open.collect_view(), quick, others_heading, others.collect_view())
}

/// The button that starts planning an attempt.
#[component]
pub fn EncounterButton(challenge: Challenge) -> impl IntoView {
    let (title, detail) = use_play()
        .peek(|view| (encounters::challenge(view.rules, challenge), detail(view, challenge)));
    view! { <Choice title detail {..opens(SheetKind::Encounter(Task::Listed(challenge)))} /> }
}

#[component]
fn OpenEncounter(challenge: Challenge) -> impl IntoView {
    let name = use_play().peek(|view| encounters::challenge(view.rules, challenge));
    let label = t!("sheet-dismiss-encounter", encounter = name);
    view! {
        <div class="listing">
            <EncounterButton challenge />
            <IconButton icon="trash" label {..plays(Command::Dismiss { challenge })} />
        </div>
    }
}

#[component]
fn ClosedEncounter(encounter: Id<Encounter>, is_mastered: bool) -> impl IntoView {
    let name = use_play().peek(|view| view.rules[encounter].name.clone());
    let state = if is_mastered { t!("sheet-closed-mastered") } else { t!("sheet-closed-failed") };
    let reopen = t!("sheet-reopen-encounter", encounter = &name);
    view! {
        <div class="listing">
            <div class="choice spared">
                <b>{name}</b>
                <small>{state}</small>
            </div>
            <Button
                label=t!("sheet-overrule")
                {..plays(Command::StartEncounter { encounter })}
                attr:aria-label=reopen
            />
        </div>
    }
}

fn open(view: &GameView) -> Vec<Challenge> {
    view.game.pending.iter().map(|pending| pending.challenge).collect()
}

/// The encounters that are not open. One that is closed has whether it was mastered.
fn others(view: &GameView) -> Vec<(Id<Encounter>, Option<bool>)> {
    let game = view.game;
    let is_open = |id| game.pending.iter().any(|pending| pending.challenge.encounter == id);
    let closed = |id| game.closed.iter().rfind(|(closed, _)| *closed == id).map(|(_, won)| *won);
    let all = Id::each(&view.rules.encounters).map(|(id, _)| id);
    all.filter(|id| !is_open(*id)).map(|id| (id, closed(id))).collect()
}

/// A quick encounter starts with the first skill.
fn quick_task(view: &GameView) -> Option<Task> {
    let abilities = &view.rules.abilities;
    let ability = Id::new(abilities.iter().position(Ability::is_skill).unwrap_or(0));
    (!abilities.is_empty()).then_some(Task::Quick { ability, difficulty: USUAL_DIFFICULTY })
}

fn detail(view: &GameView, challenge: Challenge) -> String {
    let rounds = view.game.awaits(challenge).and_then(|lasts| lasts.rounds);
    let rounds = rounds.map(|count| t!("sheet-encounter-rounds", count = count));
    dotted([encounters::demand(view.rules, Task::Listed(challenge)), rounds.unwrap_or_default()])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn an_encounter_is_either_open_or_among_the_others() {
        let (test, encounter) = (TestGame::starter(), Id::new(0));
        assert!(others(&test.view()).contains(&(encounter, None)));
        let test = test.after(Command::StartEncounter { encounter });
        assert!(open(&test.view()).iter().any(|challenge| challenge.encounter == encounter));
        assert!(others(&test.view()).iter().all(|(other, _)| *other != encounter));
    }
}
