//! A figure's card, and every way to overrule it.

mod actions;
mod enemy;
mod numbers;

use engine::game::{Figure, FigureId, Kind};
use engine::pack::Id;
use engine::rules::conditions;
use engine::{Command, Rules};
use leptos::prelude::*;
use words::t;

use self::actions::{Actions, PersonalCues, Reactions};
use self::enemy::{LastAttacks, ReportButtons, TurnButtons, Vitals};
use self::numbers::Numbers;
pub use self::numbers::StatStepper;
use super::countdown::{Countdown, CountdownSwitch};
use super::overrule::RefusedNote;
use super::parts::RunIn;
use crate::play::pieces::{Marker, MarkerView, Portrait, PortraitView, plays_and_closes};
use crate::play::state::turn::Remark;
use crate::play::state::{GameView, use_play};
use crate::ui::{AfterPaint, Button, Sheet, TextField};

#[component]
pub fn FigureSheet(id: FigureId) -> impl IntoView {
    let title = use_play().derive(move |view| figure_name(view, id));
    view! { <Sheet title is_tall=true><FigureCard id /></Sheet> }
}

/// The body of a figure's sheet, which is also a page of a hero's.
#[component]
pub fn FigureCard(id: FigureId) -> impl IntoView {
    let play = use_play();
    let About { picture, marker, heading, text } =
        play.peek(|view| About::of(view.rules, &view.game[id]));
    let name = play.derive(move |view| figure_name(view, id));
    // The pack's checks let only a `data:` address of an image through.
    let portrait = (!picture.is_empty()).then(|| {
        let alt = Signal::derive(move || t!("sheet-picture", name = name.get()));
        view! { <img class="portrait" src=picture alt=alt /> }
    });
    let about = view! { <p class="quiet"><RunIn heading text /></p> };
    let body = match marker {
        Some(marker) => view! { <EnemyCard id marker>{about}</EnemyCard> }.into_any(),
        None => {
            let portrait = play.peek(|view| PortraitView::of(view.rules, view.game, id));
            view! {
                <div class="about"><Portrait portrait />{about}</div>
                <Numbers figure=id />
                <PersonalCues figure=id />
            }
            .into_any()
        }
    };
    let rename = move |name| _ = play.send(&Command::Rename { figure: id, name });
    view! {
        {portrait}
        {body}
        <AfterPaint>
            <Conditions figure=id />
            <TextField label=t!("sheet-name") value=name on_change=rename />
            <Button
                icon="trash"
                label=t!("sheet-remove-figure")
                kind="danger"
                {..plays_and_closes(Command::Remove { figure: id })}
            />
        </AfterPaint>
    }
}

/// What an enemy is and does comes first, and the corrections after it.
#[component]
fn EnemyCard(id: FigureId, marker: MarkerView, children: Children) -> impl IntoView {
    let play = use_play();
    let has_board = play.peek(|view| !view.game.is_refereed);
    let refused = match play.turn.get_untracked().remark {
        Remark::Refused(refused) if refused.target == Some(id) => {
            Some(view! { <RefusedNote refused /> })
        }
        _ => None,
    };
    view! {
        {refused}
        <div class="about"><Marker marker />{children()}</div>
        <Vitals enemy=id />
        <LastAttacks enemy=id />
        {has_board.then(|| view! { <ReportButtons enemy=id /> })}
        <Actions enemy=id />
        <AfterPaint>
            <Reactions figure=id />
            <h3>{t!("sheet-enemy-corrections")}</h3>
            {(!has_board).then(|| view! { <ReportButtons enemy=id /> })}
            <Numbers figure=id />
            <TurnButtons enemy=id />
        </AfterPaint>
    }
}

#[component]
fn Conditions(figure: FigureId) -> impl IntoView {
    let conditions = use_play().peek(|GameView { rules, .. }| {
        Id::each(&rules.conditions)
            .map(|(id, condition)| (id, condition.name.clone(), words::condition(rules, condition)))
            .collect::<Vec<_>>()
    });
    let innate = use_play().peek(|view| conditions::innate(view.rules, &view.game[figure]));
    (!conditions.is_empty()).then(|| {
        let switches = conditions.into_iter().map(|(condition, title, detail)| {
            if innate.contains(&condition) {
                let (heading, note) = (t!("sheet-run-in", heading = title), t!("sheet-innate"));
                let text = words::paragraph([detail, note]);
                return view! { <p class="inset"><RunIn heading text /></p> }.into_any();
            }
            let countdown = Countdown::Condition(figure, condition);
            view! { <CountdownSwitch countdown title detail /> }.into_any()
        });
        view! {
            <div class="stack">
                <h3>{t!("sheet-conditions")}</h3>
                {switches.collect_view()}
            </div>
        }
    })
}

pub fn figure_name(view: &GameView, id: FigureId) -> String {
    view.figure(id).map(|figure| figure.name.clone()).unwrap_or_default()
}

/// What a figure's card says of it.
struct About {
    picture: String,
    /// Only an enemy has one.
    marker: Option<MarkerView>,
    heading: String,
    text: String,
}

impl About {
    fn of(rules: &Rules, figure: &Figure) -> Self {
        let (role, card) = match figure.kind {
            Kind::Enemy { card, .. } => {
                let card = &rules[card];
                (rules[card.role.id()].name.clone(), Some((&card.picture, &card.about)))
            }
            Kind::Hero { card } => {
                let card = card.map(|card| &rules.heroes[card.index()]);
                (t!("sheet-hero"), card.map(|card| (&card.picture, &card.about)))
            }
            Kind::Npc { card } => {
                let card = &rules.npcs[card.index()];
                (t!("sheet-npc"), Some((&card.picture, &card.about)))
            }
        };
        let kind = match figure.species {
            Some(species) => t!("sheet-species-role", species = &rules[species].name, role = role),
            None => role,
        };
        Self {
            picture: card.map(|(picture, _)| picture.clone()).unwrap_or_default(),
            marker: figure.enemy_card().map(|_| MarkerView::of(rules, figure)),
            heading: t!("sheet-run-in", heading = kind),
            text: card.map(|(_, about)| about.clone()).unwrap_or_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_hero_has_a_species_and_no_marker() {
        let test = TestGame::starter();
        let about = |name| About::of(test.view().rules, &test.view().game[test.id(name)]);
        assert_eq!(about("Engineer").heading, "Android Hero.");
        assert_eq!(about("Engineer").marker, None);
        assert_eq!(about("Mutant 1").marker.unwrap().letter, "A");
    }
}
