//! A passage or a question that waits for the players. Like an attack's wait, it is state.

use serde::{Deserialize, Serialize};

use super::{FigureId, Frame};

/// What the players are asked, and all that is to follow.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Asking {
    pub prompt: Prompt,
    /// What they have said so far about the proviso in hand.
    pub answers: Vec<(Question, bool)>,
    /// As those of a [`Waiting`](super::Waiting).
    pub rest: Vec<Frame>,
    pub spent: i32,
    pub resolve_all: bool,
}

/// What an [`Asking`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Prompt {
    /// An option of the passage that this frame's [`Duty::Ask`](super::Duty::Ask) names.
    Passage(Frame),
    Question(Question),
    /// The answer decides which scene comes next.
    NextScene(Question),
}

/// What only the table knows while the map is off. The answer is yes or no.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Question {
    /// Is this figure, or else any hero, in the section?
    InSection { figure: Option<FigureId>, section: i32 },
    /// Is a foe of this figure within so many links?
    FoeNear { figure: FigureId, links: i32 },
    /// Is anyone in the section?
    Occupied { section: i32 },
    /// Is anyone else in this figure's section?
    Accompanied { figure: FigureId },
}

impl Question {
    /// The figure that it is about.
    pub fn figure(self) -> Option<FigureId> {
        match self {
            Question::InSection { figure, .. } => figure,
            Question::FoeNear { figure, .. } | Question::Accompanied { figure } => Some(figure),
            Question::Occupied { .. } => None,
        }
    }
}

impl Asking {
    /// Its question, unless it is a passage.
    pub fn question(&self) -> Option<Question> {
        match self.prompt {
            Prompt::Passage(_) => None,
            Prompt::Question(question) | Prompt::NextScene(question) => Some(question),
        }
    }
}
