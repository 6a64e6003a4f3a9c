//! The cards of enemies, heroes, NPCs and items.

use engine::Rules;
use engine::pack::{
    Action, Cube, Defence, Enemy, Id, Item, Keyed, Owner, Person, Ref, Species, Track,
};
use engine::rules::talents::Proficiency;
use words::abilities;

use super::draw::hue;
use super::flow::{Bullet, Flow};
use super::frame::{Head, cards};
use super::lettering::Font;
use super::passages::{self, explain};
use crate::web::markup::El;

fn kind(rules: &Rules, species: Option<&Ref<Species>>, what: &str) -> String {
    species.map_or(what.to_owned(), |species| format!("{what} · {}", rules[species.id()].name))
}

fn stats<'a>(
    rules: &'a Rules,
    health: Option<i32>,
    defences: &Keyed<Defence, i32>,
) -> Vec<(&'a str, String)> {
    let defences = Id::each(&rules.defences)
        .map(|(id, it)| (it.name.as_str(), defences.get(id).copied().unwrap_or(0)));
    let all = health.map(|health| ("Health", health)).into_iter().chain(defences);
    all.map(|(name, value)| (name, value.to_string())).collect()
}

fn track(track: &Track, start: Option<i32>) -> (&str, String) {
    (&track.name, format!("{}/{}", start.or(track.start).unwrap_or(track.max), track.max))
}

fn action(flow: &mut Flow, cube: Option<Id<Cube>>, action: &Action) {
    let words = words::effects(flow.rules, action.effects.id());
    flow.entry(Bullet::Cubes(&[cube]), &action.name, &words);
    explain(flow, &[action.effects.id()]);
}

pub fn enemy(rules: &Rules, id: Id<Enemy>) -> Vec<El> {
    let enemy = &rules[id];
    let kind = kind(rules, enemy.species.as_ref(), &rules[enemy.role.id()].name);
    let hue = hue(enemy.role.id().index());
    let head =
        Head { name: &enemy.name, kind: &kind, hue: &hue, picture: &enemy.picture, symbol: None };
    let mut stats = stats(rules, Some(enemy.health), &enemy.defences);
    stats.extend(enemy.tracks.iter().map(|(id, start)| track(&rules[id], Some(*start))));
    cards(rules, head, &|flow| {
        flow.stats(&stats);
        flow.slots(&passages::slots(rules, &enemy.cubes));
        for (cube, _) in Id::each(&rules.cubes) {
            if let Some(listed) = enemy.actions.get(cube) {
                action(flow, Some(cube), listed);
            }
        }
        action(flow, None, &enemy.default);
        if passages::has_cues(rules, Owner::Enemy(id)) {
            flow.rule();
            passages::cues(flow, Owner::Enemy(id));
        }
        flow.prose(Font::Italic, &enemy.about);
    })
}

pub fn person(rules: &Rules, person: &Person, is_hero: bool) -> Vec<El> {
    let (what, hue) = if is_hero { ("Hero", "p-hero") } else { ("NPC", "p-npc") };
    let kind = kind(rules, person.species.as_ref(), what);
    let head = Head {
        name: &person.name,
        kind: &kind,
        hue,
        picture: &person.picture,
        symbol: Some("party"),
    };
    let mut stats = stats(rules, person.health, &person.defences);
    let tracks = Id::each(&rules.tracks).map(|(id, it)| (it, person.tracks.get(id).copied()));
    stats
        .extend(tracks.filter(|(_, own)| is_hero || own.is_some()).map(|(it, own)| track(it, own)));
    if person.target_rate != Person::usual_target_rate() {
        stats.push(("Target rate", person.target_rate.to_string()));
    }
    let proficiency = |ability| {
        let training = person.training.get(ability).copied().unwrap_or(0);
        Proficiency::trained(rules, person.species.as_ref().map(Ref::id), ability, training)
    };
    let skills = Id::each(&rules.abilities).map(|(id, it)| (&it.name, proficiency(id).value()));
    let skills = skills.filter(|(_, value)| is_hero && *value > 0);
    let skills: Vec<String> = skills.map(|(name, value)| format!("{name} {value}")).collect();
    let items: Vec<String> = person.items.iter().map(|it| rules[it.id()].name.clone()).collect();
    cards(rules, head, &|flow| {
        flow.stats(&stats);
        for id in person.abilities.iter().map(Ref::id) {
            let ability = &rules[id];
            let words = abilities::ability(rules, ability, Some(proficiency(id).level()));
            flow.entry(Bullet::Symbol("die"), &ability.name, &words);
            explain(flow, &[ability.effects.id(), ability.otherwise.id()]);
        }
        for (lead, list) in [("Proficiency:", &skills), ("Carries:", &items)] {
            if !list.is_empty() {
                flow.rule();
                flow.entry(Bullet::None, lead, &list.join(", "));
            }
        }
        flow.prose(Font::Italic, &person.about);
    })
}

pub fn item(rules: &Rules, id: Id<Item>) -> Vec<El> {
    let item = &rules[id];
    let head =
        Head { name: &item.name, kind: "Item", hue: "p-item", picture: "", symbol: Some("star") };
    cards(rules, head, &|flow| {
        for (power, charges) in item.abilities.iter().zip(item.full_charges()) {
            let ability = &rules[power.ability.id()];
            flow.banner(&format!("Level {} · {}", power.level, abilities::charges(charges)));
            flow.entry(Bullet::None, &ability.name, &abilities::power(rules, power));
            explain(flow, &[ability.effects.id(), ability.otherwise.id()]);
            flow.ticks(charges);
        }
        if item.abilities.is_empty() {
            flow.banner("Nothing happens.");
        }
        if !item.about.is_empty() {
            flow.rule();
            flow.prose(Font::Italic, &item.about);
        }
    })
}
