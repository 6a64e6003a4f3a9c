//! The manual's table of limits is held to the constants.

use engine::json::DEEPEST;
use engine::pack::*;

/// The numbers in some text, which may have commas between their thousands.
fn numbers(text: &str) -> Vec<usize> {
    let runs = text.split(|letter: char| !letter.is_ascii_digit() && letter != ',');
    runs.filter_map(|run| run.replace(',', "").parse().ok()).collect()
}

/// The one value of limits that the manual gives as "so many each".
fn each(limits: &[usize]) -> usize {
    assert!(limits.iter().all(|limit| *limit == limits[0]), "{limits:?}");
    limits[0]
}

#[test]
fn the_manual_states_each_limit_as_the_checks_have_it() {
    let size = |limit: i32| limit as usize;
    let expected: &[(&str, &[usize])] = &[
        ("File", &[LARGEST_FILE / 1_000_000]),
        ("Id", &[LONGEST_NAME]),
        ("Text", &[LONGEST_TEXT]),
        ("Picture", &[LONGEST_PICTURE, LONGEST_PICTURE * 3 / 4 / 1000]),
        ("Lists and objects", &[DEEPEST]),
        ("Faults", &[MOST_FAULTS]),
        ("Number", &[size(LARGEST_NUMBER), 0]),
        (
            "An effect's `count`",
            &[1, size(MOST_SLOTS), 1, size(LAST_SECTION), 0, size(LAST_SECTION)],
        ),
        ("Cubes", &[MOST_CUBES, MOST_DEFENCES, MOST_TRACKS]),
        ("Roles", &[MOST_ROLES, MOST_ATTACKS, size(MOST_CARDS)]),
        ("Enemy cards", &[MOST_ENEMY_CARDS]),
        (
            "Species",
            &[
                each(&[MOST_SPECIES, MOST_HERO_CARDS, MOST_NPC_CARDS, MOST_SCENES]),
                MOST_NPCS_IN_SCENE,
            ],
        ),
        ("Conditions", &[each(&[MOST_CONDITIONS, MOST_EPISODES]), MOST_CUES]),
        ("Abilities, tables", &[each(&[MOST_ABILITIES, MOST_TABLES, MOST_ENCOUNTERS]), MOST_ITEMS]),
        ("Rows", &[MOST_ROWS, MOST_OPTIONS]),
        ("Abilities of an item", &[MOST_ITEM_ABILITIES, MOST_STARTING_ITEMS, MOST_CARRIED]),
        ("Counters", &[MOST_COUNTERS, MOST_PASSAGES, MOST_PASSAGE_OPTIONS, MOST_DIFFICULTIES]),
        ("Provisos", &[DEEPEST_PROVISO]),
        ("A scene's branches", &[MOST_BRANCHES, MOST_LISTED_ENEMIES]),
        ("All that enemies inherit", &[LARGEST_FLATTENED / 1_000_000]),
        ("Level", &[size(HIGHEST_LEVEL), size(HIGHEST_RATING)]),
        ("Section numbers", &[1, size(LAST_SECTION), size(LARGEST_CAPACITY), size(LAST_CELL)]),
        ("Enemies on the board", &[size(LARGEST_BOARD), size(FEWEST_SLOTS), size(MOST_SLOTS)]),
        (
            "Heroes in a party",
            &[MOST_HEROES, size(MOST_HERO_MOVES), size(MOST_HERO_ACTIONS), MOST_DIE_FACES],
        ),
    ];
    let manual = include_str!("../../docs/reference/packs.md");
    let (_, section) = manual.split_once("## Limits").unwrap();
    let rows: Vec<_> = section.lines().filter_map(|line| line.strip_prefix("| ")).skip(1).collect();
    assert_eq!(rows.len(), expected.len());
    for (row, (what, limits)) in rows.into_iter().zip(expected) {
        assert!(row.starts_with(what), "{row}");
        assert_eq!(numbers(row), *limits, "{row}");
    }
}
