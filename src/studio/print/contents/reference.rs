//! The sheet of what holds in every scene.

use engine::Rules;
use engine::pack::{AfterActing, Id, Owner, Settings, Track, WhenFull};
use words::t;

use super::cast::Cast;
use super::passages::{self, section};
use crate::studio::print::layout::blocks::{Block, Bullet};
use crate::studio::print::layout::font::Font;
use crate::studio::print::layout::sheet::SheetText;
use crate::ui::pieces::CubeView;

/// It also has the cues, encounters and tables that are on none of the sheets for `set_up`.
pub fn sheet(rules: &Rules, set_up: &[Cast]) -> SheetText {
    let mut body = vec![Block::italic(&rules.about)];
    body.extend(section(t!("print-round"), round(&rules.settings)));
    body.extend(section(t!("print-cubes"), cubes(rules)));
    body.extend(section(t!("print-tracks"), rules.tracks.iter().map(track).collect()));
    let conditions = rules.conditions.iter().map(|condition| {
        Block::named(Bullet::None, &condition.name, &words::condition(rules, condition))
    });
    body.extend(section(t!("print-conditions"), conditions.collect()));
    if set_up.is_empty() {
        body.extend(section(t!("print-cues"), passages::cues(rules, Owner::Pack)));
    }
    for (id, _) in Id::each(&rules.encounters) {
        if !set_up.iter().any(|cast| cast.encounters.contains(&id)) {
            body.extend(passages::encounter(rules, id));
        }
    }
    for (id, _) in Id::each(&rules.tables) {
        if !set_up.iter().any(|cast| cast.tables.contains(&id)) {
            body.extend(passages::table(rules, id));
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
    fn a_table_is_here_only_if_no_set_up_sheet_has_it() {
        let rules = fixture::rules();
        let alone = texts(&sheet(&rules, &[]).body);
        assert!(alone.contains(&"Table: Holes".to_owned()));
        let with_set_up = texts(&sheet(&rules, &[Cast::of(&rules, Id::new(0))]).body);
        assert_eq!(with_set_up.last().unwrap(), "*Oil* runs from 0 to 3, and regains 1 a round.");
    }
}
