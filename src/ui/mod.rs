//! Components and browser services that both bundles use.

mod after_paint;
pub mod art;
pub mod browser;
mod buttons;
mod fields;
pub mod map_layout;
mod messages;
pub mod only_copy;
pub mod pieces;
mod sheet;

pub use after_paint::AfterPaint;
pub use buttons::{Button, Choice, Icon, IconButton, LinkButton, Segment, Segments, Switch, aria};
pub use fields::{Meter, Select, Stepper, TextField};
pub use messages::{Messages, Notice};
pub use sheet::{Sheet, SheetHost};
