//! The things that are cut out of a page.

use super::shape::{Shape, Size};

pub const CARD: Size = (63.0, 88.0);

/// A card or a marker.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub kind: PieceKind,
    pub hue: Hue,
    /// From its top left.
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PieceKind {
    Card,
    CardBack,
    Marker { side: f32 },
}

impl PieceKind {
    pub fn size(self) -> Size {
        match self {
            PieceKind::Card | PieceKind::CardBack => CARD,
            PieceKind::Marker { side } => (side, side),
        }
    }
}

/// The colour of a piece's bands, tints and rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    /// That of the pages, and of heroes.
    Plain,
    /// That of the nth role.
    Role(usize),
    Enemy,
    Npc,
    Item,
    Story,
}
