//! A link as a QR code.

use fast_qr::{ECL, QRBuilder};
use leptos::prelude::*;
use words::t;

/// The standard asks for this many light modules around a code.
const MARGIN: usize = 4;

pub struct QrCode {
    /// In modules.
    side: usize,
    /// An SVG path of the dark ones.
    path: String,
}

impl QrCode {
    /// None if the link is too long.
    pub fn of(link: &str) -> Option<Self> {
        // A screen is never smudged, so the least error correction gives the largest modules.
        let code = QRBuilder::new(link).ecl(ECL::L).build().ok()?;
        let mut path = String::new();
        for (y, row) in code.data.chunks(code.size).take(code.size).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|one, other| one.value() == other.value()) {
                if run[0].value() {
                    path += &format!("M{x} {y}h{}v1H{x}z", run.len());
                }
                x += run.len();
            }
        }
        Some(Self { side: code.size, path })
    }
}

#[component]
pub fn QrPicture(code: QrCode) -> impl IntoView {
    let frame = format!("-{MARGIN} -{MARGIN} {side} {side}", side = code.side + 2 * MARGIN);
    view! {
        <svg class="code" viewBox=frame role="img" aria-label=t!("sheet-qr-code")>
            <path d=code.path />
        </svg>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_starts_with_its_finder_square_and_has_a_largest_size() {
        let code = QrCode::of("understudy").unwrap();
        assert_eq!(code.side, 21);
        assert!(code.path.starts_with("M0 0h7v1H0z"));
        assert!(QrCode::of(&"a".repeat(3000)).is_none());
    }
}
