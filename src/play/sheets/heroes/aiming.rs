//! Who an ability or an item can be used on, and what the players must be asked first.

use engine::game::{Figure, FigureId, Health, Stat};
use engine::pack::{Ability, Aim, Id};
use engine::rules::abilities::{self, Casting};
use engine::rules::targets::Spared;
use engine::rules::{self, Source};
use engine::{Command, Refusal};
use words::t;

use super::carried;
use crate::play::pieces::MarkerView;
use crate::play::sheets::parts::GaugeView;
use crate::play::state::GameView;

/// A use that has no targets yet.
pub struct Aiming<'a> {
    view: GameView<'a>,
    user: FigureId,
    source: Source,
    castings: Vec<Casting>,
    /// The castings that are for someone other than the user.
    aimed: Vec<Casting>,
}

/// Someone that the players could name.
pub struct Candidate {
    pub id: FigureId,
    pub marker: Option<MarkerView>,
    pub name: String,
    pub health: Option<Health>,
    pub note: String,
    pub is_spared: bool,
    /// Its tracks that would change.
    pub tracks: Vec<GaugeView>,
}

impl<'a> Aiming<'a> {
    pub fn new(view: &GameView<'a>, user: FigureId, source: Source) -> Self {
        let castings = view.figure(user).map(|user| abilities::castings(view.rules, user, source));
        let castings = castings.unwrap_or_default();
        let mut aimed = castings.clone();
        aimed.retain(|casting| view.rules[casting.ability].targets != Aim::User);
        Self { view: *view, user, source, castings, aimed }
    }

    /// The name of the ability or item, and what it does.
    pub fn describe(&self) -> Option<(String, String)> {
        let rules = self.view.rules;
        Some(match self.source {
            Source::Ability(id) => {
                let level = self.castings.first()?.level;
                (rules[id].name.clone(), words::abilities::ability(rules, &rules[id], Some(level)))
            }
            Source::Item(at) => {
                let item = carried::find(&self.view, self.user, at)?;
                (rules[item.item].name.clone(), carried::summary(rules, item))
            }
        })
    }

    /// Why it cannot be used, whoever it is aimed at.
    pub fn refusal(&self) -> Option<Refusal> {
        let checked = rules::check(self.view.rules, self.view.game, &self.on_everyone());
        checked.err().filter(|refusal| !refusal.is_about_reach())
    }

    /// What a tap on it plays at once. None if the players must choose targets or a face first.
    pub fn command(&self, has_real_die: bool) -> Option<Command> {
        let has_choices = self.needs_targets() || (has_real_die && !self.faces().is_empty());
        (!has_choices || self.refusal().is_some()).then(|| self.on_everyone())
    }

    pub fn needs_targets(&self) -> bool {
        !self.aimed.is_empty()
    }

    /// Whether targets are ticked and then confirmed. If not, a tap on one is enough.
    pub fn takes_several(&self) -> bool {
        let Some(first) = self.abilities().next() else { return true };
        self.abilities().any(|ability| ability.area || ability.targets != first.targets)
    }

    /// Whether the players must tick who is in reach.
    pub fn asks_for_reach(&self) -> bool {
        self.takes_several() && self.abilities().any(|ability| self.is_unmeasured(ability))
    }

    /// Who is ticked at first: everyone that an area is known to catch.
    pub fn caught(&self) -> Vec<FigureId> {
        let GameView { rules, game, .. } = self.view;
        let areas = self.abilities().filter(|ability| ability.area && !self.is_unmeasured(ability));
        let caught: Vec<_> =
            areas.flat_map(|area| abilities::possible(rules, game, self.user, area)).collect();
        game.everyone().filter(|id| caught.contains(id)).collect()
    }

    /// The different faces of the hero die, or none if nothing is rolled.
    pub fn faces(&self) -> Vec<i32> {
        let (rules, mut faces) = (self.view.rules, Vec::new());
        if self.castings.iter().any(|casting| rules[casting.ability].test.is_some()) {
            for face in &rules.settings.hero_die {
                if !faces.contains(face) {
                    faces.push(*face);
                }
            }
        }
        faces
    }

    /// Those in reach come first.
    pub fn candidates(&self) -> Vec<Candidate> {
        let candidates = self.fitting().into_iter().map(|(id, casting, spared)| {
            let figure = &self.view.game[id];
            Candidate {
                id,
                marker: figure.letter().map(|_| MarkerView::of(self.view.rules, figure)),
                name: figure.name.clone(),
                health: figure.health,
                note: self.note(figure, casting, spared),
                is_spared: spared.is_some(),
                tracks: self.tracks(id),
            }
        });
        candidates.collect()
    }

    fn note(&self, figure: &Figure, casting: Casting, spared: Option<Spared>) -> String {
        let rules = self.view.rules;
        let heals =
            abilities::damage(rules, self.view.game, &rules[casting.ability], casting.level) < 0;
        let odds = abilities::chance(rules, self.view.game, casting, figure)
            .filter(|_| self.view.shows_odds);
        match (spared, odds) {
            (Some(Spared::OutOfSight), _) => t!("sheet-target-unseen"),
            (Some(_), _) => t!("sheet-target-too-far"),
            _ if heals && figure.health.is_none_or(|health| health.now == health.max) => {
                t!("sheet-target-unhurt")
            }
            (None, Some(odds)) => t!("sheet-target-chance", chance = words::odds(odds)),
            (None, None) => String::new(),
        }
    }

    fn tracks(&self, id: FigureId) -> Vec<GaugeView> {
        let rules = self.view.rules;
        let tracks = Id::each(&rules.tracks).filter_map(|(track, about)| {
            let now = self.view.game[id].stat(Stat::Track(track))?;
            let changes = self.abilities().any(|ability| {
                abilities::changes(rules, ability, track)
                    && self.spared(ability, id) != Some(Spared::WrongKind)
            });
            changes.then(|| GaugeView { name: about.name.clone(), now, max: about.max })
        });
        tracks.collect()
    }

    /// Everyone that a casting is for, with the first such casting and why it would not reach.
    fn fitting(&self) -> Vec<(FigureId, Casting, Option<Spared>)> {
        let fitting = self.view.game.everyone().filter_map(|id| {
            let mut castings = self
                .aimed
                .iter()
                .map(|casting| (id, *casting, self.spared(&self.view.rules[casting.ability], id)));
            castings.find(|(.., spared)| *spared != Some(Spared::WrongKind))
        });
        let (near, far): (Vec<_>, Vec<_>) = fitting.partition(|(.., spared)| spared.is_none());
        [near, far].concat()
    }

    fn on_everyone(&self) -> Command {
        let targets = self.fitting().into_iter().map(|(id, ..)| id).collect();
        Command::Use { user: self.user, source: self.source, targets, face: None }
    }

    fn abilities(&self) -> impl Iterator<Item = &'a Ability> {
        let rules = self.view.rules;
        self.aimed.iter().map(move |casting| &rules[casting.ability])
    }

    fn spared(&self, ability: &Ability, id: FigureId) -> Option<Spared> {
        abilities::spared(self.view.rules, self.view.game, self.user, ability, id)
    }

    /// With the map off, only the players know who is in its reach.
    fn is_unmeasured(&self, ability: &Ability) -> bool {
        (ability.range.is_some() || ability.sight) && !self.view.is_map_on()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    fn zap(test: &TestGame) -> Aiming<'_> {
        Aiming::new(&test.view(), test.id("Pilot"), Source::Ability(test.ability("Zap")))
    }

    #[test]
    fn an_attack_asks_for_one_of_the_enemies() {
        let test = TestGame::starter();
        let zap = zap(&test);
        assert_eq!(zap.command(false), None);
        assert!(!zap.takes_several());
        assert!(zap.faces().contains(&6));
        let candidates = zap.candidates();
        let ids: Vec<_> = candidates.iter().map(|candidate| candidate.id).collect();
        assert_eq!(ids, test.view().game.board);
        assert!(candidates[0].note.ends_with("% to hit"));
    }

    #[test]
    fn those_out_of_reach_come_last() {
        let test = TestGame::with_map();
        let candidates = zap(&test).candidates();
        assert!(candidates.is_sorted_by_key(|candidate| candidate.is_spared));
        assert!(["too far", "unseen"].contains(&candidates.last().unwrap().note.as_str()));
    }

    #[test]
    fn a_target_shows_the_tracks_that_would_change() {
        let test = TestGame::starter();
        let flask = Aiming::new(&test.view(), test.id("Medic"), Source::Item(0));
        let tracks = flask.candidates().remove(0).tracks;
        assert_eq!(tracks.iter().map(|track| &track.name).collect::<Vec<_>>(), ["Energy", "Nerve"]);
    }
}
