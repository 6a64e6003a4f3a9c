//! The figures on the map. An enemy's marker is its card in small: its letter, health and cubes.

use engine::game::{Event, FigureId, Game, How, Kind};
use engine::rules::conditions;
use leptos::prelude::*;
use leptos::svg;
use words::t;

use crate::play::pieces::role_class;
use crate::play::state::{GameView, use_play};
use crate::ui::aria;
use crate::ui::map_layout::{MARKER, translate};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Token {
    label: String,
    class: String,
    is_enemy: bool,
    initials: String,
    health: Option<i32>,
    /// The colour in each slot.
    cubes: Vec<Option<String>>,
    has_condition: bool,
    has_moved: bool,
}

fn token(view: &GameView, id: FigureId) -> Token {
    let (rules, Some(figure)) = (view.rules, view.figure(id)) else { return Token::default() };
    let health = figure.health.map(|health| health.now);
    let has_moved = figure.is_hero() && has_moved(view, id);
    let mut facts = vec![figure.name.clone()];
    facts.extend(health.map(|health| t!("play-marker-health", health = health)));
    facts.extend(figure.slots.iter().map(|cube| words::slot_content(rules, *cube)));
    facts.extend(conditions::all(rules, figure).map(|condition| rules[condition].name.clone()));
    facts.extend(has_moved.then(|| t!("play-marker-moved")));
    let kind = match figure.kind {
        Kind::Enemy { .. } => role_class(rules, figure),
        Kind::Hero { .. } => "hero",
        Kind::Npc { .. } => "npc",
    };
    Token {
        label: words::commas(&facts),
        class: format!("token {kind} {}", if figure.is_down() { "down" } else { "" }),
        is_enemy: figure.enemy_card().is_some(),
        initials: initials(view.game, id),
        health,
        cubes: figure.slots.iter().map(|cube| Some(rules[(*cube)?].colour.clone())).collect(),
        has_condition: !figure.conditions.is_empty(),
        has_moved,
    }
}

/// Whether the players have moved a figure in this round.
fn has_moved(view: &GameView, id: FigureId) -> bool {
    let events = view.session.events_backward();
    let mut round = events.take_while(|event| !matches!(event, Event::RoundStarted { .. }));
    round.any(|event| matches!(event, Event::FigureMoved { figure, how: How::ByHand, .. } if *figure == id))
}

/// An enemy's letter, or two letters of a name that nobody before it in the party has.
pub fn initials(game: &Game, id: FigureId) -> String {
    if let Some(letter) = game[id].letter() {
        return letter.into();
    }
    let mut taken: Vec<String> = Vec::new();
    for other in game.party.iter().copied().take_while(|other| *other != id).chain([id]) {
        let mut letters = game[other].name.chars().filter(|letter| *letter != ' ');
        let first = letters.next().unwrap_or('?');
        let mut pairs = letters.chain('1'..='9').map(|second| String::from_iter([first, second]));
        taken.push(pairs.find(|pair| !taken.contains(pair)).unwrap_or_default());
    }
    taken.pop().unwrap_or_default()
}

#[component]
pub fn MapMarker(id: FigureId, at: Signal<(i32, i32)>) -> impl IntoView {
    let play = use_play();
    let token = play.memo(move |view| token(view, id));
    view! {
        <g
            class=move || token.read().class.clone()
            role="button"
            tabindex="0"
            aria-pressed=move || aria(play.selection.read().figures.contains(&id))
            transform=move || translate(at.get())
            on:click=move |_| play.tap_figure(id)
        >
            {svg::title().child(move || token.read().label.clone())}
            <rect class="reach" width=MARKER height=MARKER />
            {move || view! { <TokenFace token=token.get() /> }}
        </g>
    }
}

#[component]
fn TokenFace(token: Token) -> impl IntoView {
    let (body, letter_at, health_at) = if token.is_enemy {
        (
            view! { <rect class="body" x="2" y="2" width="42" height="42" /> }.into_any(),
            (15, 16),
            (33, 16),
        )
    } else {
        (view! { <circle class="body" cx="23" cy="23" r="20" /> }.into_any(), (23, 23), (23, 36))
    };
    let across = token.cubes.len().clamp(4, 6) as i32;
    let size = 36 / across;
    let cubes = (0..).zip(token.cubes).map(|(slot, colour): (i32, _)| {
        let (x, y) = (5 + slot % across * size, 29 + slot / across * size);
        view! { <rect class="pip" x=x y=y width={size - 1} height={size - 1} style:fill=colour /> }
    });
    view! {
        {body}
        <text class="letter" transform=translate(letter_at)>{token.initials}</text>
        {token.health.map(|health| view! {
            <text class="health" transform=translate(health_at)>{format!("♥{health}")}</text>
        })}
        {cubes.collect_view()}
        {token.has_moved.then(|| view! { <path class="tick" d="m18 9 4 3 6-6" /> })}
        {token.has_condition.then(|| view! { <circle class="flag" cx="40" cy="6" r="5" /> })}
    }
}

#[cfg(test)]
mod tests {
    use engine::Command;

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn an_enemy_goes_by_its_letter_and_a_hero_by_two() {
        let test = TestGame::with_map();
        let shown =
            ["Mutant 1", "Medic", "Marine"].map(|name| initials(test.view().game, test.id(name)));
        assert_eq!(shown, ["A", "Me", "Ma"]);
    }

    #[test]
    fn a_hero_who_has_moved_says_so() {
        let test = TestGame::with_map();
        let pilot = test.id("Pilot");
        assert_eq!(token(&test.view(), pilot).label, "Pilot");
        let test = test.after(Command::Move { figures: vec![pilot], to: 2, placed: false });
        assert_eq!(token(&test.view(), pilot).label, "Pilot, has moved");
    }
}
