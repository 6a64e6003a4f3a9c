//! What any bundle needs from the browser: markup, storage, the device and common widgets.

pub mod device;
pub mod layout;
pub mod markup;
mod patch;
pub mod storage;
pub mod widgets;
