//! The rules that a scene might do without.

use design::{Draft, inheritance};
use engine::Rules;
use engine::json::{Path, ValueExt};
use engine::pack::{Cube, Cue, Effect, Enemy, Id, Owner, Role, Scene};
use serde_json::Value;
use words::t;

use crate::cardboard::{Cardboard, Component, Rule};
use crate::edit::{Edit, tree};

/// Each takes a run of its own, so only those that are most work are priced.
pub const MOST: usize = 60;

pub(super) struct Cut {
    /// Its kind and its ids, for the JSON.
    pub key: String,
    pub words: String,
    pub edits: Vec<Edit>,
}

/// Those that came up in `cardboard`, and the cues of `scene` that never did although no proviso held
/// them back.
pub(super) fn all(rules: &Rules, scene: Id<Scene>, cardboard: &Cardboard) -> Vec<Cut> {
    let pack = tree(rules);
    let components = || cardboard.components.iter().map(|(component, _)| *component);
    let cubes = Id::each(&rules.cubes)
        .filter(|(cube, _)| components().any(|used| used == Component::Cube(*cube)));
    let decks: Vec<Id<Role>> = rules
        .decks()
        .filter(|deck| components().any(|used| used == Component::Deck(*deck)))
        .collect();
    let mut cuts: Vec<Cut> = cubes.map(|(cube, _)| without_cube(rules, &pack, cube)).collect();
    cuts.extend(decks.iter().filter(|_| decks.len() > 1).map(|deck| one_deck(rules, &pack, *deck)));

    let mut by_work = cardboard.by_rule.clone();
    by_work.sort_by_key(|(rule, work)| (std::cmp::Reverse(work.total()), rule.order()));
    let own_cues = Id::each(&rules.cues)
        .filter(|(_, cue)| cue.owner == Owner::Scene(scene) && cue.only_if.is_none());
    for rule in
        by_work.into_iter().map(|(rule, _)| rule).chain(own_cues.map(|(cue, _)| Rule::Cue(cue)))
    {
        if cuts.len() >= MOST {
            break;
        }
        let cut = match rule {
            Rule::Action(card, Some(cube)) => without_action(rules, &pack, card, cube),
            Rule::Cue(cue) => without_cue(rules, &pack, cue),
            Rule::Action(_, None)
            | Rule::Ability(_)
            | Rule::Table(_)
            | Rule::Passage(_)
            | Rule::Other => None,
        };
        cuts.extend(cut.filter(|cut| cuts.iter().all(|other| other.key != cut.key)));
    }
    cuts
}

fn item(list: &str, index: usize) -> Path {
    Path::default().field(list).item(index)
}

/// The place of every cue.
fn cues(pack: &Value) -> impl Iterator<Item = Path> {
    let items = |list: Path| {
        (0..pack.at(&list).map_or(0, |list| list.as_list().len()))
            .map(move |index| list.item(index))
    };
    let owners = ["enemies", "scenes", "heroes", "species"]
        .into_iter()
        .flat_map(move |list| items(Path::default().field(list)));
    [Path::default()].into_iter().chain(owners).flat_map(move |owner| items(owner.field("cues")))
}

fn is_hollow(pack: &Value, cue: &Path) -> bool {
    pack.at(&cue.field("effects")).is_none_or(|effects| effects.as_list().is_empty())
}

/// The edits that delete what is at `at`, with all that needs it and the cues that this leaves empty.
fn deletion(pack: &Value, at: &Path) -> Vec<Edit> {
    let mut draft = Draft::new(pack.clone());
    draft.delete(at);
    let hollow: Vec<Path> = cues(draft.pack()).filter(|at| is_hollow(draft.pack(), at)).collect();
    for at in hollow.iter().rev() {
        let is_same = |other: &Path| {
            other.parent() == at.parent()
                && pack.at(&other.field("id")) == draft.pack().at(&at.field("id"))
        };
        // One that never had effects, or that something else names, is there for a reason.
        if cues(pack).any(|other| is_same(&other) && !is_hollow(pack, &other))
            && draft.clone().delete(at).is_empty()
        {
            draft.delete(at);
        }
    }
    Edit::between(pack, draft.pack(), &Path::default())
}

fn without_cube(rules: &Rules, pack: &Value, cube: Id<Cube>) -> Cut {
    Cut {
        key: format!("cube.{}", rules[cube].id),
        words: t!("balance-cut-cube", cube = &rules[cube].name),
        edits: deletion(pack, &item("cubes", cube.index())),
    }
}

/// Every role draws from `deck`, if its cards have a number for each of that role's attacks.
fn one_deck(rules: &Rules, pack: &Value, deck: Id<Role>) -> Cut {
    let own = rules[deck].attacks.len();
    let others =
        Id::each(&rules.roles).filter(|(id, role)| *id != deck && role.attacks.len() <= own);
    let mut edits = Vec::new();
    for (id, _) in others {
        let role = item("roles", id.index());
        edits.push(Edit::Set(role.field("deck"), rules[deck].id.as_str().into()));
        edits.extend(pack.at(&role.field("cards")).map(|_| Edit::Remove(role.field("cards"))));
    }
    let words = match rules.roles.iter().all(|role| role.attacks.len() <= own) {
        true => t!("balance-cut-decks", role = &rules[deck].name),
        false => t!("balance-cut-some-decks", role = &rules[deck].name),
    };
    Cut { key: format!("deck.{}", rules[deck].id), words, edits }
}

/// It goes from where it is written, which may be a base or a role that others share.
fn without_action(rules: &Rules, pack: &Value, card: Id<Enemy>, cube: Id<Cube>) -> Option<Cut> {
    let own = item("enemies", card.index()).field("actions").field(&rules[cube].id);
    let at = if pack.at(&own).is_some() { own } else { inheritance::source(pack, &own)? };
    let owner = pack.at(&at.prefix(2))?;
    let name = if at.name(0) == "roles" {
        owner["name"].as_text()
    } else {
        &rules.enemies[at.prefix(2).index()?].name
    };
    Some(Cut {
        key: format!("action.{}.{}.{}", at.name(0), owner["id"].as_text(), rules[cube].id),
        words: t!(
            "balance-cut-action",
            owner = name,
            action = &rules[card].action(Some(cube)).name
        ),
        edits: vec![Edit::Remove(at)],
    })
}

/// A cue that tells a passage, or raises another cue, is there for the story.
fn without_cue(rules: &Rules, pack: &Value, cue: Id<Cue>) -> Option<Cut> {
    let Cue { id, name, owner, effects, .. } = &rules[cue];
    if rules.any_effect(effects.id(), |effect| {
        matches!(effect, Effect::Tell { .. } | Effect::RaiseCue { .. })
    }) {
        return None;
    }
    let list = match *owner {
        Owner::Pack => Path::default(),
        Owner::Scene(scene) => item("scenes", scene.index()),
        Owner::Enemy(card) => item("enemies", card.index()),
        Owner::Hero(hero) => item("heroes", hero.index()),
        Owner::Species(species) => item("species", species.index()),
    }
    .field("cues");
    let place = pack.at(&list)?.as_list().iter().position(|cue| cue["id"] == id.as_str())?;
    Some(Cut {
        key: format!("cue.{id}"),
        words: t!("balance-cut-cue", cue = name),
        edits: deletion(pack, &list.item(place)),
    })
}
