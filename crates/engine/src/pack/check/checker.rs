//! The checker's state: the ids that exist, the faults found, and the checks that all parts share.

use super::{Scripts, Source};
use crate::Fault;
use crate::pack::{
    Ability, Condition, Counter, Cube, Cue, Defence, Difficulty, Effect, Encounter, Enemy, Id,
    Item, Keyed, LARGEST_NUMBER, LONGEST_NAME, LONGEST_TEXT, Link, MOST_ABILITIES, MOST_CONDITIONS,
    MOST_COUNTERS, MOST_CUBES, MOST_CUES, MOST_DEFENCES, MOST_DIFFICULTIES, MOST_ENCOUNTERS,
    MOST_ENEMY_CARDS, MOST_EPISODES, MOST_FAULTS, MOST_HERO_CARDS, MOST_ITEMS, MOST_NPC_CARDS,
    MOST_PASSAGES, MOST_ROLES, MOST_SCENES, MOST_SPECIES, MOST_TABLES, MOST_TRACKS, Pack, Passage,
    Person, Ref, Role, RollTable, Scene, Species, Track,
};
use crate::problem::{Cause, Nearest, Noun, shortened};

/// The pairs of letters that may be compared in all, in the search for near ids.
const MOST_COMPARED: usize = 30_000_000;

/// A path into the file, built on the stack as the checker walks down.
pub(super) enum Place<'a> {
    Top,
    Field(&'a Place<'a>, &'a str),
    Item(&'a Place<'a>, usize),
}

impl Place<'_> {
    pub fn field<'a>(&'a self, name: &'a str) -> Place<'a> {
        Place::Field(self, name)
    }

    pub fn item(&self, index: usize) -> Place<'_> {
        Place::Item(self, index)
    }

    pub fn items<I: IntoIterator>(&self, list: I) -> impl Iterator<Item = (Place<'_>, I::Item)> {
        list.into_iter().enumerate().map(|(index, item)| (self.item(index), item))
    }

    fn locate(&self, fault: Fault) -> Fault {
        match self {
            Place::Top => fault,
            Place::Field(outer, name) => outer.locate(fault.in_field(name)),
            Place::Item(outer, index) => outer.locate(fault.in_item(*index)),
        }
    }
}

/// A part of a pack that others name by id.
pub(super) trait Named {
    const KIND: Noun;
}

macro_rules! named {
    ($($part:ty => $kind:ident),*) => {$(
        impl Named for $part {
            const KIND: Noun = Noun::$kind;
        }
    )*};
}

named!(
    Cube => Cube, Defence => Defence, Track => Track, Species => Species, Role => Role,
    Enemy => Enemy, Person => Npc, Scene => Scene, Condition => Condition, Cue => Cue,
    Ability => Ability, Item => Item, RollTable => Table, Encounter => Encounter,
    Counter => Counter, Passage => Passage, Difficulty => Difficulty
);

/// The ids of one kind of part.
struct Ids {
    kind: Noun,
    written: Vec<String>,
    /// Positions in `written`, by id and then by position.
    sorted: Vec<usize>,
}

/// The sections and links of the scene that is being checked. Both are empty if it has no map.
#[derive(Default)]
pub(super) struct SceneMap {
    pub sections: Vec<i32>,
    /// Sorted, for a binary search.
    pub links: Vec<Link>,
}

pub(super) struct Checker {
    ids: Vec<Ids>,
    compared: usize,
    /// A list is past its limit. The other checks rely on those limits to be quick.
    pub is_oversized: bool,
    faults: Vec<Fault>,
    pub scripts: Vec<Vec<Effect>>,
    pub sources: Vec<Source>,
    /// The name of the source of the lists that are checked next.
    pub source: String,
    pub counter_maxima: Vec<i32>,
    /// The ids of each role's attacks.
    pub attacks: Vec<Vec<String>>,
    pub track_maxima: Vec<i32>,
    pub slots: i32,
    pub board_size: i32,
    /// None outside a scene.
    pub scene_map: Option<SceneMap>,
}

impl Checker {
    pub fn new(pack: &Pack) -> Self {
        let mut checker = Self {
            ids: Vec::new(),
            compared: 0,
            is_oversized: false,
            faults: Vec::new(),
            // Number 0 is the empty list, which every list that is left out shares.
            scripts: vec![Vec::new()],
            sources: vec![Source::default()],
            source: String::new(),
            counter_maxima: pack.counters.iter().map(|counter| counter.max).collect(),
            attacks: Vec::new(),
            track_maxima: pack.tracks.iter().map(|track| track.max).collect(),
            slots: pack.settings.slots,
            board_size: pack.settings.board_size,
            scene_map: None,
        };
        macro_rules! list {
            ($($list:ident: $kind:expr, at most $most:expr;)*) => {$(
                let ids = &mut pack.$list.iter().map(|part| part.id.as_str());
                let ids = checker.list(&Place::Top.field(stringify!($list)), ids, $most);
                checker.index_ids($kind, ids);
            )*};
        }
        list! {
            cubes: Cube::KIND, at most MOST_CUBES;
            defences: Defence::KIND, at most MOST_DEFENCES;
            tracks: Track::KIND, at most MOST_TRACKS;
            species: Species::KIND, at most MOST_SPECIES;
            roles: Role::KIND, at most MOST_ROLES;
            enemies: Enemy::KIND, at most MOST_ENEMY_CARDS;
            heroes: Noun::Hero, at most MOST_HERO_CARDS;
            npcs: Person::KIND, at most MOST_NPC_CARDS;
            scenes: Scene::KIND, at most MOST_SCENES;
            episodes: Noun::Episode, at most MOST_EPISODES;
            conditions: Condition::KIND, at most MOST_CONDITIONS;
            abilities: Ability::KIND, at most MOST_ABILITIES;
            items: Item::KIND, at most MOST_ITEMS;
            tables: RollTable::KIND, at most MOST_TABLES;
            encounters: Encounter::KIND, at most MOST_ENCOUNTERS;
            counters: Counter::KIND, at most MOST_COUNTERS;
            passages: Passage::KIND, at most MOST_PASSAGES;
            difficulties: Difficulty::KIND, at most MOST_DIFFICULTIES;
        }
        let cues: Vec<String> =
            all_cues(pack).take(MOST_CUES + 1).map(|cue| cue.id.clone()).collect();
        checker.require(cues.len() <= MOST_CUES, &Place::Top, "cues", Cause::TooManyCues);
        checker.is_oversized |= cues.len() > MOST_CUES;
        checker.index_ids(Cue::KIND, cues);
        checker
    }

    fn index_ids(&mut self, kind: Noun, written: Vec<String>) {
        let mut sorted: Vec<usize> = Vec::new();
        for (index, id) in written.iter().enumerate() {
            sorted.insert(sorted.partition_point(|other| written[*other] <= *id), index);
        }
        self.ids.push(Ids { kind, written, sorted });
    }

    /// Whether no more faults will be noted, so that looking for them is wasted.
    pub fn is_full(&self) -> bool {
        self.faults.len() >= MOST_FAULTS
    }

    /// Checks that a list is not too long and that its ids are well formed and differ.
    pub fn list(
        &mut self,
        at: &Place,
        written: &mut dyn Iterator<Item = &str>,
        most: usize,
    ) -> Vec<String> {
        let mut ids: Vec<String> = Vec::new();
        for (index, id) in written.enumerate() {
            if index == most {
                self.report(at, Cause::TooMany { most });
                self.is_oversized = true;
                break;
            }
            self.id(&at.item(index), id);
            if let Some(first) = ids.iter().position(|other| other == id) {
                let cause = Cause::IdTaken { id: shortened(id), index: first };
                self.report(&at.item(index).field("id"), cause);
            }
            ids.push(id.to_owned());
        }
        ids
    }

    pub fn has_faults(&self) -> bool {
        !self.faults.is_empty()
    }

    pub fn finish(self) -> Result<Scripts, Vec<Fault>> {
        if self.faults.is_empty() { Ok((self.scripts, self.sources)) } else { Err(self.faults) }
    }

    pub fn report(&mut self, at: &Place, cause: Cause) {
        if !self.is_full() {
            self.faults.push(at.locate(Fault::new(cause)));
        }
    }

    /// Reports `cause` at a field of `at`, unless the rule `holds`.
    pub fn require(&mut self, holds: bool, at: &Place, field: &str, cause: Cause) {
        if !holds {
            self.report(&at.field(field), cause);
        }
    }

    pub fn report_unknown(&mut self, at: &Place, kind: Noun, word: &str, known: &[String]) {
        let letters: usize = known.iter().map(|id| id.len().min(LONGEST_NAME)).sum();
        self.compared += letters * word.len().min(LONGEST_NAME);
        if self.compared > MOST_COMPARED {
            self.report(
                at,
                Cause::Unknown { noun: kind, word: shortened(word), nearest: Nearest::NotSought },
            );
        } else {
            let known: Vec<&str> = known.iter().map(String::as_str).collect();
            self.report(at, Cause::unknown(kind, word, &known));
        }
    }

    pub fn id(&mut self, at: &Place, id: &str) {
        let plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let cause = Cause::BadId;
        self.require(plain && (1..=LONGEST_NAME).contains(&id.len()), at, "id", cause);
    }

    pub fn name(&mut self, at: &Place, name: &str) {
        self.require(!name.trim().is_empty(), at, "name", Cause::EmptyName);
        self.label(at, "name", name);
    }

    pub fn label(&mut self, at: &Place, field: &str, label: &str) {
        let fits = label.chars().count() <= LONGEST_NAME;
        self.require(fits, at, field, Cause::NameTooLong);
        self.printable(at, field, label, "");
    }

    pub fn text(&mut self, at: &Place, field: &str, text: &str) {
        let fits = text.chars().count() <= LONGEST_TEXT;
        self.require(fits, at, field, Cause::TextTooLong);
        self.printable(at, field, text, "\n\r\t");
    }

    fn printable(&mut self, at: &Place, field: &str, text: &str, allowed: &str) {
        let cause =
            match text.chars().find(|letter| letter.is_control() && !allowed.contains(*letter)) {
                None => return,
                Some('\n' | '\r') => Cause::LineBreak,
                Some('\t') => Cause::Tab,
                Some(_) => Cause::ControlCharacter,
            };
        self.require(false, at, field, cause);
    }

    pub fn heading(&mut self, at: &Place, name: &str, about: &str) {
        self.name(at, name);
        self.text(at, "about", about);
    }

    pub fn number(&mut self, at: &Place, number: i32, least: i32, most: i32) {
        if !(least..=most).contains(&number) {
            self.report(at, Cause::OutOfRange { number, least, most });
        }
    }

    pub fn within(&mut self, at: &Place, field: &str, number: i32, least: i32, most: i32) {
        self.number(&at.field(field), number, least, most);
    }

    pub fn at_least(&mut self, at: &Place, field: &str, number: i32, least: i32) {
        self.within(at, field, number, least, LARGEST_NUMBER);
    }

    /// Finds what `named` names, and says whether there is such a thing.
    pub fn find_at<T: Named>(&mut self, at: &Place, named: &mut Ref<T>) -> bool {
        let index = self.position(at, T::KIND, &named.written);
        named.found = Id::new(index.unwrap_or(0));
        index.is_some()
    }

    pub fn find<T: Named>(&mut self, at: &Place, field: &str, named: &mut Ref<T>) -> bool {
        self.find_at(&at.field(field), named)
    }

    pub fn find_any<T: Named>(&mut self, at: &Place, field: &str, named: &mut Option<Ref<T>>) {
        if let Some(named) = named {
            self.find(at, field, named);
        }
    }

    /// Finds what an entry of a list names, which no entry that was `seen` before it may name.
    pub fn find_once<T: Named>(&mut self, at: &Place, named: &mut Ref<T>, seen: &mut Vec<usize>) {
        if self.find_at(at, named) {
            if seen.contains(&named.id().index()) {
                self.report(at, Cause::ListedTwice { id: shortened(&named.written) });
            } else {
                seen.push(named.id().index());
            }
        }
    }

    /// Finds what each key names, then has `check` look at its value.
    pub fn keyed<K: Named, V>(
        &mut self,
        at: &Place,
        entries: &mut Keyed<K, V>,
        mut check: impl FnMut(&mut Self, &Place, Id<K>, &mut V),
    ) {
        let mut seen = Vec::new();
        for (key, value) in &mut entries.0 {
            if self.find_at(at, key) {
                self.require(!seen.contains(&key.id()), at, &key.written, Cause::Repeated);
                seen.push(key.id());
                check(self, &at.field(&key.written), key.id(), value);
            }
        }
    }

    /// As [`Checker::find`], among the heroes.
    pub fn find_hero(&mut self, at: &Place, field: &str, named: &mut Ref<Person>) {
        let index = self.position(&at.field(field), Noun::Hero, &named.written);
        named.found = Id::new(index.unwrap_or(0));
    }

    fn position(&mut self, at: &Place, kind: Noun, id: &str) -> Option<usize> {
        self.position_among(at, &[kind], id).map(|(_, index)| index)
    }

    /// The first of `kinds` that has this id, and its position there.
    pub fn position_among(
        &mut self,
        at: &Place,
        kinds: &[Noun],
        id: &str,
    ) -> Option<(Noun, usize)> {
        if self.is_full() {
            return None;
        }
        let lists = kinds.iter().filter_map(|kind| self.ids.iter().find(|ids| ids.kind == *kind));
        let found = lists.clone().find_map(|Ids { kind, written, sorted }| {
            let first = sorted.partition_point(|other| written[*other].as_str() < id);
            sorted.get(first).filter(|index| written[**index] == id).map(|index| (*kind, *index))
        });
        if found.is_none() {
            let known: Vec<String> = lists.flat_map(|ids| ids.written.clone()).collect();
            let noun = if let [only] = kinds { *only } else { Noun::Figure };
            self.report_unknown(at, noun, id, &known);
        }
        found
    }
}

/// Every cue of the pack, in the order that they have once they are gathered into one list.
fn all_cues(pack: &Pack) -> impl Iterator<Item = &Cue> {
    let on_cards = pack.enemies.iter().flat_map(|enemy| &enemy.cues);
    let of_scenes = pack.scenes.iter().flat_map(|scene| &scene.cues);
    let of_heroes = pack.heroes.iter().flat_map(|hero| &hero.cues);
    let of_species = pack.species.iter().flat_map(|species| &species.cues);
    pack.cues.iter().chain(on_cards).chain(of_scenes).chain(of_heroes).chain(of_species)
}
