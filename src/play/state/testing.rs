//! Games for the tests of what screens show.

use std::sync::Arc;

use engine::game::{FigureId, Tracking};
use engine::pack::{Ability, Id, Outcome};
use engine::{Command, Rules, Session};
use lab::Effort;
use lab::futures::Foresight;
use serde_json::{Value, json};
use words::Report;

use super::{GameView, Outlook};

pub struct TestGame {
    pub session: Session,
    pub shows_odds: bool,
    report: Option<Report>,
}

impl TestGame {
    /// The first scene of the pack with this text.
    pub fn of(pack: &str) -> Self {
        let rules = Arc::new(Rules::read(pack).unwrap());
        let session = Session::start(rules, Some(Id::new(0)), 1).unwrap();
        Self { session, shows_odds: true, report: None }
    }

    /// The starter's first scene, as Play opens it.
    pub fn starter() -> Self {
        Self::of(include_str!("../../../public/packs/starter.json"))
    }

    /// The first scene of the pack whose odds the tests know.
    pub fn reference() -> Self {
        Self::of(include_str!("../../../tests/reference/pack.json"))
    }

    /// The first scene of the small pack that has passages, counters, branches and difficulties.
    pub fn story() -> Self {
        Self::of(include_str!("../../../tests/inputs/lighthouse.json"))
    }

    /// The same without its branches.
    pub fn story_in_order() -> Self {
        let mut pack: Value = serde_json::from_str(Self::story().view().rules.text()).unwrap();
        for scene in pack["scenes"].as_array_mut().unwrap() {
            scene["next"] = json!([]);
        }
        Self::of(&pack.to_string())
    }

    /// The same pack, without a scene.
    pub fn in_a_free_game(self) -> Self {
        let rules = Arc::new(Rules::read(self.session.rules().text()).unwrap());
        Self { session: Session::start(rules, None, 1).unwrap(), ..self }
    }

    /// After a tap on the pack's button with this name.
    pub fn cued(self, name: &str) -> Self {
        let cue = Id::each(&self.session.rules().cues).find(|(_, cue)| cue.name == name).unwrap().0;
        self.after(Command::Cue { cue })
    }

    /// After the option at this place of the waiting passage.
    pub fn chose(self, option: usize) -> Self {
        self.after(Command::Choose { option: Some(option) })
    }

    pub fn ended(self, outcome: Outcome) -> Self {
        self.after(Command::EndScene { outcome })
    }

    /// A lone Warden, whose first slot makes an area attack.
    pub fn with_area_attack() -> Self {
        let mut pack: Value = serde_json::from_str(Self::starter().view().rules.text()).unwrap();
        pack["scenes"][0]["enemies"] =
            json!([{ "enemy": "warden", "section": 7, "cubes": ["amber"] }]);
        Self::of(&pack.to_string())
    }

    pub fn with_map() -> Self {
        Self::starter().after(Command::Track { tracking: Tracking::Map })
    }

    pub fn without_board() -> Self {
        Self::starter().after(Command::Referee { is_on: true })
    }

    /// With the players looking at the slot `studied`, if any.
    pub fn outlook(&self, studied: Option<usize>) -> Outlook {
        let GameView { rules, game, .. } = self.view();
        let futures = Foresight::new(rules, game, Effort::GLANCE).unwrap().finish().unwrap();
        Outlook::new(rules, game, Arc::new(futures), studied)
    }

    pub fn after(mut self, command: Command) -> Self {
        self.session.play(&command).unwrap();
        self.report = words::report(&self.session);
        self
    }

    /// After the die has shown `face`, from 1.
    pub fn rolled(self, face: usize) -> Self {
        self.after(Command::Roll { slot: Some(face - 1) })
    }

    pub fn view(&self) -> GameView<'_> {
        GameView::new(&self.session, self.report.as_ref(), false, self.shows_odds)
    }

    pub fn ability(&self, name: &str) -> Id<Ability> {
        Id::each(&self.session.rules().abilities).find(|(_, other)| other.name == name).unwrap().0
    }

    pub fn id(&self, name: &str) -> FigureId {
        let game = self.session.game();
        *game.board.iter().chain(&game.party).find(|id| game[**id].name == name).unwrap()
    }
}
