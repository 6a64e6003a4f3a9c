//! What the hero in turn can do: abilities, items, encounters, and the scene's own buttons.

use engine::Command;
use engine::game::{FigureId, Stat, Task};
use engine::pack::{Aim, UNLIMITED};
use engine::rules::{Source, cues};
use leptos::html;
use leptos::prelude::*;
use words::t;

use super::heroes::track_class;
use crate::play::state::turn::{Readied, Refused, Remark, Turn, Use, encounters_at};
use crate::play::state::{GameView, PlayContext, SheetKind, Tab, use_play};
use crate::ui::art::Art;
use crate::ui::{Icon, aria};

#[derive(Clone, Debug, PartialEq)]
struct Action {
    kind: Kind,
    name: String,
    /// One of the pack's icons. It may be empty.
    icon: String,
    /// Its cost, or what the next tap does.
    detail: String,
    /// The colour of the track that pays for it.
    cost_class: &'static str,
    is_readied: bool,
    is_off: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Use(Use),
    Encounter(Task),
    Rest(FigureId),
    Cue(Command),
}

impl Action {
    fn new(kind: Kind, name: String, detail: String) -> Self {
        Self {
            kind,
            name,
            icon: String::new(),
            detail,
            cost_class: "",
            is_readied: false,
            is_off: false,
        }
    }

    fn of_use(view: &GameView, own: Use, is_readied: bool) -> Self {
        let ((name, icon), is_off) = (own.name_and_icon(view), own.refusal(view).is_some());
        let (cost, cost_class) = cost(view, own);
        let asks_again = is_readied && !is_off && own.wants(view).is_none();
        let detail = if asks_again { t!("turn-tap-again") } else { cost };
        Self {
            icon: icon.to_owned(),
            cost_class,
            is_readied,
            is_off,
            ..Self::new(Kind::Use(own), name.to_owned(), detail)
        }
    }

    /// The app's own symbol, for what has no icon.
    fn symbol(&self, view: &GameView) -> &'static str {
        match self.kind {
            Kind::Use(own) if own.wants(view) == Some(Aim::Foe) => "bolt",
            Kind::Use(_) => "star",
            Kind::Encounter(_) => "lock",
            Kind::Rest(_) => "moon",
            Kind::Cue(_) => "book",
        }
    }
}

fn cost(view: &GameView, own: Use) -> (String, &'static str) {
    let rules = view.rules;
    match own.source {
        Source::Ability(ability) => match &rules[ability].cost {
            Some(cost) => {
                let track = cost.track.id();
                (
                    t!("turn-cost", amount = cost.amount, track = &rules[track].name),
                    track_class(track.index()),
                )
            }
            None => (t!("turn-free"), ""),
        },
        Source::Item(at) => {
            let charges =
                view.game[own.user].items().get(at).into_iter().flat_map(|held| &held.charges);
            let fewest = charges.filter(|left| **left > 0).min();
            (words::abilities::charges(fewest.copied().unwrap_or(UNLIMITED)), "")
        }
    }
}

fn actions(view: &GameView, turn: &Turn) -> Vec<Action> {
    let (rules, game, aiming) = (view.rules, view.game, turn.aiming(view));
    let mut actions = Vec::new();
    if let Some(hero) = turn.hero(view) {
        // What bars the way comes first, since the row may have to scroll.
        actions.extend(encounters_at(view, hero).map(|task| {
            let name = words::encounters::title(rules, task).to_owned();
            Action::new(Kind::Encounter(task), name, t!("turn-encounter"))
        }));
        let uses = Use::all(view, hero).map(|own| Action::of_use(view, own, aiming == Some(own)));
        let mut uses: Vec<Action> = uses.collect();
        // The usual attack keeps the first place.
        let later = uses.split_off(uses.len().min(1));
        actions = [uses, actions, later].concat();
        if let Some(tiredness) = game[hero].stat(Stat::Tiredness).filter(|tiredness| *tiredness > 0)
        {
            let detail = t!("sheet-tiredness", tiredness = tiredness);
            actions.push(Action::new(Kind::Rest(hero), t!("sheet-rest"), detail));
        }
    }
    let buttons = cues::buttons(rules, game).into_iter();
    actions.extend(buttons.map(|cue| {
        Action::new(
            Kind::Cue(Command::Cue { cue }),
            rules[cue].name.clone(),
            t!("turn-scene-button"),
        )
    }));
    actions
}

/// The turn after a tap on an ability. None if that tap uses it.
fn readied(view: &GameView, turn: &Turn, own: Use) -> Option<Turn> {
    let is_again = turn.aiming(view) == Some(own);
    let (readied, remark) = match own.refusal(view) {
        Some(refusal) => (
            Readied::Chosen(own.source),
            Remark::Refused(Refused::new(view, &own.command(), &refusal)),
        ),
        None if is_again && own.wants(view).is_none() => return None,
        // The first tap on the usual attack tells what it does, and only a second puts it down.
        None if is_again && turn.remark == Remark::Ability => (Readied::Nothing, Remark::Hero),
        None => (Readied::Chosen(own.source), Remark::Ability),
    };
    Some(Turn { picked: Some(own.user), readied, remark })
}

fn tap(play: PlayContext, kind: Kind) {
    match kind {
        Kind::Use(own) => match play.peek(|view| readied(view, &play.turn.read(), own)) {
            Some(turn) => {
                play.turn.set(turn);
                if !play.app.is_wide.get_untracked() {
                    play.show_tab(Tab::Map);
                }
            }
            None => _ = play.send(&own.command()),
        },
        Kind::Encounter(task) => play.app.show(SheetKind::Encounter(task)),
        Kind::Rest(hero) => _ = play.send(&Command::Rest { heroes: vec![hero] }),
        Kind::Cue(command) => _ = play.send(&command),
    }
}

#[component]
pub fn Actions() -> impl IntoView {
    let play = use_play();
    let actions = play.memo(move |view| actions(view, &play.turn.read()));
    // Another hero's row starts at its first ability.
    let (row, hero) =
        (NodeRef::<html::Div>::new(), play.memo(move |view| play.turn.read().hero(view)));
    Effect::new(move || {
        if let (Some(row), Some(_)) = (row.get(), hero.get()) {
            request_animation_frame(move || row.set_scroll_left(0));
        }
    });
    view! {
        // Each place keeps its element, and so the focus.
        <div class="deeds" role="group" aria-label=t!("turn-actions") node_ref=row>
            <For each=move || 0..actions.read().len() key=|index| *index let:index>
                <ActionButton action=Memo::new(move |_| actions.read().get(index).cloned()) />
            </For>
        </div>
    }
}

#[component]
fn ActionButton(action: Memo<Option<Action>>) -> impl IntoView {
    let play = use_play();
    let picture = Memo::new(move |_| {
        action.get().map(|action| (play.peek(|view| action.symbol(view)), action.icon))
    });
    let picture = move || {
        let (name, icon) = picture.get()?;
        Some(match icon.is_empty() {
            true => view! { <Icon name /> }.into_any(),
            false => view! { <Art icon /> }.into_any(),
        })
    };
    let is_readied = move || {
        action
            .get()
            .filter(|action| matches!(action.kind, Kind::Use(_)))
            .map(|action| aria(action.is_readied))
    };
    view! {
        <button
            class:off=move || action.read().as_ref().is_some_and(|action| action.is_off)
            aria-pressed=is_readied
            on:click=move |_| action.get_untracked().into_iter().for_each(|action| tap(play, action.kind))
        >
            {picture}
            <b>{move || action.get().map(|action| action.name)}</b>
            " "
            <small class=move || action.get().map(|action| action.cost_class)>
                {move || action.get().map(|action| action.detail)}
            </small>
        </button>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn the_usual_attack_is_readied_and_the_scenes_button_comes_last() {
        let test = TestGame::without_board();
        assert_eq!(actions(&test.view(), &Turn::default()).len(), 2);
        let to_the_crates = Command::Move { figures: vec![test.id("Medic")], to: 3, placed: true };
        let actions = actions(&test.after(to_the_crates).view(), &Turn::default());
        let shown: Vec<_> =
            actions.iter().map(|action| (action.name.as_str(), action.is_readied)).collect();
        assert_eq!(shown, [("Zap", true), ("Dash", false), ("Topple the crates", false)]);
        assert_eq!(actions[0].detail, "2 Energy");
    }

    #[test]
    fn an_ability_with_no_target_takes_a_second_tap() {
        let test = TestGame::without_board();
        let dash = Use { user: test.id("Pilot"), source: Source::Ability(test.ability("Dash")) };
        let turn = readied(&test.view(), &Turn::default(), dash).unwrap();
        assert_eq!(actions(&test.view(), &turn)[1].detail, "Tap again");
        assert_eq!(readied(&test.view(), &turn, dash), None);
    }

    #[test]
    fn an_ability_that_cannot_be_paid_for_says_so() {
        let test = TestGame::without_board();
        let (figure, stat) = (test.id("Pilot"), Stat::Track(engine::pack::Id::new(0)));
        let test = test.after(Command::SetStat { figure, stat, to: 0 });
        let zap = Use { user: figure, source: Source::Ability(test.ability("Zap")) };
        let turn = readied(&test.view(), &Turn::default(), zap).unwrap();
        assert!(matches!(turn.remark, Remark::Refused(refused) if refused.why.contains("Energy")));
    }
}
