//! The cards of enemies, heroes, NPCs and items.

use engine::Rules;
use engine::game;
use engine::pack::{
    Ability, Action, Condition, Cube, Defence, Effect, Enemy, Id, Item, Keyed, LARGEST_NUMBER,
    Owner, Person, Ref, Species, Track,
};
use engine::rules::talents::Proficiency;
use words::{abilities, provisos, t};

use super::parts::{self, explanations};
use crate::studio::print::layout::blocks::{Block, Bullet, Stat};
use crate::studio::print::layout::card::{CardText, Corner, Head};
use crate::studio::print::layout::piece::Hue;
use crate::studio::print::layout::portrait::Portrait;
use crate::ui::pieces::CubeView;

/// More boxes than this would be too many to count.
const MOST_TICKS: usize = 30;

pub fn enemy(rules: &Rules, id: Id<Enemy>) -> CardText {
    let enemy = &rules[id];
    let head = Head {
        name: enemy.name.clone(),
        kind: with_species(rules, rules[enemy.role.id()].name.clone(), enemy.species.as_ref()),
        hue: Hue::Role(enemy.role.id().index()),
        portrait: Portrait::of_enemy(enemy),
        corner: Corner::Letter,
    };
    let species = enemy.species.as_ref().map(|species| &rules[species.id()]);
    let health = enemy.health.of.is_none().then_some(enemy.health.base);
    let mut stats = stats(rules, health, &enemy.defences, species);
    stats.extend(enemy.tracks.iter().map(|(id, start)| track_stat(&rules[id], Some(*start))));
    let mut body = vec![Block::Stats(stats)];
    if health.is_none() {
        let mut amount = provisos::amount(rules, &enemy.health);
        if let Some(species) = species.filter(|species| species.health != 0) {
            amount =
                t!("print-health-species", amount = amount, by = words::signed(species.health));
        }
        body.push(Block::labelled(Bullet::Symbol("heart"), &t!("print-health"), &amount));
    }
    body.push(Block::Slots(parts::slots(rules, &enemy.cubes)));
    for (cube, _) in Id::each(&rules.cubes) {
        if let Some(listed) = enemy.actions.get(cube) {
            body.extend(action(rules, Some(cube), listed));
        }
    }
    body.extend(action(rules, None, &enemy.default));
    body.extend(traits(rules, Some(Owner::Enemy(id)), enemy.species.as_ref()));
    body.push(Block::italic(&enemy.about));
    CardText { head, body }
}

/// A figure's own cues, and the cues and conditions of its species.
fn traits(rules: &Rules, own: Option<Owner>, species: Option<&Ref<Species>>) -> Vec<Block> {
    let innate = species.iter().flat_map(|species| &rules[species.id()].conditions);
    let innate = innate.map(|id| {
        condition(rules, id, t!("print-condition-always", condition = &rules[id.id()].name))
    });
    let owners = own.into_iter().chain(species.map(|species| Owner::Species(species.id())));
    let mut blocks: Vec<Block> =
        innate.chain(owners.flat_map(|owner| parts::cues(rules, owner))).collect();
    if !blocks.is_empty() {
        blocks.insert(0, Block::Rule);
    }
    blocks
}

fn condition(rules: &Rules, condition: &Ref<Condition>, label: String) -> Block {
    let condition = &rules[condition.id()];
    let text = words::condition(rules, condition);
    Block::labelled(Bullet::Symbol("hexagon").or_icon(&condition.icon), &label, &text)
}

fn action(rules: &Rules, cube: Option<Id<Cube>>, action: &Action) -> Vec<Block> {
    let (script, bullet) = (action.effects.id(), Bullet::Cubes(vec![CubeView::of(rules, cube)]));
    let text = words::effects(rules, script);
    // An action that is named after its first attack does not say that name twice.
    let is_named_by_text = matches!(
        rules.effects(script).first(),
        Some(Effect::Attack { attack, .. }) if rules[attack.id()].name == action.name
    );
    let entry = if is_named_by_text {
        Block::highlighting(bullet, &action.name, &text)
    } else {
        Block::named(bullet, &action.name, &text)
    };
    [vec![entry], explanations(rules, &[script])].concat()
}

pub fn hero(rules: &Rules, card: Id<Person>) -> CardText {
    let hero = &rules.heroes[card.index()];
    let head = person_head(rules, hero, t!("print-hero"), Hue::Plain);
    let tracks = Id::each(&rules.tracks)
        .map(|(id, track)| track_stat(track, hero.tracks.get(id).copied()))
        .collect();
    let proficiencies: Vec<String> = Id::each(&rules.abilities)
        .map(|(id, ability)| (&ability.name, proficiency(rules, hero, id).value()))
        .filter(|(_, value)| *value > 0)
        .map(|(name, value)| t!("print-proficiency", ability = name, value = value))
        .collect();
    CardText {
        head,
        body: person_body(rules, hero, Some(Owner::Hero(card)), tracks, &proficiencies),
    }
}

/// Unlike a hero, an NPC has only the tracks that it lists, and attempts no encounters.
pub fn npc(rules: &Rules, npc: &Person) -> CardText {
    let head = person_head(rules, npc, t!("print-npc"), Hue::Npc);
    let tracks = Id::each(&rules.tracks)
        .filter_map(|(id, track)| Some(track_stat(track, Some(*npc.tracks.get(id)?))))
        .collect();
    CardText { head, body: person_body(rules, npc, None, tracks, &[]) }
}

fn person_head(rules: &Rules, person: &Person, kind: String, hue: Hue) -> Head {
    Head {
        name: person.name.clone(),
        kind: with_species(rules, kind, person.species.as_ref()),
        hue,
        portrait: Portrait::of_person(person),
        corner: Corner::Symbol("party"),
    }
}

fn person_body(
    rules: &Rules,
    person: &Person,
    owner: Option<Owner>,
    tracks: Vec<Stat>,
    proficiencies: &[String],
) -> Vec<Block> {
    let species = person.species.as_ref().map(|species| &rules[species.id()]);
    let mut stats = stats(rules, person.health, &person.defences, species);
    stats.extend(tracks);
    if person.target_rate != Person::usual_target_rate() {
        stats.push(stat(rules, game::Stat::TargetRate, person.target_rate));
    }
    let mut body = vec![Block::Stats(stats)];
    for id in person.abilities.iter().map(Ref::id) {
        let (ability, level) = (&rules[id], proficiency(rules, person, id).level());
        let text = abilities::ability(rules, ability, Some(level));
        body.push(Block::named(Bullet::Symbol("die").or_icon(&ability.icon), &ability.name, &text));
        body.extend(explanations(rules, &[ability.effects.id(), ability.otherwise.id()]));
    }
    let items: Vec<String> =
        person.items.iter().map(|item| rules[item.id()].name.clone()).collect();
    for (label, list) in [(t!("print-proficiencies"), proficiencies), (t!("print-carries"), &items)]
    {
        if !list.is_empty() {
            body.extend([Block::Rule, Block::labelled(Bullet::None, &label, &words::commas(list))]);
        }
    }
    body.extend(traits(rules, owner, person.species.as_ref()));
    body.push(Block::italic(&person.about));
    body
}

fn proficiency(rules: &Rules, person: &Person, ability: Id<Ability>) -> Proficiency {
    let training = person.training.get(ability).copied().unwrap_or(0);
    Proficiency::trained(rules, person.species.as_ref().map(Ref::id), ability, training)
}

pub fn item(rules: &Rules, id: Id<Item>) -> CardText {
    let item = &rules[id];
    let head = Head {
        name: item.name.clone(),
        kind: t!("print-item"),
        hue: Hue::Item,
        portrait: Portrait::new("", &item.icon),
        corner: Corner::Symbol("star"),
    };
    let carried = |id: &Ref<Condition>| {
        condition(rules, id, t!("print-condition-carried", condition = &rules[id.id()].name))
    };
    let mut body: Vec<Block> = item.conditions.iter().map(carried).collect();
    for (power, count) in item.abilities.iter().zip(item.full_charges()) {
        let (ability, charges) = (&rules[power.ability.id()], abilities::charges(count));
        body.push(Block::Banner(t!("print-item-power", level = power.level, charges = charges)));
        body.push(Block::named(
            Bullet::None.or_icon(&ability.icon),
            &ability.name,
            &abilities::power(rules, power),
        ));
        body.extend(explanations(rules, &[ability.effects.id(), ability.otherwise.id()]));
        body.extend(
            usize::try_from(count).ok().filter(|count| *count <= MOST_TICKS).map(Block::Ticks),
        );
    }
    if body.is_empty() {
        body.push(Block::Banner(t!("print-item-no-power")));
    }
    if !item.about.is_empty() {
        body.extend([Block::Rule, Block::italic(&item.about)]);
    }
    CardText { head, body }
}

fn with_species(rules: &Rules, kind: String, species: Option<&Ref<Species>>) -> String {
    match species {
        Some(species) => t!("print-kind-species", kind = kind, species = &rules[species.id()].name),
        None => kind,
    }
}

/// The species' numbers are added in, as they are when a figure arrives.
fn stats(
    rules: &Rules,
    health: Option<i32>,
    defences: &Keyed<Defence, i32>,
    species: Option<&Species>,
) -> Vec<Stat> {
    let health = health.map(|own| {
        let health = own + species.map_or(0, |species| species.health);
        stat(rules, game::Stat::Health, health.clamp(1, LARGEST_NUMBER))
    });
    let defences = Id::each(&rules.defences).map(|(id, _)| {
        let own = defences.get(id).copied().unwrap_or(0);
        let added = species.and_then(|species| species.defences.get(id));
        let value = added.map_or(own, |by| (own + by).clamp(0, LARGEST_NUMBER));
        stat(rules, game::Stat::Defence(id), value)
    });
    health.into_iter().chain(defences).collect()
}

fn stat(rules: &Rules, stat: game::Stat, value: i32) -> Stat {
    Stat { name: words::stat_name(rules, stat), value: value.to_string() }
}

fn track_stat(track: &Track, own_start: Option<i32>) -> Stat {
    let start = own_start.or(track.start).unwrap_or(track.max);
    Stat { name: track.name.clone(), value: format!("{start}/{}", track.max) }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::blocks::texts;

    #[test]
    fn an_enemy_has_its_numbers_its_actions_and_its_cues() {
        let card = enemy(&fixture::rules(), Id::new(0));
        assert_eq!([card.head.name, card.head.kind], ["Rat", "Biter"]);
        assert_eq!(
            texts(&card.body),
            [
                "2 Health | 1 Armour",
                "*Bite* against Armour, range 1.",
                "*Squeak.* It uses Shout.",
                "*Shout:* One foe. Boo!",
                "*Swarm.* When the players call it, once: Roll on Holes.",
            ]
        );
    }

    #[test]
    fn a_figure_has_what_its_species_adds_and_a_hero_its_cues() {
        let rules = fixture::story();
        let rat = texts(&enemy(&rules, Id::new(0)).body);
        assert_eq!(
            rat[..2],
            ["3 Armour", "*Health:* 2 + the number of heroes, +1 for its species"]
        );
        assert_eq!(rat[5], "*Always Hide.* Armour +1.");
        assert_eq!(rat[7], "*Shriek.* When it is hit, if Noise is 2 or more: Eek!");
        let cook = texts(&hero(&rules, Id::new(0)).body);
        assert!(cook[2].starts_with("*Ear.*") && cook[2].ends_with("Read story 1, The door."));
        assert_eq!(texts(&item(&rules, Id::new(0)).body)[0], "*Its bearer is Hide.* Armour +1.");
    }

    #[test]
    fn a_hero_has_every_track_and_an_npc_only_its_own() {
        let rules = fixture::rules();
        assert_eq!(
            texts(&hero(&rules, Id::new(0)).body),
            ["5 Health | 3 Armour | 3/3 Oil", "*Carries:* Torch"]
        );
        assert_eq!(texts(&npc(&rules, &rules.npcs[0]).body), ["1 Health | 2 Armour"]);
    }

    #[test]
    fn an_item_has_a_box_for_each_charge_unless_there_are_too_many() {
        let body = item(&fixture::rules(), Id::new(0)).body;
        assert_eq!(texts(&body), ["Level 1 · 2 charges", "*Shout.* One foe. Boo!"]);
        assert_eq!(body.last(), Some(&Block::Ticks(2)));

        let rules = fixture::edited(|pack| pack["items"][0]["charges"] = json!(31));
        let body = item(&rules, Id::new(0)).body;
        assert!(!body.iter().any(|block| matches!(block, Block::Ticks(_))));
    }
}
