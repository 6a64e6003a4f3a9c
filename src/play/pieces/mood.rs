//! The colours that a pack gives its scenes.

use engine::pack::Mood;

use crate::play::state::GameView;

/// That of the scene, and the pack's where the scene has none. The styles mix only so much of it
/// into the theme that text keeps its contrast.
pub fn mood(GameView { rules, game, .. }: &GameView) -> Mood {
    game.scene.map_or_else(|| rules.mood.clone(), |scene| rules[scene].mood.or(&rules.mood))
}
