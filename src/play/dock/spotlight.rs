//! The dock during a playback: the enemy whose turn it is, its feeling, its card and what came of it.

use std::time::Duration;

use leptos::prelude::*;
use words::t;

use crate::play::pieces::{Marker, MarkerView, action_name};
use crate::play::state::playback::{Beat, Playback};
use crate::play::state::{GameView, use_play};
use crate::ui::pieces::{CardFace, CardView, CubeFace, CubeView};
use crate::ui::{Icon, aria};

/// How long a frame stays, in milliseconds. Its words add to that.
const DIE_TIME: u64 = 1000;
const TURN_TIME: u64 = 950;
const ATTACK_TIME: u64 = 1600;
const TIME_PER_LETTER: u64 = 14;
const LONGEST_TIME: u64 = 7000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Subject {
    Die { face: usize },
    Enemy(Box<Actor>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Actor {
    marker: MarkerView,
    cube: Option<CubeView>,
    /// "Brute 1 is angry".
    feeling: String,
    /// "5 of 6".
    place: String,
    action: String,
    /// The card of its first attack.
    card: Option<CardView>,
}

/// As much of the turn as has been shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Outcome {
    /// Each with whether it hit.
    attacks: Vec<(bool, String)>,
    notes: String,
}

fn frame(view: &GameView, playback: &Playback) -> Option<(Subject, Outcome)> {
    let (rules, report, beat) = (view.rules, view.report?, playback.frame().beat);
    let Some(id) = beat.enemy() else {
        return Some((Subject::Die { face: report.slot + 1 }, Outcome::default()));
    };
    let (enemy, action) = (view.figure(id)?, report.action_of(id)?);
    let number = report.actions.iter().position(|other| other.enemy == id)? + 1;
    let count = report.actions.len()
        + view
            .game
            .board
            .iter()
            .filter(|id| view.game[**id].due && report.action_of(**id).is_none())
            .count();
    let card = action.attacks.first().map(|attack| {
        let (card, attack) = (attack.drawn.card, attack.drawn.strike.attack);
        CardView::new(rules, attack.role, card, Some(attack.column))
    });
    let actor = Actor {
        marker: MarkerView::of(rules, enemy),
        cube: CubeView::of(rules, action.cube),
        feeling: words::feeling(rules, &enemy.name, action.cube),
        place: t!("turn-place", number = number, count = count),
        action: action_name(action),
        card,
    };
    let (early, late) = action.notes.split_at(action.early_notes);
    let attacks = action.attacks.iter().map(|attack| {
        (
            attack.hit == Some(true),
            t!("play-attack", attack = &attack.attack, against = &attack.against),
        )
    });
    let outcome = match beat {
        Beat::Attack(_) => {
            Outcome { attacks: attacks.collect(), notes: words::paragraph(late.to_vec()) }
        }
        _ if playback.to_come().next() == Some(Beat::Attack(id)) => {
            Outcome { attacks: Vec::new(), notes: words::paragraph(early.to_vec()) }
        }
        _ => Outcome { attacks: Vec::new(), notes: words::paragraph(action.notes.clone()) },
    };
    Some((Subject::Enemy(Box::new(actor)), outcome))
}

/// Long enough to read it.
fn duration(beat: Beat, outcome: &Outcome) -> Duration {
    let texts = outcome.attacks.iter().map(|(_, text)| text).chain([&outcome.notes]);
    let letters: usize = texts.map(|text| text.chars().count()).sum();
    let least = match beat {
        Beat::Die(_) => DIE_TIME,
        Beat::Turn(_) => TURN_TIME,
        Beat::Attack(_) => ATTACK_TIME,
    };
    Duration::from_millis((least + TIME_PER_LETTER * letters as u64).min(LONGEST_TIME))
}

#[component]
pub fn Spotlight() -> impl IntoView {
    let play = use_play();
    let shown = play.memo(move |view| frame(view, play.playback.read().as_ref()?));
    let outcome = Memo::new(move |_| shown.get().map(|(_, outcome)| outcome).unwrap_or_default());
    let is_paused =
        move || play.playback.read().as_ref().is_some_and(|playback| playback.is_paused);
    Effect::new(move || {
        let beat = play.playback.read().as_ref().map(|playback| playback.frame().beat);
        if let Some(beat) = beat.filter(|_| !is_paused() && play.app.sheet.read().is_none()) {
            let time = duration(beat, &outcome.read_untracked());
            let timer = set_timeout_with_handle(move || play.app.advance_playback(), time);
            on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));
        }
    });
    let pause = move |_| {
        if let Some(playback) = &mut *play.playback.write() {
            playback.is_paused ^= true;
        }
    };
    view! {
        <div class="spotlight">
            // Built anew for each enemy, so that it makes an entrance.
            <For each=move || shown.get().map(|(subject, _)| subject) key=Clone::clone let:subject>
                {match subject {
                    Subject::Die { face } => view! { <DieLands face /> }.into_any(),
                    Subject::Enemy(actor) => view! { <EnemyActs actor=*actor outcome /> }.into_any(),
                }}
            </For>
            <button class="pause" aria-label=t!("turn-pause") aria-keyshortcuts="Z" aria-pressed=move || aria(is_paused()) on:click=pause>
                <Icon name="pause" />
            </button>
        </div>
    }
}

#[component]
fn DieLands(face: usize) -> impl IntoView {
    let is_d4 = use_play().peek(|view| view.rules.settings.slot_count() == 4);
    view! {
        <div class="entrance">
            <span class="die" class:tetra=is_d4 data-thrown="odd" aria-hidden="true">
                <span class="outline"><Icon name={if is_d4 { "d4" } else { "die" }} /></span>
                <b>{face}</b>
            </span>
            <div>
                <h2>{t!("turn-die-lands", face = face)}</h2>
                <p>{t!("turn-die-picks", slot = face)}</p>
            </div>
        </div>
    }
}

#[component]
fn EnemyActs(actor: Actor, outcome: Memo<Outcome>) -> impl IntoView {
    let Actor { marker, cube, feeling, place, action, card } = actor;
    let attack = |(is_hit, text): (bool, String)| {
        let (class, word) =
            if is_hit { ("badge hit", t!("play-hit")) } else { ("badge miss", t!("play-miss")) };
        view! { <span class="blow"><b class=class>{word}</b>{text}" "</span> }
    };
    let class = format!("entrance {}", marker.role_class);
    let is_turned = move || !outcome.read().attacks.is_empty();
    let card = card.map(|card| {
        view! { <span class="drawn" class:turned=is_turned aria-hidden="true"><CardFace card /></span> }
    });
    view! {
        <div class=class>
            <Marker marker />
            <div>
                <p class="feeling">{cube.is_some().then(|| view! { <CubeFace cube /> })}<b>{feeling}</b>" "<small>{place}</small></p>
                <h2>{action}</h2>
                <p class="narration">
                    {move || outcome.get().attacks.into_iter().map(attack).collect_view()}
                    {move || outcome.read().notes.clone()}
                </p>
            </div>
            {card}
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn an_enemy_shows_its_feeling_first_and_its_attack_a_frame_later() {
        let test = TestGame::without_board().rolled(2);
        let die = Playback::of_last_step(&test.session).unwrap();
        assert_eq!(frame(&test.view(), &die).unwrap().0, Subject::Die { face: 2 });

        let turn = die.advanced().unwrap();
        let (Subject::Enemy(actor), early) = frame(&test.view(), &turn).unwrap() else { panic!() };
        assert_eq!(
            [&*actor.feeling, &*actor.action, &*actor.place],
            ["Mutant 1 is angry", "Throw", "· 1 of 7"]
        );
        let (subject, late) = frame(&test.view(), &turn.clone().advanced().unwrap()).unwrap();
        assert_eq!(
            (subject, early.attacks.len(), late.attacks.len()),
            (Subject::Enemy(actor), 0, 1)
        );
        assert!(duration(turn.frame().beat, &late) > duration(turn.frame().beat, &early));
    }
}
