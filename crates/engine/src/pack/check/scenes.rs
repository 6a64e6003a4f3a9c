//! Checks scenes and episodes.

use super::checker::{Checker, Place};
use super::effects::Scope;
use crate::pack::{
    DEEPEST_PROVISO, Episode, Goal, MOST_BRANCHES, MOST_HEROES, MOST_LISTED_ENEMIES,
    MOST_NPCS_IN_SCENE, Map, Scene,
};
use crate::problem::Cause;

impl Checker {
    /// Checks all but its cues, and leaves its map in force for those.
    pub fn scene(&mut self, at: &Place, scene: &mut Scene, heroes: usize) {
        self.name(at, &scene.name);
        self.mood(at, &scene.mood);
        let Scene { objective, story, won, lost, .. } = &*scene;
        for (field, text) in
            [("objective", objective), ("story", story), ("won", won), ("lost", lost)]
        {
            self.text(at, field, text);
        }
        self.at_least(at, "rounds", scene.rounds.unwrap_or(1), 1);
        self.scene_map = Some(Default::default());
        if let Some(map) = &mut scene.map {
            self.map(&at.field("map"), map);
        }
        let party = heroes.clamp(1, MOST_HEROES) as i32;
        self.goals(at, scene, party);
        let mut seen = Vec::new();
        for (at, listed) in at.field("encounters").items(&mut scene.encounters) {
            self.find_once(&at.field("encounter"), &mut listed.encounter, &mut seen);
            self.section(&at, "section", listed.section);
            self.only_if(&at, &mut listed.only_if, Scope::NOBODY);
        }
        for (at, proviso) in at.field("lose").items(&mut scene.lose) {
            self.proviso(&at, proviso, Scope::NOBODY);
        }
        let cause = Cause::TooMany { most: MOST_BRANCHES };
        self.require(scene.next.len() <= MOST_BRANCHES, at, "next", cause);
        for (at, branch) in at.field("next").items(&mut scene.next) {
            self.find_any(&at, "scene", &mut branch.scene);
            self.only_if(&at, &mut branch.only_if, Scope::NOBODY);
        }
        let taken = self.figures(at, scene);
        if let Some(map) = &scene.map {
            self.room_for_heroes(&at.field("map"), map, &taken, party);
        }
    }

    pub fn episodes(&mut self, at: &Place, episodes: &mut [Episode]) {
        let mut used = Vec::new();
        for (at, episode) in at.items(episodes) {
            self.name(&at, &episode.name);
            self.text(&at, "story", &episode.story);
            self.require(!episode.scenes.is_empty(), &at, "scenes", Cause::EmptyEpisode);
            for (at, scene) in at.field("scenes").items(&mut episode.scenes) {
                if self.find_at(&at, scene) && used.contains(&scene.id()) {
                    self.report(&at, Cause::SceneInTwoPlaces);
                }
                used.push(scene.id());
            }
        }
    }

    fn goals(&mut self, at: &Place, scene: &mut Scene, party: i32) {
        let escorted = scene.npcs.iter().filter(|npc| npc.vital).count() as i32;
        let mut goals = std::mem::take(&mut scene.win);
        for (at, goal) in at.field("win").items(&mut goals) {
            self.goal(&at, goal, scene, party + escorted, 1);
        }
        scene.win = goals;
        if let Some(map) = &mut scene.map {
            map.marks_objective = map.objective.is_some();
            map.objective = map.objective.or(map.sections.last().map(|section| section.number));
        }
    }

    /// `travellers` is how many must fit into a section that all are to reach.
    fn goal(
        &mut self,
        at: &Place,
        goal: &mut Goal,
        scene: &mut Scene,
        travellers: i32,
        depth: usize,
    ) {
        let needed = if matches!(goal, Goal::Reach(_)) { travellers } else { 1 };
        match goal {
            Goal::Reach(section) | Goal::AnyReach(section) => {
                self.section_at(at, *section);
                let Some(map) = &mut scene.map else { return };
                map.objective.get_or_insert(*section);
                let room = map.section(*section).map(|section| section.capacity);
                if let Some(room) = room.filter(|room| *room < needed) {
                    self.report(at, Cause::GoalTooSmall { section: *section, room, needed });
                }
            }
            Goal::Defeat(enemy) => _ = self.find(at, "defeat", enemy),
            Goal::DefeatAll => {}
            Goal::Master(encounter) => _ = self.find(at, "master", encounter),
            Goal::Last(rounds) => {
                self.at_least(at, "last", *rounds, 1);
                let is_in_time = scene.rounds.is_none_or(|limit| *rounds <= limit);
                self.require(is_in_time, at, "last", Cause::GoalTooLate);
            }
            Goal::When(proviso) => self.proviso(&at.field("when"), proviso, Scope::NOBODY),
            Goal::All(_) if depth > DEEPEST_PROVISO => self.report(at, Cause::ProvisosTooDeep),
            Goal::All(goals) => {
                self.require(!goals.is_empty(), at, "all", Cause::NoParts);
                for (at, goal) in at.field("all").items(goals) {
                    self.goal(&at, goal, scene, travellers, depth + 1);
                }
            }
        }
    }

    /// Checks the enemies and NPCs, and returns the section of each.
    fn figures(&mut self, at: &Place, scene: &mut Scene) -> Vec<i32> {
        let (map, mut taken) = (scene.map.as_ref(), Vec::new());
        let enemies = at.field("enemies");
        // Those with a proviso may stand in for each other, so room is found for them in play.
        let certain = scene.enemies.iter().filter(|enemy| enemy.only_if.is_none()).count();
        if certain as i32 > self.board_size {
            self.report(
                &enemies,
                Cause::TooManyEnemies { enemies: certain, room: self.board_size },
            );
        } else if scene.enemies.len() > MOST_LISTED_ENEMIES {
            self.report(&enemies, Cause::TooMany { most: MOST_LISTED_ENEMIES });
        }
        for (at, enemy) in enemies.items(scene.enemies.iter_mut().take(MOST_LISTED_ENEMIES)) {
            self.find(&at, "enemy", &mut enemy.enemy);
            self.slots(&at, enemy.cubes.as_deref_mut().unwrap_or_default());
            self.within(&at, "min_heroes", enemy.min_heroes, 1, MOST_HEROES as i32);
            self.only_if(&at, &mut enemy.only_if, Scope::NOBODY);
            let taken = if enemy.only_if.is_none() { &mut taken } else { &mut Vec::new() };
            self.starting_section(&at, map, enemy.section, taken);
        }
        self.require(scene.npcs.len() <= MOST_NPCS_IN_SCENE, at, "npcs", Cause::TooManyNpcs);
        for (at, npc) in at.field("npcs").items(scene.npcs.iter_mut().take(MOST_NPCS_IN_SCENE)) {
            self.find(&at, "npc", &mut npc.npc);
            self.only_if(&at, &mut npc.only_if, Scope::NOBODY);
            let taken = if npc.only_if.is_none() { &mut taken } else { &mut Vec::new() };
            self.starting_section(&at, map, npc.section, taken);
        }
        taken
    }

    fn starting_section(
        &mut self,
        at: &Place,
        map: Option<&Map>,
        section: Option<i32>,
        taken: &mut Vec<i32>,
    ) {
        let Some(number) = section else {
            return self.require(map.is_none(), at, "section", Cause::NeedsSection);
        };
        self.section(at, "section", section);
        taken.push(number);
        let figures = taken.iter().filter(|other| **other == number).count() as i32;
        if let Some(room) = map
            .and_then(|map| map.section(number))
            .map(|section| section.capacity)
            .filter(|room| *room < figures)
        {
            let cause = Cause::SectionOverfull { section: number, room, figures };
            self.report(&at.field("section"), cause);
        }
    }

    fn room_for_heroes(&mut self, at: &Place, map: &Map, taken: &[i32], party: i32) {
        if self.is_full() {
            return;
        }
        let starts = map.sections.iter().filter(|section| map.start.contains(&section.number));
        let free = |number, capacity: i32| {
            capacity - taken.iter().filter(|other| **other == number).count() as i32
        };
        let room: i32 =
            starts.map(|section| free(section.number, section.capacity).clamp(0, party)).sum();
        if room < party && map.start.iter().all(|number| map.section(*number).is_some()) {
            self.report(&at.field("start"), Cause::NoRoomForHeroes { room, party });
        }
    }
}
