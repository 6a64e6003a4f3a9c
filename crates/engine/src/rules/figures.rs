//! Setting figures on the table, and changing their numbers.

use super::paths::Ground;
use super::{Outfit, Resolver, amounts, items, limits, talents};
use crate::game::{Adjustments, Cause, Event, Exit, Figure, FigureId, Health, Kind, Stat, Talents};
use crate::pack::{
    Cube, Defence, Enemy, Goal, Id, Keyed, LARGEST_NUMBER, MOST_NPCS_IN_SCENE, Person, Ref,
    Species, Track, Trigger,
};

type Cubes<'a> = Option<&'a [Option<Ref<Cube>>]>;

impl Resolver<'_> {
    /// A reinforcement. A full board, or on the map a full section, keeps it out.
    pub(super) fn spawn(&mut self, card: Id<Enemy>, cubes: Cubes, wanted: Option<i32>) {
        let is_full = |section: &i32| {
            self.ground().is_some_and(|ground| {
                ground.map.section(*section).is_some() && ground.room(*section) <= 0
            })
        };
        match wanted.filter(is_full) {
            None => self.add_enemy(card, cubes, self.entrance(wanted), None),
            full_section => self.emit(Event::SpawnFailed { card, full_section }),
        }
    }

    /// Where an enemy comes in: as near as there is room to `wanted`, or else to the objective.
    pub(super) fn entrance(&self, wanted: Option<i32>) -> Option<i32> {
        self.room_near(wanted.or(self.game.scene_map(self.rules)?.objective)?)
    }

    /// Sections are kept within their capacity even while the map is off, so that it can come on.
    pub(super) fn room_near(&self, section: i32) -> Option<i32> {
        Ground { map: self.game.scene_map(self.rules)?, game: self.game }.room_near(section)
    }

    /// Where the next hero starts, leaving room for the enemies and NPCs that the scene has yet to set up.
    pub(super) fn starting_section(&self) -> Option<i32> {
        let (scene, game) = (&self.rules[self.game.scene?], &*self.game);
        let ground = Ground { map: scene.map.as_ref()?, game };
        let listed = scene
            .enemies
            .iter()
            .map(|enemy| enemy.section)
            .chain(scene.npcs.iter().map(|npc| npc.section));
        let awaited = |section| {
            listed.clone().filter(|other| game.round == 0 && *other == Some(section)).count() as i32
        };
        let free = ground
            .map
            .start
            .iter()
            .copied()
            .find(|section| ground.room(*section) > awaited(*section));
        free.or_else(|| ground.room_near(*ground.map.start.first()?))
    }

    pub(super) fn add_enemy(
        &mut self,
        card: Id<Enemy>,
        cubes: Cubes,
        section: Option<i32>,
        entry: Option<usize>,
    ) {
        if self.game.board.len() as i32 >= self.rules.settings.board_size {
            return self.emit(Event::SpawnFailed { card, full_section: None });
        }
        if let Some(map) = self.game.map(self.rules).filter(|_| section.is_none()) {
            return self.emit(Event::SpawnFailed { card, full_section: map.objective });
        }
        let enemy = &self.rules[card];
        let (number, name) = self.enemy_name(card, entry.is_some());
        let letter = self.free_letter(None);
        let kind = Kind::Enemy { card, letter, entry };
        let health = amounts::value(self.rules, self.game, &enemy.health, 0, None);
        let mut figure = self.figure(kind, name, Some(health), &enemy.defences, &enemy.tracks);
        let cubes = cubes.unwrap_or(&enemy.cubes);
        figure.slots = cubes.iter().map(|cube| cube.as_ref().map(Ref::id)).collect();
        figure.slots.resize(self.rules.settings.slot_count(), None);
        self.arrive(Figure {
            section,
            number,
            species: enemy.species.as_ref().map(Ref::id),
            ..figure
        });
    }

    pub(super) fn add_hero(&mut self, card: Id<Person>) {
        self.add_person(
            Kind::Hero { card: Some(card) },
            &self.rules.heroes[card.index()],
            self.starting_section(),
        );
    }

    pub(super) fn add_npc(&mut self, card: Id<Person>, section: Option<i32>) {
        let section = section.and_then(|section| self.room_near(section));
        self.add_person(Kind::Npc { card }, &self.rules.npcs[card.index()], section);
    }

    /// Brings in an NPC, unless it is there already or there is no room for another.
    pub(super) fn join(&mut self, card: Id<Person>, wanted: Option<i32>) {
        let npcs = self.game.party.iter().filter(|id| !self.game[**id].is_hero());
        let is_new = npcs.clone().all(|id| self.game[*id].kind != Kind::Npc { card });
        let section =
            wanted.and_then(|section| self.room_near(section)).or(self.starting_section());
        let has_room = section.is_some() || self.game.scene_map(self.rules).is_none();
        if is_new && has_room && npcs.count() < MOST_NPCS_IN_SCENE {
            self.add_npc(card, section);
        }
    }

    /// A hero's hit, as the players record it.
    pub(super) fn hit(&mut self, enemy: FigureId, damage: i32) {
        self.emit(Event::EnemyHit { enemy });
        self.trigger_for(enemy, Trigger::Hit, None);
        self.change_stat(enemy, Stat::Health, -damage);
    }

    /// Takes a figure out of play by an effect. That is the end of an NPC, but no defeat for an enemy.
    pub(super) fn remove(&mut self, figure: FigureId) {
        let is_npc = matches!(self.game[figure].kind, Kind::Npc { .. });
        self.emit(Event::FigureLeft {
            figure,
            why: if is_npc { Exit::Defeated } else { Exit::Removed },
        });
    }

    /// Takes back a defeat or a removal. What its cues did stays done.
    pub(super) fn bring_back(&mut self, figure: FigureId, health: i32) {
        let from = self.game[figure].name.clone();
        let to = self.free_name(&from);
        if from != to {
            self.emit(Event::FigureRenamed { figure, from, to });
        }
        let letter = self.free_letter(self.game[figure].letter());
        let section = self.entrance(self.game[figure].section);
        let resumes = self.game.ending.zip(self.game.scene).is_some_and(|(ending, scene)| {
            match ending.cause {
                Cause::Goal(goal) => {
                    self.rules[scene].win[goal].parts().iter().any(|goal| match goal {
                        Goal::Defeat(card) => self.game[figure].enemy_card() == Some(card.id()),
                        Goal::DefeatAll => self.game[figure].enemy_card().is_some(),
                        // If it holds all the same, the scene ends again at once.
                        Goal::When(_) => true,
                        Goal::Reach(_)
                        | Goal::AnyReach(_)
                        | Goal::Last(_)
                        | Goal::Master(_)
                        | Goal::All(_) => false,
                    })
                }
                Cause::Lose(_) => true,
                cause => cause == Cause::NpcFell(figure),
            }
        });
        self.emit(Event::FigureReturned { figure, letter, section, resumes });
        if self.game[figure].is_down() {
            self.change_stat(figure, Stat::Health, health);
        }
    }

    pub(super) fn add_own_hero(
        &mut self,
        name: &str,
        defences: &[i32],
        species: Option<Id<Species>>,
        outfit: &Outfit,
    ) {
        let (kind, name) = (Kind::Hero { card: None }, name.trim().to_owned());
        // Where the pack's heroes can be hurt, so can this one.
        let health = outfit.health.or(self.rules.heroes.first().and_then(|hero| hero.health));
        let mut training = outfit.training.clone();
        training.resize(self.rules.abilities.len(), 0);
        let figure = self.figure(kind, name, health, &Keyed::default(), &Keyed::default());
        self.arrive(Figure {
            defences: defences.to_vec(),
            species,
            talents: Some(Box::new(Talents {
                knows: outfit
                    .knows
                    .clone()
                    .unwrap_or_else(|| talents::common_knowledge(self.rules)),
                training,
                items: outfit
                    .items
                    .iter()
                    .map(|item| items::fully_charged(self.rules, *item))
                    .collect(),
                ..Talents::default()
            })),
            section: self.starting_section(),
            ..figure
        });
    }

    /// Adds `by` to a number, as far as its limits allow, if the figure is in play and has it.
    pub(super) fn change_stat(&mut self, id: FigureId, stat: Stat, by: i32) {
        let Some(figure) = self.game.in_play(id) else { return };
        let Some(now) = figure.stat(stat) else { return };
        let (least, most) = limits(self.rules, figure, stat);
        self.set_stat(id, stat, (now + by).min(most).max(least));
    }

    pub(super) fn set_stat(&mut self, figure: FigureId, stat: Stat, to: i32) {
        let Some(from) = self.game[figure].stat(stat).filter(|from| *from != to) else { return };
        self.emit(Event::StatChanged { figure, stat, from, to });
        match stat {
            Stat::AttackBonus => self.adjust_waiting_attack(figure, to.saturating_sub(from)),
            Stat::MaxHealth => self.change_stat(figure, Stat::Health, 0),
            Stat::Health if to == 0 => {
                if !self.game[figure].is_hero() {
                    self.emit(Event::FigureLeft { figure, why: Exit::Defeated });
                }
                self.trigger_for(figure, Trigger::Defeated, self.acting_hero);
                self.trigger_allies_of(figure);
            }
            _ => {}
        }
    }

    fn add_person(&mut self, kind: Kind, person: &Person, section: Option<i32>) {
        let name = self.free_name(&person.name);
        let figure = self.figure(kind, name, person.health, &person.defences, &person.tracks);
        let training = |(ability, _)| person.training.get(ability).copied().unwrap_or(0);
        let talents = figure.is_hero().then(|| {
            Box::new(Talents {
                knows: person.abilities.iter().map(Ref::id).collect(),
                training: Id::each(&self.rules.abilities).map(training).collect(),
                items: person
                    .items
                    .iter()
                    .map(|item| items::fully_charged(self.rules, item.id()))
                    .collect(),
                ..Talents::default()
            })
        });
        let species = person.species.as_ref().map(Ref::id);
        self.arrive(Figure {
            target_rate: person.target_rate,
            section,
            species,
            talents,
            ..figure
        });
    }

    fn figure(
        &self,
        kind: Kind,
        name: String,
        health: Option<i32>,
        defences: &Keyed<Defence, i32>,
        tracks: &Keyed<Track, i32>,
    ) -> Figure {
        // A hero has every track. Others have only those that their card lists.
        let is_hero = matches!(kind, Kind::Hero { .. });
        let track = |(id, track): (_, &Track)| {
            tracks.get(id).copied().or(is_hero.then(|| track.start.unwrap_or(track.max)))
        };
        let defence = |(id, _)| defences.get(id).copied().unwrap_or(0);
        Figure {
            kind,
            name,
            health: health.map(|max| Health { now: max, max }),
            defences: Id::each(&self.rules.defences).map(defence).collect(),
            tracks: Id::each(&self.rules.tracks).map(track).collect(),
            target_rate: Person::usual_target_rate(),
            slots: Vec::new(),
            section: None,
            number: 0,
            adjustments: Adjustments::default(),
            conditions: Vec::new(),
            in_play: false,
            exit: None,
            opening: Vec::new(),
            opening_items: Vec::new(),
            species: None,
            talents: None,
            due: false,
            rolled: None,
            skips: false,
        }
    }

    /// Its species and the difficulty are added to its numbers here, once.
    fn arrive(&mut self, mut figure: Figure) {
        let species = figure.species.map(|species| &self.rules[species]);
        let is_enemy = figure.enemy_card().is_some();
        if let Some(health) = &mut figure.health {
            let max =
                amounts::full_health(self.rules, self.game, health.max, figure.species, is_enemy);
            *health = Health { now: max, max };
        }
        for (defence, by) in species.iter().flat_map(|species| species.defences.iter()) {
            let own = &mut figure.defences[defence.index()];
            *own = (*own + by).clamp(0, LARGEST_NUMBER);
        }
        let id = Id::new(self.game.figures.len());
        self.emit(Event::FigureArrived { id, figure: Box::new(figure) });
    }
}
