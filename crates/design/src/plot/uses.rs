//! Every effect, cue and proviso of a pack, with where it is written.

use engine::Rules;
use engine::json::Path;
use engine::pack::{Cue, Effect, Goal, Id, Owner, Proviso, Role, Script, ScriptId};

use super::item;

/// One use of an effect.
pub(crate) struct Use<'a> {
    pub effect: &'a Effect,
    pub path: Path,
    /// The enemy card or the scene that it is part of.
    pub owner: Owner,
    /// The role whose attack it follows, or whose action it is part of.
    pub role: Option<Id<Role>>,
}

/// A list of effects that is not inside an effect. The other fields are as those of a [`Use`].
pub(crate) struct List {
    pub script: ScriptId,
    pub path: Path,
    pub owner: Owner,
    pub role: Option<Id<Role>>,
}

/// Checking gathers cues by owner, so each one's position is counted from the first of its run.
pub(crate) fn cues(rules: &Rules) -> impl Iterator<Item = (Path, &Cue)> {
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

pub(crate) fn all(rules: &Rules) -> Vec<Use<'_>> {
    let mut uses = Vec::new();
    for List { script, path, owner, role } in lists(rules) {
        rules.walk(script, &mut |effect, nesting| {
            uses.push(Use { effect, path: nesting.path(&path), owner, role });
        });
    }
    uses
}

/// An enemy's lists have their paths in the flattened pack, even if it inherits them.
pub(crate) fn lists(rules: &Rules) -> Vec<List> {
    let mut lists = Vec::new();
    let mut add = |at: &Path, field: &str, script: &Script, owner, role| {
        if !script.is_empty() {
            lists.push(List { script: script.id(), path: at.field(field), owner, role });
        }
    };
    for (id, role) in Id::each(&rules.roles) {
        let at = item("roles", id.index());
        if let Some(action) = &role.default {
            add(&at.field("default"), "effects", &action.effects, Owner::Pack, Some(id));
        }
        for (cube, action) in role.actions.iter() {
            let at = at.field("actions").field(&rules[cube].id);
            add(&at, "effects", &action.effects, Owner::Pack, Some(id));
        }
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
    for (index, passage) in rules.passages.iter().enumerate() {
        let at = item("passages", index);
        add(&at, "effects", &passage.effects);
        for (nth, option) in passage.options.iter().enumerate() {
            add(&at.field("options").item(nth), "effects", &option.effects);
        }
    }
    lists
}

/// Every proviso that is not inside another.
pub(crate) fn provisos<'a>(rules: &'a Rules, uses: &[Use<'a>]) -> Vec<(Path, &'a Proviso)> {
    let mut found = Vec::new();
    for Use { effect, path, .. } in uses {
        if let Effect::If { when, .. } = effect {
            found.push((path.field("when"), when));
        }
        for (index, option) in effect.options().iter().enumerate() {
            let at = || path.field("options").item(index).field("when");
            found.extend(option.when.iter().map(|when| (at(), when)));
        }
    }
    for (at, cue) in cues(rules) {
        found.extend(cue.only_if.iter().map(|only_if| (at.field("only_if"), only_if)));
    }
    for (index, table) in rules.tables.iter().enumerate() {
        let rows = table.rows.iter().map(|row| &row.only_if);
        add_each(&item("tables", index).field("rows"), rows, &mut found);
    }
    for (index, passage) in rules.passages.iter().enumerate() {
        let options = passage.options.iter().map(|option| &option.only_if);
        add_each(&item("passages", index).field("options"), options, &mut found);
    }
    for (index, scene) in rules.scenes.iter().enumerate() {
        let (at, found) = (item("scenes", index), &mut found);
        add_each(&at.field("enemies"), scene.enemies.iter().map(|row| &row.only_if), found);
        add_each(&at.field("npcs"), scene.npcs.iter().map(|row| &row.only_if), found);
        add_each(&at.field("encounters"), scene.encounters.iter().map(|row| &row.only_if), found);
        add_each(&at.field("next"), scene.next.iter().map(|row| &row.only_if), found);
        let lose = scene.lose.iter().enumerate();
        found.extend(lose.map(|(nth, proviso)| (at.field("lose").item(nth), proviso)));
        add_goals(&at.field("win"), &scene.win, found);
    }
    found
}

fn add_each<'a>(
    at: &Path,
    rows: impl Iterator<Item = &'a Option<Proviso>>,
    found: &mut Vec<(Path, &'a Proviso)>,
) {
    for (index, only_if) in rows.enumerate() {
        found.extend(only_if.iter().map(|only_if| (at.item(index).field("only_if"), only_if)));
    }
}

fn add_goals<'a>(at: &Path, goals: &'a [Goal], found: &mut Vec<(Path, &'a Proviso)>) {
    for (index, goal) in goals.iter().enumerate() {
        if let Goal::When(proviso) = goal {
            found.push((at.item(index).field("when"), proviso));
        } else if let Goal::All(parts) = goal {
            add_goals(&at.item(index).field("all"), parts, found);
        }
    }
}
