//! The sheet of what holds in every scene.

use design::plot::Cast;
use engine::Rules;
use engine::pack::{AfterActing, Id, Owner, Pick, Settings, Ties, Track, WhenFull};
use words::t;

use super::parts::{self, section};
use crate::studio::print::layout::blocks::{Block, Bullet};
use crate::studio::print::layout::font::Font;
use crate::studio::print::layout::sheet::SheetText;
use crate::ui::pieces::CubeView;

/// It also has the cues, encounters and tables that are on none of the sheets for `set_up`.
pub fn sheet(rules: &Rules, set_up: &[&Cast]) -> SheetText {
    let mut body = vec![Block::italic(&rules.about)];
    body.extend(section(t!("print-round"), round(&rules.settings)));
    body.extend(section(t!("print-difficulty"), difficulties(rules)));
    body.extend(section(t!("print-attacks"), attacks(rules)));
    body.extend(section(t!("print-cubes"), cubes(rules)));
    body.extend(section(t!("print-tracks"), rules.tracks.iter().map(track).collect()));
    let conditions = rules.conditions.iter().map(|condition| {
        Block::named(
            Bullet::None.or_icon(&condition.icon),
            &condition.name,
            &words::condition(rules, condition),
        )
    });
    body.extend(section(t!("print-conditions"), conditions.collect()));
    if set_up.is_empty() {
        body.extend(section(t!("print-cues"), parts::cues(rules, Owner::Pack)));
    }
    for (id, _) in Id::each(&rules.encounters) {
        if !set_up.iter().any(|cast| cast.encounters.contains(&id)) {
            body.extend(parts::encounter(rules, id));
        }
    }
    for (id, _) in Id::each(&rules.tables) {
        if !set_up.iter().any(|cast| cast.tables.contains(&id)) {
            body.extend(parts::table(rules, id));
        }
    }
    SheetText { name: rules.name.clone(), note: t!("print-reference"), body }
}

fn round(settings: &Settings) -> Vec<Block> {
    let faces: Vec<String> = settings.hero_die.iter().map(i32::to_string).collect();
    let heroes = t!(
        "print-round-heroes-text",
        moves = settings.hero_moves,
        actions = settings.hero_actions,
        faces = words::commas(&faces),
    );
    let after_acting = if settings.after_acting == AfterActing::Keep {
        t!("print-round-cube-stays")
    } else {
        t!("print-round-cube-leaves")
    };
    let enemies = [t!("print-round-enemies-text", count = settings.slots), after_acting];
    let steps = [
        (t!("print-round-start"), t!("print-round-start-text")),
        (t!("print-round-heroes"), heroes),
        (t!("print-round-enemies"), words::paragraph(enemies)),
        (t!("print-round-end"), t!("print-round-end-text")),
    ];
    (1..)
        .zip(steps)
        .map(|(number, (label, text))| Block::labelled(Bullet::Number(number), &label, &text))
        .collect()
}

/// Hidden counters are named too, since on paper the players keep them.
fn difficulties(rules: &Rules) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (id, difficulty) in Id::each(&rules.difficulties) {
        let name = if rules.default_difficulty() == Some(id) {
            t!("print-difficulty-default", difficulty = &difficulty.name)
        } else {
            t!("print-lead-label", label = &difficulty.name)
        };
        let by = |by: i32| (by != 0).then(|| words::signed(by));
        let counters = difficulty.counters.iter().map(|(counter, start)| {
            t!("print-difficulty-counter", counter = &rules[counter].name, start = *start)
        });
        let changes = [
            by(difficulty.health).map(|by| t!("print-difficulty-health", by = by)),
            by(difficulty.attack).map(|by| t!("print-difficulty-attack", by = by)),
            by(difficulty.rounds).map(|_| t!("print-difficulty-rounds")),
        ];
        let mut changes = words::paragraph(changes.into_iter().flatten().chain(counters));
        if changes.is_empty() {
            changes = t!("print-difficulty-plain");
        }
        let text = words::paragraph([difficulty.about.clone(), changes]);
        blocks.push(Block::labelled(Bullet::None, &name, &text));
    }
    blocks
}

/// How a card is read, and each role with its deck.
fn attacks(rules: &Rules) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (id, role) in Id::each(&rules.roles) {
        let deck = &rules[rules.deck_of(id)];
        let count: i32 = deck.cards.iter().map(|card| card.copies).sum();
        let deck = t!("print-role-deck", deck = &deck.name, count = count);
        let text = words::paragraph([deck, role.about.clone()]);
        blocks.push(Block::named(Bullet::Symbol("decks"), &role.name, &text));
    }
    let mut all = rules.roles.iter().flat_map(|role| &role.attacks);
    let picks = all.any(|attack| attack.pick != Pick::Rate).then(|| t!("print-attacks-pick"));
    let ties = match rules.settings.ties {
        Ties::Attacker => t!("print-attacks-tie-hits"),
        Ties::Defender => t!("print-attacks-tie-misses"),
    };
    if !blocks.is_empty() {
        let text = words::paragraph([ties, t!("print-attacks-margin")].into_iter().chain(picks));
        blocks.insert(0, Block::Prose(Font::Plain, text));
    }
    blocks
}

fn cubes(rules: &Rules) -> Vec<Block> {
    let entries = Id::each(&rules.cubes).map(|(id, cube)| {
        let bullet = Bullet::Cubes(vec![CubeView::of(rules, Some(id))]);
        Block::labelled(bullet, &cube.name, &cube.feeling)
    });
    let when_full = match rules.settings.when_full {
        WhenFull::Push => t!("print-cubes-push"),
        WhenFull::Ignore => t!("print-cubes-lost"),
    };
    entries.chain([Block::Prose(Font::Plain, when_full)]).collect()
}

fn track(Track { name, max, refill, .. }: &Track) -> Block {
    let text = if *refill > 0 {
        t!("print-track-refills", track = name, max = *max, count = *refill)
    } else {
        t!("print-track", track = name, max = *max)
    };
    Block::highlighting(Bullet::None, name, &text)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::blocks::texts;

    #[test]
    fn the_round_follows_the_settings() {
        let rules = fixture::edited(|pack| {
            pack["rules"] = json!({ "hero_moves": 2, "hero_actions": 1, "hero_die": [0, 1, 3] });
        });
        assert_eq!(
            texts(&round(&rules.settings))[1],
            "*Heroes.* Each moves up to 2 links and takes 1 action. Their die shows 0, 1, 3."
        );
    }

    #[test]
    fn each_difficulty_says_all_that_it_changes() {
        assert_eq!(
            texts(&difficulties(&fixture::story())),
            [
                "*Fair (the usual):* Nothing changes.",
                "*Hard:* Every enemy’s health +1, to at least 1. \
                 Each set-up sheet gives its last round. Noise starts at 3.",
            ]
        );
    }

    #[test]
    fn a_table_is_here_only_if_no_set_up_sheet_has_it() {
        let rules = fixture::rules();
        let alone = texts(&sheet(&rules, &[]).body);
        assert!(alone.contains(&"Table: Holes".to_owned()));
        let with_set_up = texts(&sheet(&rules, &[&Cast::of(&rules, Id::new(0))]).body);
        assert_eq!(with_set_up.last().unwrap(), "*Oil* runs from 0 to 3, and regains 1 a round.");
    }
}
