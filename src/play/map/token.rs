//! What a figure's marker shows. An enemy's is its card in small: its face, letter, health and cubes.

use engine::chance::Odds;
use engine::game::{Event, FigureId, How, Stat};
use engine::rules::{abilities, conditions};
use words::{Chance, t};

use crate::play::pieces::{MarkerView, PortraitView, person};
use crate::play::state::GameView;
use crate::play::state::turn::{Use, can_go_on};
use crate::ui::pieces::CubeView;

/// What seldom changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Look {
    Enemy(MarkerView),
    Friend(PortraitView),
}

impl Look {
    pub fn of(view: &GameView, id: FigureId) -> Option<Self> {
        let figure = view.figure(id)?;
        Some(match figure.enemy_card() {
            Some(_) => Look::Enemy(MarkerView::of(view.rules, figure)),
            None => Look::Friend(PortraitView::of(view.rules, view.game, id)),
        })
    }
}

/// The picture on its card, if it has that and no icon.
pub fn picture(view: &GameView, id: FigureId) -> Option<String> {
    let (rules, figure) = (view.rules, view.figure(id)?);
    let enemy = figure.enemy_card().map(|card| (&rules[card].icon, &rules[card].picture));
    let (icon, picture) = enemy.or(person(rules, figure).map(|card| (&card.icon, &card.picture)))?;
    (icon.is_empty() && !picture.is_empty()).then(|| picture.clone())
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub health: Option<i32>,
    pub cubes: Vec<Option<CubeView>>,
    /// The icon of the first condition that it was given. It may be empty.
    pub condition: Option<String>,
    pub is_down: bool,
    /// With a board it has moved in this round. Without one it has nothing left to do.
    pub is_done: bool,
}

impl Status {
    pub fn of(view: &GameView, id: FigureId) -> Self {
        let (rules, Some(figure)) = (view.rules, view.figure(id)) else { return Self::default() };
        let has_had_turn =
            || view.game.turns.iter().any(|spent| spent.figure == id) && !can_go_on(view, id);
        Self {
            health: figure.health.map(|health| health.now),
            cubes: figure.slots.iter().map(|cube| CubeView::of(rules, *cube)).collect(),
            condition: figure.conditions.first().map(|held| rules[held.condition].icon.clone()),
            is_down: figure.is_down(),
            is_done: figure.is_hero()
                && if view.game.is_refereed { has_had_turn() } else { has_moved(view, id) },
        }
    }
}

/// Whether the players have moved a figure in this round.
fn has_moved(view: &GameView, id: FigureId) -> bool {
    let events = view.session.events_backward();
    let mut round = events.take_while(|event| !matches!(event, Event::RoundStarted { .. }));
    round.any(|event| matches!(event, Event::FigureMoved { figure, how: How::ByHand, .. } if *figure == id))
}

/// What a tap would do to a figure, or else what may befall it.
#[derive(Clone, Debug, PartialEq)]
pub enum Prospect {
    /// The readied ability reaches it. It has a chance if it has a test and the odds are shown.
    Target {
        ability: String,
        chance: Option<Odds>,
    },
    Danger(Chance),
}

impl Prospect {
    pub fn target(view: &GameView, aiming: Use, id: FigureId) -> Option<Self> {
        let (rules, game, target) = (view.rules, view.game, view.game.in_play(id)?);
        let castings = abilities::each_casting(rules, &game[aiming.user], aiming.source);
        let mut chances =
            castings.filter_map(|casting| abilities::chance(rules, game, casting, target));
        aiming.reaches(view, id).then(|| Prospect::Target {
            ability: aiming.name(view).to_owned(),
            chance: chances.next().filter(|_| view.shows_odds),
        })
    }

    /// What its marker carries.
    pub fn badge(&self) -> Option<String> {
        match self {
            Prospect::Target { chance, .. } => chance.map(words::odds),
            Prospect::Danger(chance) => Some(chance.short()),
        }
    }

    fn text(&self) -> String {
        match self {
            Prospect::Target { ability, chance: None } => {
                t!("turn-marker-target", ability = ability)
            }
            Prospect::Target { ability, chance: Some(chance) } => {
                t!("turn-marker-target-chance", ability = ability, chance = words::odds(*chance))
            }
            Prospect::Danger(chance) => t!("turn-danger", chance = chance.text()),
        }
    }
}

/// All of it, for a screen reader.
pub fn label(
    view: &GameView,
    id: FigureId,
    status: &Status,
    prospect: Option<&Prospect>,
) -> String {
    let (rules, Some(figure)) = (view.rules, view.figure(id)) else { return String::new() };
    let mut facts = vec![figure.name.clone()];
    facts.extend(status.health.map(|health| t!("play-marker-health", health = health)));
    facts.extend(
        figure.letter().map(|letter| t!("turn-marker-letter", letter = letter.to_string())),
    );
    facts.extend(
        figure
            .section
            .filter(|_| view.is_map_on())
            .map(|section| t!("play-in-section", section = section)),
    );
    facts.extend(prospect.map(Prospect::text));
    facts.extend(figure.slots.iter().map(|cube| words::slot_content(rules, *cube)));
    facts.extend(conditions::all(rules, figure).map(|condition| rules[condition].name.clone()));
    facts.extend(status.is_done.then(|| match view.game.is_refereed {
        true => t!("turn-marker-done"),
        false => t!("play-marker-moved"),
    }));
    words::commas(&facts)
}

/// What has just befallen a figure, in a word.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flash {
    pub text: String,
    pub is_harm: bool,
}

impl Flash {
    /// A change of health says more than the hit that brought it.
    pub fn of(events: &[Event], id: FigureId) -> Option<Self> {
        let (mut change, mut is_hit) = (0, None);
        for event in events {
            match *event {
                Event::StatChanged { figure, stat: Stat::Health, from, to } if figure == id => {
                    change += to - from
                }
                Event::AttackMade { target, hit, .. }
                | Event::TestRolled { target, works: hit, .. }
                    if target == id =>
                {
                    is_hit = Some(hit || is_hit == Some(true));
                }
                _ => {}
            }
        }
        Some(match (change, is_hit) {
            (0, None) => return None,
            (0, Some(true)) => Self { text: t!("play-hit"), is_harm: true },
            (0, Some(false)) => Self { text: t!("play-miss"), is_harm: false },
            (change, _) => Self { text: words::signed(change), is_harm: change < 0 },
        })
    }
}

#[cfg(test)]
mod tests {
    use engine::Command;

    use super::*;
    use crate::play::state::testing::TestGame;
    use crate::play::state::turn::{Turn, walk};

    fn labelled(test: &TestGame, name: &str) -> String {
        let (view, id) = (test.view(), test.id(name));
        let prospect =
            Turn::default().aiming(&view).and_then(|aiming| Prospect::target(&view, aiming, id));
        label(&view, id, &Status::of(&view, id), prospect.as_ref())
    }

    #[test]
    fn with_a_board_a_hero_who_has_moved_says_so() {
        let test = TestGame::with_map();
        assert_eq!(labelled(&test, "Pilot"), "Pilot, in section 1");
        let moves = walk(test.id("Pilot"), 2);
        assert_eq!(labelled(&test.after(moves), "Pilot"), "Pilot, in section 2, has moved");
    }

    #[test]
    fn an_enemy_in_reach_has_its_chance_unless_the_odds_are_hidden() {
        let mut test = TestGame::without_board();
        assert!(labelled(&test, "Mutant 1").contains("% with Zap"));
        assert!(!labelled(&test, "Brute 1").contains("Zap"));
        test.shows_odds = false;
        assert!(labelled(&test, "Mutant 1").contains("in reach of Zap"));
    }

    #[test]
    fn a_wound_flashes_on_its_figure_alone() {
        let test = TestGame::starter();
        let (enemy, other) = (test.id("Brute 1"), test.id("Pilot"));
        let test = test.after(Command::Hit { enemy, damage: 2 });
        let flash = |id| Flash::of(test.session.last_events(), id);
        assert_eq!(
            (flash(enemy), flash(other)),
            (Some(Flash { text: words::signed(-2), is_harm: true }), None)
        );
    }
}
