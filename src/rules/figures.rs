//! Setting figures on the table, and changing their numbers.

use super::{MOST_HEROES, Table, limits};
use crate::game::{Event, Exit, Figure, FigureId, Health, Kind, Stat};
use crate::pack::{Cube, Defence, Enemy, Id, Keyed, Person, Ref, Scene, Track};

impl Table<'_> {
    pub(super) fn set_up(&mut self, scene: Option<Id<Scene>>) {
        let rules = self.rules;
        self.emit(Event::SceneStarted { scene });
        self.build_decks();
        for (card, _) in Id::each(&rules.heroes).take(MOST_HEROES) {
            self.add_hero(card);
        }
        if let Some(scene) = scene {
            for npc in &rules[scene].npcs {
                let card = npc.npc.id();
                self.add_person(Kind::Npc { card }, &rules.npcs[card.index()]);
            }
            for enemy in &rules[scene].enemies {
                self.add_enemy(enemy.enemy.id(), enemy.cubes.as_deref());
            }
        }
        self.emit(Event::RoundStarted { round: 1 });
    }

    pub(super) fn add_enemy(&mut self, card: Id<Enemy>, cubes: Option<&[Option<Ref<Cube>>]>) {
        let enemy = &self.rules[card];
        // Numbers are never used twice, so that the log means one figure by each name.
        let copies = self.game.figures.iter().filter(|other| other.enemy_card() == Some(card));
        let number = copies.count() + 1;
        let is_free =
            |letter| self.game.board.iter().all(|id| self.game[*id].letter() != Some(letter));
        let letter = ('A'..='Z').position(is_free).unwrap_or(0);

        let name = format!("{} {number}", enemy.name);
        let kind = Kind::Enemy { card, letter };
        let mut figure =
            self.figure(kind, name, Some(enemy.health), &enemy.defences, &enemy.tracks);
        let cubes = cubes.unwrap_or(&enemy.cubes);
        figure.slots = cubes.iter().map(|cube| cube.as_ref().map(Ref::id)).collect();
        figure.slots.resize(self.rules.settings.slot_count(), None);
        self.arrive(figure);
    }

    pub(super) fn add_hero(&mut self, card: Id<Person>) {
        self.add_person(Kind::Hero { card: Some(card) }, &self.rules.heroes[card.index()]);
    }

    pub(super) fn add_own_hero(&mut self, name: &str, defences: &[i32]) {
        let (kind, name) = (Kind::Hero { card: None }, name.trim().to_owned());
        // Where the pack's heroes can be hurt, so can this one.
        let health = self.rules.heroes.first().and_then(|hero| hero.health);
        let figure = self.figure(kind, name, health, &Keyed::default(), &Keyed::default());
        self.arrive(Figure { defences: defences.to_vec(), ..figure });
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
            Stat::MaxHealth => self.change_stat(figure, Stat::Health, 0),
            Stat::Health if to == 0 && self.game[figure].enemy_card().is_some() => {
                self.emit(Event::FigureLeft { figure, why: Exit::Defeated });
            }
            _ => {}
        }
    }

    fn add_person(&mut self, kind: Kind, person: &Person) {
        let name = person.name.clone();
        let figure = self.figure(kind, name, person.health, &person.defences, &person.tracks);
        self.arrive(Figure { target_rate: person.target_rate, ..figure });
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
            in_play: false,
            due: false,
            rolled: None,
            skips: false,
        }
    }

    fn arrive(&mut self, figure: Figure) {
        let id = Id::new(self.game.figures.len());
        self.emit(Event::FigureArrived { id, figure: Box::new(figure) });
    }
}
