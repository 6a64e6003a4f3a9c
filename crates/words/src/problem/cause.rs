//! The message for each cause.

use engine::json::DEEPEST;
use engine::pack::{
    DEEPEST_PROVISO, FORMAT, LARGEST_FILE, LARGEST_FLATTENED, LAST_SECTION, LONGEST_NAME,
    LONGEST_PICTURE, LONGEST_TEXT, MOST_CARDS, MOST_CUES, MOST_DIE_FACES, MOST_ITEM_ABILITIES,
    MOST_NPCS_IN_SCENE, MOST_OPTIONS, MOST_ROWS, MOST_STARTING_ITEMS,
};
use engine::problem::Cause;

use super::details::{grouped, mismatch, no_such, not_json};
use crate::t;

pub(super) fn text(cause: &Cause) -> String {
    match cause {
        Cause::EmptyFile => t!("problem-empty-file"),
        Cause::EndsTooSoon => t!("problem-ends-too-soon"),
        Cause::TooDeep => t!("problem-too-deep", most = DEEPEST),
        Cause::NotJson { found, syntax } => not_json(found, *syntax),
        Cause::Mismatch { expected, found } => mismatch(expected, found),
        Cause::MissingField { field } => t!("problem-missing-field", field = field.as_str()),
        Cause::RepeatedField { field } => t!("problem-repeated-field", field = field.as_str()),
        Cause::Unknown { noun, word, nearest } => no_such(*noun, word, nearest),
        Cause::FileTooLarge => t!("problem-file-too-large", megabytes = LARGEST_FILE / 1_000_000),
        Cause::NotAPack => t!("problem-not-a-pack"),
        Cause::NewerPack => t!("problem-newer-pack"),
        Cause::WrongFormat => t!("problem-wrong-format", format = FORMAT),
        Cause::DieFaces => t!("problem-die-faces", most = MOST_DIE_FACES),
        Cause::TooManyCues => t!("problem-too-many-cues", most = grouped(MOST_CUES)),
        Cause::TooMany { most } => t!("problem-too-many", most = *most),
        Cause::BadId => t!("problem-bad-id", most = LONGEST_NAME),
        Cause::BadLanguage => t!("problem-bad-language"),
        Cause::SameLanguage { tag } => t!("problem-same-language", tag = tag.as_str()),
        Cause::IdTaken { id, index } => t!("problem-id-taken", id = id.as_str(), index = *index),
        Cause::ListedTwice { id } => t!("problem-listed-twice", id = id.as_str()),
        Cause::Repeated => t!("problem-repeated"),
        Cause::EmptyName => t!("problem-empty-name"),
        Cause::NameTooLong => t!("problem-name-too-long", most = LONGEST_NAME),
        Cause::TextTooLong => t!("problem-text-too-long", most = grouped(LONGEST_TEXT)),
        Cause::LineBreak => t!("problem-line-break"),
        Cause::Tab => t!("problem-tab"),
        Cause::ControlCharacter => t!("problem-control-character"),
        Cause::OutOfRange { number, least, most } => {
            t!("problem-out-of-range", number = *number, least = *least, most = *most)
        }
        Cause::BadColour => t!("problem-bad-colour"),
        Cause::BuiltInTrack => t!("problem-built-in-track"),
        Cause::TooManyCubes { cubes, slots } => {
            t!("problem-too-many-cubes", cubes = *cubes, slots = *slots)
        }
        Cause::BadIcon => t!("problem-bad-icon"),
        Cause::BadPicture => t!("problem-bad-picture"),
        Cause::PictureTooLong => t!("problem-picture-too-long", most = grouped(LONGEST_PICTURE)),
        Cause::OnlyForHeroes => t!("problem-only-for-heroes"),
        Cause::TooManyStartingItems => {
            t!("problem-too-many-starting-items", most = MOST_STARTING_ITEMS)
        }
        Cause::BasedOnItself { id } => t!("problem-based-on-itself", id = id.as_str()),
        Cause::InheritsTooMuch => {
            t!("problem-inherits-too-much", megabytes = LARGEST_FLATTENED / 1_000_000)
        }
        Cause::CountOrSet => t!("problem-count-or-set"),
        Cause::PerAndOf => t!("problem-per-and-of"),
        Cause::NoCard => t!("problem-no-card"),
        Cause::ProvisosTooDeep => t!("problem-provisos-too-deep", most = DEEPEST_PROVISO),
        Cause::NoParts => t!("problem-no-parts"),
        Cause::EndlessPassage => t!("problem-endless-passage"),
        Cause::TwoDefaults => t!("problem-two-defaults"),
        Cause::NoAttacks => t!("problem-no-attacks"),
        Cause::CardsAndDeck => t!("problem-cards-and-deck"),
        Cause::BorrowsOwnDeck => t!("problem-borrows-own-deck"),
        Cause::BorrowsBorrowedDeck => t!("problem-borrows-borrowed-deck"),
        Cause::DeckLacksNumbers => t!("problem-deck-lacks-numbers"),
        Cause::TooManyCards { cards } => {
            t!("problem-too-many-cards", cards = *cards, most = MOST_CARDS)
        }
        Cause::WrongNumberCount { numbers, attacks } => {
            t!("problem-wrong-number-count", numbers = *numbers, attacks = *attacks)
        }
        Cause::OtherwiseWithoutTest => t!("problem-otherwise-without-test"),
        Cause::TooManyItemAbilities => {
            t!("problem-too-many-item-abilities", most = MOST_ITEM_ABILITIES)
        }
        Cause::TooManyRows => t!("problem-too-many-rows", most = MOST_ROWS),
        Cause::NoAbilities => t!("problem-no-abilities"),
        Cause::NothingToSay => t!("problem-nothing-to-say"),
        Cause::OnlyEnemiesAttack => t!("problem-only-enemies-attack"),
        Cause::AmbiguousAttack => t!("problem-ambiguous-attack"),
        Cause::MoveDirection => t!("problem-move-direction"),
        Cause::OnlyHeroesCarry => t!("problem-only-heroes-carry"),
        Cause::OnlyEnemiesHoldCubes => t!("problem-only-enemies-hold-cubes"),
        Cause::NoLevel => t!("problem-no-level"),
        Cause::NoActor => t!("problem-no-actor"),
        Cause::NoTarget => t!("problem-no-target"),
        Cause::OptionCount => t!("problem-option-count", most = MOST_OPTIONS),
        Cause::SectionCount => t!("problem-section-count", most = LAST_SECTION),
        Cause::SectionNumberTaken => t!("problem-section-number-taken"),
        Cause::CellTaken => t!("problem-cell-taken"),
        Cause::SectionWithoutMap { section } => {
            t!("problem-section-without-map", section = *section)
        }
        Cause::SectionNotOnMap { section } => t!("problem-section-not-on-map", section = *section),
        Cause::SectionOutOfRange { section } => {
            t!("problem-section-out-of-range", section = *section, most = LAST_SECTION)
        }
        Cause::RepeatedLink => t!("problem-repeated-link"),
        Cause::LinkToItself => t!("problem-link-to-itself"),
        Cause::NoSuchLink { one, other } => t!("problem-no-such-link", one = *one, other = *other),
        Cause::GoalTooSmall { section, room, needed } => {
            t!("problem-goal-too-small", section = *section, room = *room, needed = *needed)
        }
        Cause::GoalTooLate => t!("problem-goal-too-late"),
        Cause::TooManyEnemies { enemies, room } => {
            t!("problem-too-many-enemies", enemies = *enemies, room = *room)
        }
        Cause::TooManyNpcs => t!("problem-too-many-npcs", most = MOST_NPCS_IN_SCENE),
        Cause::NeedsSection => t!("problem-needs-section"),
        Cause::SectionOverfull { section, room, figures } => {
            t!("problem-section-overfull", section = *section, room = *room, figures = *figures)
        }
        Cause::NoRoomForHeroes { room, party } => {
            t!("problem-no-room-for-heroes", room = *room, party = *party)
        }
        Cause::EmptyEpisode => t!("problem-empty-episode"),
        Cause::SceneInTwoPlaces => t!("problem-scene-in-two-places"),
        Cause::PartMissing => t!("problem-part-missing"),
        Cause::PartChanged => t!("problem-part-changed"),
        Cause::PartNotPacked => t!("problem-part-not-packed"),
        Cause::PartLength => t!("problem-part-length"),
        Cause::GameTooLong => t!("problem-game-too-long"),
        Cause::StrayCheckpoint => t!("problem-stray-checkpoint"),
        Cause::ImpossiblePosition => t!("problem-impossible-position"),
        Cause::ImpossibleStep => t!("problem-impossible-step"),
        Cause::StepsMissCheckpoint => t!("problem-steps-miss-checkpoint"),
        Cause::NoSuchStep => t!("problem-no-such-step"),
        Cause::BadCopies => t!("problem-bad-copies"),
    }
}
