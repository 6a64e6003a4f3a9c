//! What the plain functions behind a screen read.

use engine::game::{Figure, FigureId};
use engine::rules::passages::{self, OpenPassage};
use engine::{Command, Game, Rules, Session, rules};
use words::Report;

/// The open game, as it is being shown.
#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub session: &'a Session,
    pub rules: &'a Rules,
    pub game: &'a Game,
    /// The latest enemy phase, if this scene has had one.
    pub report: Option<&'a Report>,
    /// That report while it is on the board, and none while the forecast is.
    pub results: Option<&'a Report>,
    pub shows_odds: bool,
    /// What this device's player has claimed in a shared game.
    pub claimed: &'a [FigureId],
}

impl<'a> GameView<'a> {
    pub fn new(
        session: &'a Session,
        report: Option<&'a Report>,
        is_flipped: bool,
        shows_odds: bool,
    ) -> Self {
        let results = report.filter(|report| report.is_fresh != is_flipped);
        Self {
            session,
            rules: session.rules(),
            game: session.game(),
            report,
            results,
            shows_odds,
            claimed: &[],
        }
    }

    /// Whether the rules would take `command` now.
    pub fn allows(&self, command: &Command) -> bool {
        rules::check(self.rules, self.game, command).is_ok()
    }

    /// Whether an enemy phase could start now.
    pub fn can_roll(&self) -> bool {
        self.allows(&Command::Roll { slot: None })
    }

    /// A figure that is or was in play. An undo can take one away while a screen still names it.
    pub fn figure(&self, id: FigureId) -> Option<&'a Figure> {
        self.game.figures.get(id.index())
    }

    /// The heroes in the party that this device's player has claimed.
    pub fn own_heroes(&self) -> impl Iterator<Item = FigureId> + Clone {
        self.game.heroes().filter(|id| self.claimed.contains(id))
    }

    /// The passage that waits for a choice.
    pub fn passage(&self) -> Option<OpenPassage> {
        passages::waiting(self.rules, self.game)
    }

    /// The yes-or-no question that waits, in words.
    pub fn question(&self) -> Option<String> {
        let question = self.game.asking.as_ref()?.question()?;
        Some(words::provisos::place_question(self.game, question))
    }

    pub fn is_map_on(&self) -> bool {
        self.game.map(self.rules).is_some()
    }
}
