//! What any bundle needs from the browser: markup, storage, the device and common widgets.

pub mod device;
pub use crate::ui::map_layout as layout;
pub mod markup;
mod patch;
pub use crate::ui::browser::storage;
pub mod widgets;
