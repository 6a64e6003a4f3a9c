//! Small components that several play screens and sheets use.

mod attack;
mod clock;
mod company;
mod descriptions;
mod details;
mod difficulty;
mod figure;
mod keyed;
mod mood;
mod offline_status;
mod options;

pub use attack::{AttackLine, AttackView, Verdict};
pub use clock::{ClockFace, ClockView};
pub use company::Company;
pub use descriptions::{damaged_history, describe_future, describe_section};
pub use details::{BriefRow, BriefView, Detail, Details, action_details, action_name};
pub use difficulty::{DifficultyChoice, describe_difficulty};
pub use figure::{
    Chip, ChipView, Letter, Marker, MarkerView, Portrait, PortraitView, condition_chips, person,
};
pub use keyed::Keyed;
pub use mood::mood;
pub use offline_status::OfflineStatus;
pub use options::{OptionButton, number_key, opens, plays, plays_and_closes};
