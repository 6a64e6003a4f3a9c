//! Names and markers for new figures, so that the table can tell any two apart.

use super::Resolver;
use crate::game::{Exit, Figure, Kind};
use crate::pack::{Enemy, Id};

impl Resolver<'_> {
    /// The number and the name of a new copy of `card`. Cards of one name count together, and no
    /// number is used twice in a scene, so that the log means one figure by each name.
    ///
    /// One that `is_listed` in the scene's set-up takes over the number of one that was withdrawn.
    pub(super) fn enemy_name(&self, card: Id<Enemy>, is_listed: bool) -> (u32, String) {
        let name = &self.rules[card].name;
        let is_namesake = |figure: &&Figure| {
            figure.exit != Some(Exit::Withdrawn)
                && figure.enemy_card().is_some_and(|other| self.rules[other].name == *name)
        };
        let namesakes = self.game.cast().iter().rev().filter(is_namesake);
        let mut highest = 0;
        for figure in namesakes.clone() {
            if figure.number == 0 {
                // Format 1 stored no number, and counted every copy.
                highest = highest.max(namesakes.clone().count() as u32);
                break;
            }
            highest = highest.max(figure.number);
            // A reinforcement has a higher number than all before it.
            if matches!(figure.kind, Kind::Enemy { entry: None, .. }) {
                break;
            }
        }
        let is_unused =
            |number| namesakes.clone().all(|figure| ![0, number].contains(&figure.number));
        let mut number = if is_listed { 1 } else { highest + 1 };
        loop {
            let numbered = format!("{name} {number}");
            if (number > highest || is_unused(number)) && !self.is_taken(&numbered) {
                return (number, numbered);
            }
            number += 1;
        }
    }

    /// `name`, with a number after it if a figure in play has it.
    pub(super) fn free_name(&self, name: &str) -> String {
        let (mut free, mut number) = (name.to_owned(), 1);
        while self.is_taken(&free) {
            number += 1;
            free = format!("{name} {number}");
        }
        free
    }

    /// The `wanted` marker if it is free, or else the first that is.
    pub(super) fn free_letter(&self, wanted: Option<char>) -> usize {
        let is_free =
            |letter| self.game.board.iter().all(|id| self.game[*id].letter() != Some(letter));
        let wanted = wanted.filter(|letter| is_free(*letter));
        ('A'..='Z')
            .position(|letter| wanted.map_or_else(|| is_free(letter), |own| own == letter))
            .unwrap_or(0)
    }

    fn is_taken(&self, name: &str) -> bool {
        self.game.everyone().any(|id| self.game[id].name == name)
    }
}
