//! The engine's facts as sentences, from the message catalogue in `locales/`.

pub mod catalogue;

pub use catalogue::Message;
pub use engine::Problem;
pub use engine::narrate::*;
