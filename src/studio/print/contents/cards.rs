//! The cards of enemies, heroes, NPCs and items.

use engine::Rules;
use engine::game;
use engine::pack::{
    Ability, Action, Cube, Defence, Effect, Enemy, Id, Item, Keyed, Owner, Person, Ref, Species,
    Track,
};
use engine::rules::talents::Proficiency;
use words::{abilities, t};

use super::passages::{self, explanations};
use crate::studio::print::layout::blocks::{Block, Bullet, Stat};
use crate::studio::print::layout::card::{CardText, Head};
use crate::studio::print::layout::piece::Hue;
use crate::ui::pieces::CubeView;

/// More boxes than this would be too many to count.
const MOST_TICKS: usize = 30;

pub fn enemy(rules: &Rules, id: Id<Enemy>) -> CardText {
    let enemy = &rules[id];
    let head = Head {
        name: enemy.name.clone(),
        kind: with_species(rules, rules[enemy.role.id()].name.clone(), enemy.species.as_ref()),
        hue: Hue::Role(enemy.role.id().index()),
        picture: enemy.picture.clone(),
        symbol: None,
    };
    let mut stats = stats(rules, Some(enemy.health.base) /* TODO */, &enemy.defences);
    stats.extend(enemy.tracks.iter().map(|(id, start)| track_stat(&rules[id], Some(*start))));
    let mut body = vec![Block::Stats(stats), Block::Slots(passages::slots(rules, &enemy.cubes))];
    for (cube, _) in Id::each(&rules.cubes) {
        if let Some(listed) = enemy.actions.get(cube) {
            body.extend(action(rules, Some(cube), listed));
        }
    }
    body.extend(action(rules, None, &enemy.default));
    let cues = passages::cues(rules, Owner::Enemy(id));
    if !cues.is_empty() {
        body.push(Block::Rule);
        body.extend(cues);
    }
    body.push(Block::italic(&enemy.about));
    CardText { head, body }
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

pub fn hero(rules: &Rules, hero: &Person) -> CardText {
    let head = person_head(rules, hero, t!("print-hero"), Hue::Plain);
    let tracks = Id::each(&rules.tracks)
        .map(|(id, track)| track_stat(track, hero.tracks.get(id).copied()))
        .collect();
    let proficiencies: Vec<String> = Id::each(&rules.abilities)
        .map(|(id, ability)| (&ability.name, proficiency(rules, hero, id).value()))
        .filter(|(_, value)| *value > 0)
        .map(|(name, value)| t!("print-proficiency", ability = name, value = value))
        .collect();
    CardText { head, body: person_body(rules, hero, tracks, &proficiencies) }
}

/// Unlike a hero, an NPC has only the tracks that it lists, and attempts no encounters.
pub fn npc(rules: &Rules, npc: &Person) -> CardText {
    let head = person_head(rules, npc, t!("print-npc"), Hue::Npc);
    let tracks = Id::each(&rules.tracks)
        .filter_map(|(id, track)| Some(track_stat(track, Some(*npc.tracks.get(id)?))))
        .collect();
    CardText { head, body: person_body(rules, npc, tracks, &[]) }
}

fn person_head(rules: &Rules, person: &Person, kind: String, hue: Hue) -> Head {
    Head {
        name: person.name.clone(),
        kind: with_species(rules, kind, person.species.as_ref()),
        hue,
        picture: person.picture.clone(),
        symbol: Some("party"),
    }
}

fn person_body(
    rules: &Rules,
    person: &Person,
    tracks: Vec<Stat>,
    proficiencies: &[String],
) -> Vec<Block> {
    let mut stats = stats(rules, person.health, &person.defences);
    stats.extend(tracks);
    if person.target_rate != Person::usual_target_rate() {
        stats.push(stat(rules, game::Stat::TargetRate, person.target_rate));
    }
    let mut body = vec![Block::Stats(stats)];
    for id in person.abilities.iter().map(Ref::id) {
        let (ability, level) = (&rules[id], proficiency(rules, person, id).level());
        let text = abilities::ability(rules, ability, Some(level));
        body.push(Block::named(Bullet::Symbol("die"), &ability.name, &text));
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
        picture: String::new(),
        symbol: Some("star"),
    };
    let mut body = Vec::new();
    for (power, count) in item.abilities.iter().zip(item.full_charges()) {
        let (ability, charges) = (&rules[power.ability.id()], abilities::charges(count));
        body.push(Block::Banner(t!("print-item-power", level = power.level, charges = charges)));
        body.push(Block::named(Bullet::None, &ability.name, &abilities::power(rules, power)));
        body.extend(explanations(rules, &[ability.effects.id(), ability.otherwise.id()]));
        body.extend(
            usize::try_from(count).ok().filter(|count| *count <= MOST_TICKS).map(Block::Ticks),
        );
    }
    if item.abilities.is_empty() {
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

fn stats(rules: &Rules, health: Option<i32>, defences: &Keyed<Defence, i32>) -> Vec<Stat> {
    let health = health.map(|health| stat(rules, game::Stat::Health, health));
    let defences = Id::each(&rules.defences).map(|(id, _)| {
        stat(rules, game::Stat::Defence(id), defences.get(id).copied().unwrap_or(0))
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
    fn a_hero_has_every_track_and_an_npc_only_its_own() {
        let rules = fixture::rules();
        assert_eq!(
            texts(&hero(&rules, &rules.heroes[0]).body),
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
