//! The shapes of effects and cues.

use engine::pack::{
    Effect, HIGHEST_LEVEL, HIGHEST_RATING, LARGEST_NUMBER, LAST_SECTION, MOST_SLOTS,
};
use words::{Message, message};

use super::common::{
    ANY_AMOUNT, COUNTER, LINK, MIN_HEROES, NAME, ONLY_IF, SECTION, SLOTS, at_least, id, may, need,
    with, word,
};
use super::noun::Noun;
use super::types::Shape::{Amount, Gauge, List, Number, Proviso, Record, Ref, Tagged, Text, Union};
use super::types::{Field, Kind, Shape};

pub(super) const fn effects(key: &'static str, label: Message) -> Field {
    may(key, label, List(&EFFECT, Noun("effect")))
}

pub(super) const WHO: Shape = Union(&[
    word("self", message!("form-who-self")),
    word("target", message!("form-who-target")),
    word("others", message!("form-who-others")),
    word("enemies", message!("form-who-enemies")),
    word("heroes", message!("form-who-heroes")),
    word("npcs", message!("form-who-npcs")),
    word("here", message!("form-who-here")),
    with("role", message!("form-who-role"), Ref(Kind::Role)),
    with("enemy", message!("form-who-enemy"), Ref(Kind::Enemy)).since(2),
    with("hero", message!("form-who-hero"), Ref(Kind::Hero)).since(2),
    with("species", message!("form-who-species"), Ref(Kind::Species)).since(2),
    with("section", message!("form-who-section"), SECTION),
]);
const TO_SELF: Field = may("to", message!("form-to"), WHO).or("\"self\"");
const TO_TARGET: Field = may("to", message!("form-to"), WHO).or("\"target\"");
const DESTINATION: Shape = Union(&[
    word("hero", message!("form-destination-hero")),
    word("npc", message!("form-destination-npc")),
    word("enemy", message!("form-destination-enemy")),
    word("target", message!("form-destination-target")),
    word("objective", message!("form-destination-objective")),
    with("section", message!("form-destination-section"), SECTION),
]);
const COUNT: Field = may("count", message!("form-count"), Amount(1, MOST_SLOTS)).or("1");
const STEPS: Field = may("steps", message!("form-steps"), Amount(1, LAST_SECTION)).or("1");
const ROUNDS: Field = may("rounds", message!("form-rounds"), Amount(1, LARGEST_NUMBER));
const CONDITION: Field = need("condition", message!("form-condition"), Ref(Kind::Condition));
pub(super) const LEVEL: Shape = Number(1, HIGHEST_LEVEL);
pub(super) const OUTCOME: Shape = Union(&[
    word("won", message!("form-effect-end-scene-outcome-won")),
    word("lost", message!("form-effect-end-scene-outcome-lost")),
    word("over", message!("form-effect-end-scene-outcome-over")),
]);

static OPTION: Shape = Record(&[
    NAME,
    need("rating", message!("form-option-rating"), Number(1, HIGHEST_RATING))
        .help(message!("form-option-rating-help")),
    may("when", message!("form-option-when"), Proviso).unless(message!("form-option-when-absent")),
    effects("effects", message!("form-option-effects")),
]);

/// The forms of the effects. The match does not compile until each variant of [`Effect`] has one.
macro_rules! effect_forms {
    ($($variant:ident => $form:expr,)*) => {{
        const _: fn(&Effect) = |effect| match effect {
            $(Effect::$variant { .. } => (),)*
        };
        Tagged(&[$($form),*])
    }};
}

/// Any one effect.
pub static EFFECT: Shape = effect_forms! {
    Say => with(
        "say",
        message!("form-effect-say"),
        Record(&[need("text", message!("form-effect-say-text"), Text)
            .help(message!("form-effect-say-text-help"))]),
    ),
    Attack => with(
        "attack",
        message!("form-effect-attack"),
        Record(&[
            need("attack", message!("form-effect-attack-attack"), Ref(Kind::Attack)),
            may("modifier", message!("form-effect-attack-modifier"), ANY_AMOUNT).or("0"),
        ]),
    ),
    AddCube => with(
        "add_cube",
        message!("form-effect-add-cube"),
        Record(&[
            need("cube", message!("form-effect-add-cube-cube"), Ref(Kind::Cube)),
            COUNT,
            TO_SELF,
        ]),
    ),
    RemoveCube => with(
        "remove_cube",
        message!("form-effect-remove-cube"),
        Record(&[
            may("cube", message!("form-effect-remove-cube-cube"), Ref(Kind::Cube))
                .unless(message!("form-effect-remove-cube-cube-absent")),
            COUNT,
            TO_SELF,
        ]),
    ),
    Change => with(
        "change",
        message!("form-effect-change"),
        Record(&[
            need("track", message!("form-effect-change-track"), Gauge),
            need("by", message!("form-effect-change-by"), ANY_AMOUNT),
            TO_TARGET,
        ]),
    ),
    GiveCondition => with(
        "give_condition",
        message!("form-effect-give-condition"),
        Record(&[
            CONDITION,
            ROUNDS.unless(message!("form-effect-give-condition-rounds-absent")),
            TO_TARGET,
        ]),
    ),
    LiftCondition => with("lift_condition", message!("form-effect-lift-condition"), Record(&[CONDITION, TO_SELF])),
    Move => with(
        "move",
        message!("form-effect-move"),
        Record(&[
            may("toward", message!("form-effect-move-toward"), DESTINATION)
                .unless(message!("form-effect-move-toward-absent")),
            may("away", message!("form-effect-move-away"), DESTINATION)
                .unless(message!("form-effect-move-away-absent")),
            STEPS,
            may("within", message!("form-effect-move-within"), Number(0, LAST_SECTION)).or("0"),
            TO_SELF,
        ]),
    ),
    Push => with("push", message!("form-effect-push"), Record(&[STEPS, TO_TARGET])),
    Pull => with("pull", message!("form-effect-pull"), Record(&[STEPS, TO_TARGET])),
    Place => with(
        "place",
        message!("form-effect-place"),
        Record(&[need("section", message!("form-effect-place-section"), SECTION), TO_TARGET]),
    ),
    Block => with(
        "block",
        message!("form-effect-block"),
        Record(&[
            may("link", message!("form-effect-block-link"), LINK)
                .unless(message!("form-effect-block-link-absent")),
            ROUNDS.unless(message!("form-effect-block-rounds-absent")),
            may("encounter", message!("form-effect-block-encounter"), Ref(Kind::Encounter))
                .unless(message!("form-effect-block-encounter-absent")),
        ]),
    ),
    Open => with(
        "open",
        message!("form-effect-open"),
        Record(&[may("link", message!("form-effect-open-link"), LINK)
            .unless(message!("form-effect-open-link-absent"))]),
    ),
    Spawn => with(
        "spawn",
        message!("form-effect-spawn"),
        Record(&[
            need("enemy", message!("form-effect-spawn-enemy"), Ref(Kind::Enemy)),
            may("section", message!("form-effect-spawn-section"), SECTION)
                .unless(message!("form-effect-spawn-section-absent")),
            may("cubes", message!("form-effect-spawn-cubes"), SLOTS)
                .unless(message!("form-effect-spawn-cubes-absent")),
            MIN_HEROES,
        ]),
    ),
    Remove => with("remove", message!("form-effect-remove"), Record(&[TO_SELF])),
    GiveItem => with(
        "give_item",
        message!("form-effect-give-item"),
        Record(&[need("item", message!("form-effect-give-item-item"), Ref(Kind::Item)), TO_TARGET]),
    ),
    UseAbility => with(
        "use_ability",
        message!("form-effect-use-ability"),
        Record(&[
            need("ability", message!("form-effect-use-ability-ability"), Ref(Kind::Ability)),
            may("level", message!("form-effect-use-ability-level"), LEVEL)
                .unless(message!("form-effect-use-ability-level-absent")),
        ]),
    ),
    RollTable => with(
        "roll_table",
        message!("form-effect-roll-table"),
        Record(&[need("table", message!("form-effect-roll-table-table"), Ref(Kind::Table))]),
    ),
    Pattern => with(
        "pattern",
        message!("form-effect-pattern"),
        Record(&[need(
            "options",
            message!("form-effect-pattern-options"),
            List(&OPTION, Noun("option")),
        )]),
    ),
    StartEncounter => with(
        "start_encounter",
        message!("form-effect-start-encounter"),
        Record(&[
            need(
                "encounter",
                message!("form-effect-start-encounter-encounter"),
                Ref(Kind::Encounter),
            ),
            may("section", message!("form-effect-start-encounter-section"), SECTION)
                .unless(message!("form-effect-start-encounter-section-absent")),
        ]),
    ),
    RaiseCue => with(
        "raise_cue",
        message!("form-effect-raise-cue"),
        Record(&[need("cue", message!("form-effect-raise-cue-cue"), Ref(Kind::Cue))]),
    ),
    EndScene => with(
        "end_scene",
        message!("form-effect-end-scene"),
        Record(&[need("outcome", message!("form-effect-end-scene-outcome"), OUTCOME)]),
    ),
    Tell => with(
        "tell",
        message!("form-effect-tell"),
        Record(&[need("passage", message!("form-effect-tell-passage"), Ref(Kind::Passage))]),
    )
    .since(2),
    Count => with(
        "count",
        message!("form-effect-count"),
        Record(&[
            COUNTER,
            may("by", message!("form-effect-count-by"), ANY_AMOUNT)
                .unless(message!("form-number-absent")),
            may("set", message!("form-effect-count-set"), Amount(0, LARGEST_NUMBER))
                .unless(message!("form-number-absent")),
        ]),
    )
    .since(2),
    If => with(
        "if",
        message!("form-effect-if"),
        Record(&[
            need("when", message!("form-effect-if-when"), Proviso),
            effects("then", message!("form-effect-if-then")),
            effects("else", message!("form-effect-if-else")),
        ]),
    )
    .since(2),
    Join => with(
        "join",
        message!("form-effect-join"),
        Record(&[
            need("npc", message!("form-effect-join-npc"), Ref(Kind::Npc)),
            may("section", message!("form-effect-join-section"), SECTION)
                .unless(message!("form-effect-join-section-absent")),
        ]),
    )
    .since(2),
};

const TRIGGER: Shape = Union(&[
    word("button", message!("form-trigger-button")),
    word("hit", message!("form-trigger-hit")),
    word("defeated", message!("form-trigger-defeated")),
    word("ally_defeated", message!("form-trigger-ally-defeated")),
    word("attack_hits", message!("form-trigger-attack-hits")),
    word("attack_misses", message!("form-trigger-attack-misses")),
    word("move_blocked", message!("form-trigger-move-blocked")),
    with("round", message!("form-trigger-round"), at_least(1)),
    with("every", message!("form-trigger-every"), at_least(1)),
    with("enters", message!("form-trigger-enters"), SECTION),
    with(
        "reaches",
        message!("form-trigger-reaches"),
        Record(&[COUNTER, need("value", message!("form-trigger-reaches-value"), at_least(1))]),
    )
    .since(2),
    word("raised", message!("form-trigger-raised")),
]);

static CUE: Shape = Record(&[
    id(Kind::Cue),
    NAME,
    need("when", message!("form-cue-when"), TRIGGER),
    ONLY_IF,
    may("once", message!("form-cue-once"), Shape::Flag),
    effects("effects", message!("form-cue-effects")),
]);

pub(super) const CUES: Field =
    may("cues", message!("form-cues"), List(&CUE, Noun("cue"))).help(message!("form-cues-help"));
