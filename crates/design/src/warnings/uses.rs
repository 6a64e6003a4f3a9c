//! Every effect and cue of a pack, with where it is written.

use engine::Rules;
use engine::json::Path;
use engine::pack::{Cue, Effect, Id, Owner, Role, Script};

use super::place::item;

/// One use of an effect.
pub(super) struct Use<'a> {
    pub effect: &'a Effect,
    pub path: Path,
    /// The enemy card or the scene that it is part of.
    pub owner: Owner,
    /// The role whose attack it follows.
    pub role: Option<Id<Role>>,
}

/// Checking gathers cues by owner, so each one's position is counted from the first of its run.
pub(super) fn cues(rules: &Rules) -> impl Iterator<Item = (Path, &Cue)> {
    let runs = rules.cues.chunk_by(|one, other| one.owner == other.owner);
    runs.flat_map(|run| run.iter().enumerate()).map(|(index, cue)| {
        let owner = match cue.owner {
            Owner::Pack => Path::default(),
            Owner::Scene(scene) => item("scenes", scene.index()),
            Owner::Enemy(enemy) => item("enemies", enemy.index()),
            Owner::Hero(hero) => item("heroes", hero.index()),
            Owner::Species(species) => item("species", species.index()),
        };
        (owner.field("cues").item(index), cue)
    })
}

pub(super) fn all(rules: &Rules) -> Vec<Use<'_>> {
    let mut uses = Vec::new();
    let mut add = |at: &Path, field: &str, script: &Script, owner, role| {
        let list = at.field(field);
        rules.walk(script.id(), &mut |effect, nesting| {
            uses.push(Use { effect, path: nesting.path(&list), owner, role });
        });
    };
    for (id, role) in Id::each(&rules.roles) {
        for (index, attack) in role.attacks.iter().enumerate() {
            let at = item("roles", id.index()).field("attacks").item(index);
            add(&at, "hit", &attack.hit, Owner::Pack, Some(id));
            add(&at, "miss", &attack.miss, Owner::Pack, Some(id));
        }
        for (index, card) in role.cards.iter().enumerate() {
            for (nth, instead) in card.instead.iter().enumerate() {
                let at =
                    item("roles", id.index()).field("cards").item(index).field("instead").item(nth);
                for (field, script) in [("hit", &instead.hit), ("miss", &instead.miss)] {
                    let Some(script) = script else { continue };
                    add(&at, field, script, Owner::Pack, Some(instead.attack.id().role));
                }
            }
        }
    }
    for (id, enemy) in Id::each(&rules.enemies) {
        let at = item("enemies", id.index());
        add(&at.field("default"), "effects", &enemy.default.effects, Owner::Enemy(id), None);
        for (cube, action) in enemy.actions.iter() {
            let at = at.field("actions").field(&rules[cube].id);
            add(&at, "effects", &action.effects, Owner::Enemy(id), None);
        }
    }
    for (at, cue) in cues(rules) {
        add(&at, "effects", &cue.effects, cue.owner, None);
    }
    let mut add =
        |at: &Path, field: &str, script: &Script| add(at, field, script, Owner::Pack, None);
    for (index, ability) in rules.abilities.iter().enumerate() {
        add(&item("abilities", index), "effects", &ability.effects);
        add(&item("abilities", index), "otherwise", &ability.otherwise);
    }
    for (index, table) in rules.tables.iter().enumerate() {
        for (nth, row) in table.rows.iter().enumerate() {
            add(&item("tables", index).field("rows").item(nth), "effects", &row.effects);
        }
    }
    for (index, encounter) in rules.encounters.iter().enumerate() {
        let at = item("encounters", index);
        add(&at, "passed", &encounter.passed);
        add(&at, "failed", &encounter.failed);
        for (field, aftermath) in [("success", &encounter.success), ("failure", &encounter.failure)]
        {
            add(&at.field(field), "each", &aftermath.each);
            add(&at.field(field), "once", &aftermath.once);
        }
    }
    uses
}
