//! Which tab and which sheet a step brings into view.

use engine::game::{Event, Prompt};
use engine::pack::{Effect, Id, Item};
use engine::{Command, Session};

use super::route::Tab;

/// The tab to show after `command`, so that its results are in view.
pub fn tab_after(command: &Command, tab: Tab, home: Tab, is_wide: bool) -> Tab {
    match command.meant() {
        Command::NextScene | Command::Restart | Command::Referee { .. } => home,
        // The phase is played back on the map.
        Command::Roll { .. } if home == Tab::Map && !is_wide => home,
        Command::Roll { .. }
        | Command::ResolveAll
        | Command::Hit { .. }
        | Command::Cue { .. }
        | Command::Use { .. }
            if !is_wide && matches!(tab, Tab::Party | Tab::Decks) =>
        {
            home
        }
        _ => tab,
    }
}

/// What the story needs of the sheets after a step.
#[derive(Debug, PartialEq, Eq)]
pub enum Curtain {
    Stay,
    /// A scene's story, or its summary.
    ShowScene,
    /// What came of a choice, for which the dock has little room, and any item that awaits an owner.
    ShowOutcome(String, Option<Id<Item>>),
    /// The players are asked something, which no sheet may hide.
    Clear,
}

/// `asked` is what the players were being asked before `command`.
pub fn curtain_after(command: &Command, asked: Option<Prompt>, session: &Session) -> Curtain {
    let (game, events) = (session.game(), session.last_events());
    let has = |wanted: fn(&Event) -> bool| events.iter().any(wanted);
    let is_set_up =
        has(|event| matches!(event, Event::SceneStarted { .. } | Event::SceneRestarted { .. }));
    let has_ended = has(|event| matches!(event, Event::SceneEnded { .. }));
    let is_difficulty = matches!(command, Command::SetDifficulty { .. });
    match prompt(session) {
        _ if is_difficulty && !has_ended => Curtain::Stay,
        // A scene's own story comes before any passage that it opens with.
        _ if is_set_up => Curtain::ShowScene,
        asks @ Some(_) if asks != asked => Curtain::Clear,
        Some(_) => Curtain::Stay,
        None if game.ending.is_some() && (has_ended || asked.is_some()) => Curtain::ShowScene,
        // Within a phase, the enemy's row tells what came of a choice.
        None if game.phase.is_some() || events.contains(&Event::PhaseEnded) => Curtain::Stay,
        None => match words::story::outcome(session.rules(), game, events) {
            Some((choice, said)) if !said.is_empty() => Curtain::ShowOutcome(choice, gift(session)),
            _ => Curtain::Stay,
        },
    }
}

/// The item that the last step left the players to hand out.
fn gift(session: &Session) -> Option<Id<Item>> {
    session.last_events().iter().find_map(|event| {
        let Event::PlayersTold { effect } = event else { return None };
        match &session.rules().effects(effect.script)[effect.next] {
            Effect::GiveItem { item, .. } => Some(item.id()),
            _ => None,
        }
    })
}

pub fn prompt(session: &Session) -> Option<Prompt> {
    session.game().asking.as_ref().map(|asking| asking.prompt)
}

#[cfg(test)]
mod tests {
    use engine::pack::Outcome;
    use serde_json::{Value, json};

    use super::*;
    use crate::play::state::testing::TestGame;

    const ROLL: Command = Command::Roll { slot: None };

    #[test]
    fn a_roll_brings_a_phone_back_to_the_board_unless_the_tab_shows_results_too() {
        assert_eq!(tab_after(&ROLL, Tab::Decks, Tab::Board, false), Tab::Board);
        assert_eq!(tab_after(&ROLL, Tab::Decks, Tab::Board, true), Tab::Decks);
        assert_eq!(tab_after(&ROLL, Tab::Log, Tab::Board, false), Tab::Log);
        assert_eq!(tab_after(&Command::Restart, Tab::Log, Tab::Board, true), Tab::Board);
    }

    fn curtain(test: &mut TestGame, command: Command) -> Curtain {
        let asked = prompt(&test.session);
        test.session.play(&command).unwrap();
        curtain_after(&command, asked, &test.session)
    }

    #[test]
    fn a_new_passage_clears_the_sheets_and_a_correction_under_it_does_not() {
        let (test, counter) = (&mut TestGame::story(), Id::new(0));
        assert_eq!(curtain(test, Command::SetCounter { counter, to: 1 }), Curtain::Stay);
        assert_eq!(curtain(test, Command::SetCounter { counter, to: 3 }), Curtain::Clear);
        assert_eq!(curtain(test, Command::SetCounter { counter, to: 2 }), Curtain::Stay);
    }

    #[test]
    fn a_choice_that_says_something_shows_it_with_the_item_to_hand_out() {
        let mut pack: Value = serde_json::from_str(TestGame::story().view().rules.text()).unwrap();
        pack["passages"][0]["options"][0]["effects"] =
            json!([{ "do": "give_item", "item": "shell" }]);
        let test = &mut TestGame::of(&pack.to_string()).cued("Knock");
        let name = pack["passages"][0]["options"][0]["name"].as_str().unwrap().to_owned();
        assert_eq!(
            curtain(test, Command::Choose { option: Some(0) }),
            Curtain::ShowOutcome(name, Some(Id::new(0)))
        );
    }

    #[test]
    fn a_scenes_sheet_comes_before_its_passage_and_after_its_question() {
        let test = &mut TestGame::story();
        let end = |outcome| Command::EndScene { outcome };
        assert_eq!(curtain(test, end(Outcome::Lost)), Curtain::ShowScene);
        assert_eq!(curtain(test, Command::NextScene), Curtain::ShowScene);
        assert_eq!(curtain(test, Command::SetDifficulty { difficulty: Id::new(0) }), Curtain::Stay);
        assert_eq!(curtain(test, Command::Choose { option: None }), Curtain::Stay);
        assert_eq!(curtain(test, end(Outcome::Won)), Curtain::ShowScene);
        assert_eq!(curtain(test, Command::NextScene), Curtain::Clear);
        assert_eq!(curtain(test, Command::Reply { is_yes: false }), Curtain::ShowScene);
    }
}
