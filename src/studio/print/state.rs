//! What the user has chosen on the Print screen.

use engine::Rules;
use engine::pack::{Id, Scene};
use leptos::prelude::*;

use super::contents::Selection;
use super::layout::shape::Size;

/// The Print screen's options. The Studio holds them, so that they outlive the screen.
#[derive(Clone, Copy, Default)]
pub struct PrintState {
    pub(super) paper: RwSignal<Paper>,
    pub(super) low_ink: RwSignal<bool>,
    pub(super) selection: RwSignal<Selection>,
}

impl PrintState {
    /// With every other scene left out, if one is given.
    pub fn at_scene(rules: &Rules, scene: Option<Id<Scene>>) -> Self {
        let mut selection = Selection::default();
        for (id, other) in Id::each(&rules.scenes) {
            if scene.is_some_and(|scene| scene != id) {
                selection.toggle_scene(&other.id);
            }
        }
        Self { selection: RwSignal::new(selection), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub fn size(self) -> Size {
        match self {
            Paper::A4 => (210.0, 297.0),
            Paper::Letter => (215.9, 279.4),
        }
    }
}
