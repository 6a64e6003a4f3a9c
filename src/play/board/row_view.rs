//! What one enemy's row shows: who it is, its cubes, and what it might do, will do or did.

use engine::game::{Event, Figure, FigureId, Need, Waiting};
use engine::pack::Pick;
use engine::rules::{conditions, forecast};
use words::t;

use super::foreseen;
use crate::play::pieces::{Detail, MarkerView, action_details, action_name, condition_chips};
use crate::play::state::{GameView, Outlook};
use crate::ui::pieces::CubeView;

/// What seldom changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    pub marker: MarkerView,
    pub name: String,
    /// While the map is on.
    pub section: Option<i32>,
    /// Now, and at most.
    pub health: Option<(i32, i32)>,
}

pub fn identity(view: &GameView, id: FigureId) -> Identity {
    let Some(enemy) = view.figure(id) else { return Identity::default() };
    Identity {
        marker: MarkerView::of(view.rules, enemy),
        name: enemy.name.clone(),
        section: enemy.section.filter(|_| view.is_map_on()),
        health: enemy.health.map(|health| (health.now, health.max)),
    }
}

/// What a Roll changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// Its action, or else its role.
    pub caption: String,
    pub stage: Stage,
    pub is_waiting: bool,
    pub details: Vec<Detail>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Forecast,
    /// It came after the roll, or the scene ended before its turn.
    Idle,
    Due,
    Done,
}

pub fn turn(view: &GameView, id: FigureId, outlook: Option<&Outlook>) -> Turn {
    let Some((enemy, card)) = view.figure(id).and_then(|enemy| Some((enemy, enemy.enemy_card()?)))
    else {
        return Turn::default();
    };
    let role = || view.rules[view.rules[card].role.id()].name.clone();
    let (stage, (caption, mut details)) = match view.results {
        None => match outlook.and_then(|outlook| studied(view, id, outlook)) {
            Some(intent) => (Stage::Due, intent),
            None => (Stage::Forecast, (role(), chances(view, id, outlook))),
        },
        Some(report) => match report.action_of(id) {
            Some(action) => {
                (Stage::Done, (action_name(action), action_details(view.rules, action)))
            }
            None if enemy.due => (Stage::Due, due(view, id, report.slot)),
            None if view.game.ending.is_some() => (Stage::Idle, (role(), Vec::new())),
            None => (Stage::Idle, (role(), vec![Detail::Text(t!("play-just-arrived"))])),
        },
    };
    let waiting = view.game.waiting.as_ref().filter(|waiting| waiting.strike.enemy == id);
    details.extend(waiting.into_iter().flat_map(|waiting| question(view, waiting)));
    let is_asking = asking_enemy(view) == Some(id);
    details.extend(is_asking.then(|| view.question()).flatten().map(Detail::Question));
    details.extend(condition_chips(view.rules, enemy).into_iter().map(Detail::Condition));
    Turn { caption, stage, is_waiting: waiting.is_some() || is_asking, details }
}

/// The enemy in whose turn a passage or a question waits.
pub fn asking_enemy(view: &GameView) -> Option<FigureId> {
    view.game.asking.as_ref()?;
    Some(view.game.phase.as_ref()?.acting.as_ref()?.enemy)
}

fn will_skip(view: &GameView, enemy: &Figure) -> bool {
    enemy.skips || conditions::stops_action(view.rules, enemy).is_some()
}

/// What it would do on the face that the players are looking at.
fn studied(view: &GameView, id: FigureId, outlook: &Outlook) -> Option<(String, Vec<Detail>)> {
    let (caption, mut details) =
        foreseen::intent(view, outlook.future()?, id, outlook.knows_dangers)?;
    // Where the futures know no places, the card's own words say what the players would do.
    let (action, _) =
        forecast::action(view.rules, view.game, id, view.game[id].slots[outlook.studied?])?;
    if (details.is_empty() || !outlook.knows_dangers) && !will_skip(view, &view.game[id]) {
        details.push(Detail::Aside(words::effects(view.rules, action.effects.id())));
    }
    Some((caption, details))
}

/// The futures also allow for what the enemies before it will have done.
fn chances(view: &GameView, id: FigureId, outlook: Option<&Outlook>) -> Vec<Detail> {
    if will_skip(view, &view.game[id]) {
        return vec![Detail::Skips];
    }
    if !view.shows_odds {
        return Vec::new();
    }
    if let Some(outlook) = outlook.filter(|outlook| outlook.knows_dangers) {
        return foreseen::chances(&outlook.futures, id);
    }
    let actions = forecast::actions(view.rules, view.game, id).into_iter();
    actions.map(|(action, odds)| Detail::Chance(action.to_string(), words::odds(odds))).collect()
}

fn due(view: &GameView, id: FigureId, slot: usize) -> (String, Vec<Detail>) {
    let (enemy, cube) = (&view.game[id], view.game[id].slots[slot]);
    match forecast::action(view.rules, view.game, id, cube).filter(|_| !will_skip(view, enemy)) {
        Some((action, _)) => {
            let changed = (cube != enemy.rolled).then_some(Detail::Changed);
            let effects = Detail::Text(words::effects(view.rules, action.effects.id()));
            (action.name.clone(), changed.into_iter().chain([effects]).collect())
        }
        None => (t!("play-skipped"), Vec::new()),
    }
}

fn question(view: &GameView, waiting: &Waiting) -> Vec<Detail> {
    let attack = &view.rules[waiting.strike.attack];
    let asks = match waiting.need {
        // With the map off the suggestion knows nothing of who is nearer.
        Need::Target { .. } => match attack.pick {
            _ if attack.area || view.is_map_on() => t!("play-choose-target"),
            Pick::Nearest => t!("play-choose-nearest"),
            Pick::Farthest => t!("play-choose-farthest"),
            Pick::Rate | Pick::Weakest | Pick::MostHurt => t!("play-choose-target"),
        },
        Need::Card { .. } => t!("play-enter-card"),
        Need::Verdict => return vec![Detail::Question(t!("play-hit-or-miss"))],
    };
    let (reach, hit) = (
        words::reach_of(attack, &view.game[waiting.strike.enemy]),
        words::effects(view.rules, attack.hit.id()),
    );
    let stakes = match (reach.is_empty(), hit.is_empty()) {
        (_, true) => words::commas(&reach),
        (true, false) => t!("play-on-hit", effects = hit),
        (false, false) => t!("play-reach-and-hit", reach = words::commas(&reach), effects = hit),
    };
    vec![Detail::Question(asks), Detail::Aside(stakes)]
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SlotView {
    pub label: String,
    pub cube: Option<CubeView>,
    pub is_lit: bool,
    /// The last step brought its cube.
    pub is_new: bool,
    /// What it held when it picked the action, if the action has changed that.
    pub was: Option<Option<CubeView>>,
}

pub fn slot(view: &GameView, id: FigureId, index: usize) -> SlotView {
    let Some((enemy, &cube)) =
        view.figure(id).and_then(|enemy| Some((enemy, enemy.slots.get(index)?)))
    else {
        return SlotView::default();
    };
    let lit = view.results.filter(|report| report.slot == index);
    let acted = lit.and_then(|report| report.action_of(id)).filter(|done| done.action.is_some());
    let is_added = |event: &Event| matches!(*event, Event::CubeAdded { enemy, slot, .. } if (enemy, slot) == (id, index));
    let content = words::slot_content(view.rules, cube);
    SlotView {
        label: t!("play-slot", enemy = &enemy.name, slot = index + 1, cube = content),
        cube: CubeView::of(view.rules, cube),
        is_lit: lit.is_some(),
        is_new: cube.is_some() && view.session.last_events().iter().any(is_added),
        was: acted.filter(|done| done.cube != cube).map(|done| CubeView::of(view.rules, done.cube)),
    }
}

#[cfg(test)]
mod tests {
    use engine::Command;

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn before_a_roll_a_row_shows_its_role_and_its_chances() {
        let mut test = TestGame::starter();
        let row = turn(&test.view(), test.id("Mutant 1"), None);
        assert_eq!((row.stage, row.caption.as_str()), (Stage::Forecast, "Mover"));
        assert!(row.details.contains(&Detail::Chance("Throw".into(), "50%".into())));
        test.shows_odds = false;
        assert_eq!(turn(&test.view(), test.id("Mutant 1"), None).details, []);
    }

    #[test]
    fn the_waiting_row_asks_and_later_rows_are_due() {
        let test = TestGame::starter().rolled(2);
        let row = turn(&test.view(), test.id("Mutant 1"), None);
        assert_eq!((row.caption.as_str(), row.is_waiting), ("Throw", true));
        assert!(row.details.contains(&Detail::Question("Choose a target".into())));
        assert_eq!(turn(&test.view(), test.id("Brute 1"), None).stage, Stage::Due);
    }

    #[test]
    fn a_resolved_row_shows_its_attack() {
        let test = TestGame::starter().rolled(2).after(Command::ResolveAll);
        let row = turn(&test.view(), test.id("Mutant 1"), None);
        assert_eq!((row.stage, row.is_waiting), (Stage::Done, false));
        assert!(matches!(&row.details[0], Detail::Attack(attack) if attack.hit.is_some()));
    }

    #[test]
    fn a_slot_names_its_cube_and_lights_up_on_its_face() {
        let test = TestGame::starter().rolled(1);
        let [first, second] = [0, 1].map(|index| slot(&test.view(), test.id("Mutant 1"), index));
        assert_eq!(first.label, "Mutant 1, slot 1: Cobalt");
        assert_eq!((first.is_lit, second.is_lit), (true, false));
    }

    #[test]
    fn a_row_whose_enemy_is_gone_is_blank() {
        let (test, gone) = (TestGame::starter(), FigureId::new(99));
        assert_eq!(turn(&test.view(), gone, None), Turn::default());
        assert_eq!(slot(&test.view(), gone, 0), SlotView::default());
    }

    #[test]
    fn a_row_asks_what_only_the_table_knows_and_shows_innate_conditions() {
        let row = |face| {
            let test = TestGame::story().rolled(face);
            turn(&test.view(), test.id("Crab 1"), None)
        };
        assert!(row(1).details.contains(&Detail::Question("Choose the nearest".into())));
        assert!(row(2).is_waiting);
        assert!(matches!(&row(2).details[0], Detail::Question(text) if text.ends_with('?')));
        assert!(
            matches!(row(2).details.last(), Some(Detail::Condition(chip)) if chip.text == "Shelled")
        );
    }
}
