//! The shapes of roles, enemies, heroes, NPCs and species.

use engine::pack::{LARGEST_NUMBER, MOST_CARDS};
use words::message;

use super::common::{
    ABOUT, ANY_NUMBER, AREA, CONDITIONS, ICON, NAME, OF_ABILITY, PICTURE, RANGE, RATING, SIGHT,
    SLOTS, at_least, id, may, need, word,
};
use super::effects::{CUES, effects};
use super::noun::Noun;
use super::types::Shape::{Amount, Flag, Keyed, List, Name, Number, Record, Ref, Union};
use super::types::{Field, Kind, Shape};

const OF_SPECIES: Field = may("species", message!("form-species"), Ref(Kind::Species))
    .unless(message!("form-species-absent"));
const DEFENCES: Field =
    may("defences", message!("form-defences"), Keyed(Kind::Defence, &at_least(0)))
        .help(message!("form-defences-help"));

static ATTACK: Shape = Record(&[
    id(Kind::Attack),
    NAME,
    need("against", message!("form-attack-against"), Ref(Kind::Defence)),
    may(
        "targets",
        message!("form-attack-targets"),
        Union(&[
            word("heroes", message!("form-attack-targets-heroes")),
            word("npcs", message!("form-attack-targets-npcs")),
            word("both", message!("form-attack-targets-both")),
        ]),
    )
    .or("\"heroes\""),
    may(
        "pick",
        message!("form-attack-pick"),
        Union(&[
            word("rate", message!("form-attack-pick-rate")),
            word("nearest", message!("form-attack-pick-nearest")),
            word("farthest", message!("form-attack-pick-farthest")),
            word("weakest", message!("form-attack-pick-weakest")),
            word("most_hurt", message!("form-attack-pick-most-hurt")),
        ]),
    )
    .or("\"rate\"")
    .since(2),
    RANGE,
    SIGHT,
    AREA,
    effects("hit", message!("form-attack-hit")),
    effects("miss", message!("form-attack-miss")),
]);

static CARD: Shape = Record(&[
    need("numbers", message!("form-card-numbers"), List(&ANY_NUMBER, Noun("number"))),
    may("copies", message!("form-card-copies"), Number(1, MOST_CARDS)).or("1"),
    may("name", message!("form-card-name"), Name),
    may("reshuffle", message!("form-card-reshuffle"), Flag),
    may(
        "instead",
        message!("form-card-instead"),
        List(
            &Record(&[
                need("attack", message!("form-card-instead-attack"), Ref(Kind::Attack)),
                effects("hit", message!("form-card-instead-hit"))
                    .unless(message!("form-card-instead-hit-absent")),
                effects("miss", message!("form-card-instead-miss"))
                    .unless(message!("form-card-instead-miss-absent")),
            ]),
            Noun("replacement"),
        ),
    ),
]);

pub(super) static ROLE: Shape = Record(&[
    id(Kind::Role),
    NAME,
    ABOUT,
    need("attacks", message!("form-role-attacks"), List(&ATTACK, Noun("attack")))
        .help(message!("form-role-attacks-help")),
    may("deck", message!("form-role-deck"), Ref(Kind::Role))
        .unless(message!("form-role-deck-absent"))
        .rare(),
    may("cards", message!("form-role-cards"), List(&CARD, Noun("card"))),
    may("actions", message!("form-enemy-actions"), Keyed(Kind::Cube, &ACTION))
        .help(message!("form-role-actions-help"))
        .since(2),
    may("default", message!("form-enemy-default"), DEFAULT_ACTION)
        .unless(message!("form-role-default-absent"))
        .since(2),
]);

static ACTION: Shape = Record(&[NAME, effects("effects", message!("form-action-effects"))]);

const DEFAULT_ACTION: Shape =
    Record(&[NAME, effects("effects", message!("form-enemy-default-effects"))]);

pub(super) static ENEMY: Shape = Record(&[
    id(Kind::Enemy),
    NAME.heritable(),
    ICON,
    need("role", message!("form-enemy-role"), Ref(Kind::Role)).heritable(),
    OF_SPECIES,
    may("based_on", message!("form-enemy-based-on"), Ref(Kind::Enemy))
        .unless(message!("form-enemy-based-on-absent"))
        .since(2),
    need("health", message!("form-enemy-health"), Amount(1, LARGEST_NUMBER)).heritable(),
    DEFENCES,
    may("cubes", message!("form-enemy-cubes"), SLOTS),
    may("actions", message!("form-enemy-actions"), Keyed(Kind::Cube, &ACTION)),
    need("default", message!("form-enemy-default"), DEFAULT_ACTION).heritable(),
    CUES,
    ABOUT,
    PICTURE,
    may("tracks", message!("form-enemy-tracks"), Keyed(Kind::Track, &at_least(0)))
        .help(message!("form-enemy-tracks-help"))
        .rare(),
]);

const COLOUR: Field = may("colour", message!("form-person-colour"), Shape::Colour).since(2);
const HEALTH: Field =
    may("health", message!("form-health"), at_least(1)).unless(message!("form-health-absent"));
const TARGET_RATE: Field = may("target_rate", message!("form-target-rate"), at_least(0))
    .or("100")
    .help(message!("form-target-rate-help"));
const TRACKS: Field =
    may("tracks", message!("form-tracks-start"), Keyed(Kind::Track, &at_least(0))).rare();

pub(super) static HERO: Shape = Record(&[
    id(Kind::Hero),
    NAME,
    ICON,
    COLOUR,
    OF_SPECIES,
    HEALTH,
    TARGET_RATE,
    DEFENCES,
    may("abilities", message!("form-hero-abilities"), List(&Ref(Kind::Ability), Noun("ability"))),
    may("training", message!("form-hero-training"), Keyed(Kind::Ability, &RATING))
        .help(message!("form-hero-training-help")),
    may("items", message!("form-hero-items"), List(&Ref(Kind::Item), Noun("item"))),
    CUES.help(message!("form-hero-cues-help")).since(2),
    ABOUT,
    PICTURE,
    TRACKS,
]);

pub(super) const NPC: Shape = Record(&[
    id(Kind::Npc),
    NAME,
    ICON,
    COLOUR,
    OF_SPECIES,
    HEALTH,
    TARGET_RATE,
    DEFENCES,
    ABOUT,
    PICTURE,
    TRACKS,
]);

pub(super) static SPECIES: Shape = Record(&[
    id(Kind::Species),
    NAME,
    ABOUT,
    may("health", message!("form-species-health"), ANY_NUMBER).or("0").since(2),
    may("defences", message!("form-species-defences"), Keyed(Kind::Defence, &ANY_NUMBER)).since(2),
    may("conditions", message!("form-species-conditions"), CONDITIONS).since(2),
    CUES.help(message!("form-species-cues-help")).since(2),
    may(
        "abilities",
        message!("form-species-abilities"),
        List(
            &Record(&[
                OF_ABILITY,
                may(
                    "category",
                    message!("form-species-abilities-category"),
                    Union(&[
                        word("primary", message!("form-species-abilities-category-primary")),
                        word("secondary", message!("form-species-abilities-category-secondary")),
                        word("restricted", message!("form-species-abilities-category-restricted")),
                        word("forbidden", message!("form-species-abilities-category-forbidden")),
                    ]),
                )
                .or("\"secondary\""),
                may("bonus", message!("form-species-abilities-bonus"), RATING).or("0"),
            ]),
            Noun("ability"),
        ),
    ),
]);
