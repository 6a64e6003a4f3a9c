//! Packs and games on their way out and in.

mod paste;
mod preview;
mod qr_code;
mod result;
mod share;

pub use paste::{OpeningSheet, PasteSheet};
pub use preview::PreviewSheet;
pub use qr_code::{QrCode, QrPicture};
pub use result::ResultSheet;
pub use share::{LinkButtons, ShareSheet};
