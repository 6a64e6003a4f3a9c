//! An event as a sentence.

use super::effects::{hit_and_miss, signed, told};
use super::{
    card_name, counted, encounters, heroes, lasting, moves, scenes, sentence, slot_content,
    stat_name, tables,
};
use crate::game::{DrawnAttack, Event, Exit, FigureId, Game, Pile, Shuffle, Stat, Tracking};
use crate::pack::Rules;

/// The sentence for `event`, unless it is only book-keeping. `game` may be any later state.
pub fn event(rules: &Rules, game: &Game, event: &Event) -> Option<String> {
    let name = |id: FigureId| &game[id].name;
    Some(sentence(match *event {
        Event::SceneStarted { scene: Some(scene) } => format!("{} begins", rules[scene].name),
        Event::SceneStarted { scene: None } => "a free game begins".to_owned(),
        Event::TrackingChanged { tracking } => match tracking {
            Tracking::Enemies => "the app now tracks the enemies only".to_owned(),
            Tracking::Heroes => "the app now tracks the enemies and the heroes".to_owned(),
            Tracking::Map => "the app now moves the markers on the map".to_owned(),
        },

        Event::FigureArrived { ref figure, .. } => match figure.letter() {
            Some(letter) => {
                let place = figure.section.map(|section| format!(" in section {section}"));
                format!(
                    "{} arrives{}, with marker {letter}",
                    figure.name,
                    place.unwrap_or_default()
                )
            }
            None => format!("{} joins the party", figure.name),
        },
        Event::FigureLeft { figure, why } => {
            let how = match why {
                Exit::Defeated if game[figure].enemy_card().is_some() => "is defeated",
                Exit::Defeated => "has fallen",
                Exit::Removed => "is removed",
            };
            format!("{} {how}", name(figure))
        }
        Event::SceneEnded { ending } => format!("the scene is {}", scenes::outcome(ending.outcome)),
        Event::SceneResumed => "the table plays on".to_owned(),
        Event::CueFired { cue, actor: None } => format!("cue: {}", rules[cue].name),
        Event::CueFired { cue, actor: Some(actor) } => {
            format!("cue for {}: {}", name(actor), rules[cue].name)
        }
        Event::EnemyHit { enemy } => format!("{} is hit", name(enemy)),
        Event::SpawnFailed { card, full_section } => {
            let full = full_section.map_or("the board".to_owned(), |it| moves::sections(&[it]));
            format!("no {} arrives: {full} is full", rules[card].name)
        }
        Event::ConditionSet { figure, condition, rounds, waned: false } => {
            format!("{} is {}{}", name(figure), rules[condition].name, lasting(rounds, ""))
        }
        Event::ConditionSet { figure, condition, rounds, .. } => format!(
            "{} is {} for {}",
            name(figure),
            rules[condition].name,
            counted(rounds?, "more round")
        ),
        Event::ConditionLifted { figure, condition } => {
            format!("{} is no longer {}", name(figure), rules[condition].name)
        }
        Event::FigureMoved { figure, from, ref path, how, obstacle } => {
            format!("{} {}", name(figure), moves::moved(game, from, path, how, obstacle))
        }
        Event::LinkBlocked { link, rounds, waned: false } => {
            format!("{} is blocked{}", moves::link(link), lasting(rounds, " until opened"))
        }
        Event::LinkOpened { link } => format!("{} opens", moves::link(link)),
        Event::FigureRenamed { ref from, ref to, .. } => format!("{from} is now called {to}"),
        Event::StatChanged { figure, stat, from, to } => {
            let way = if to < from { "falls" } else { "rises" };
            let what = stat_name(rules, stat);
            let down = stat == Stat::Health && to == 0 && game[figure].enemy_card().is_none();
            let down = if down { ": down" } else { "" };
            let training = if matches!(stat, Stat::Training(_)) { " training" } else { "" };
            format!("{}’s {what}{training} {way} from {from} to {to}{down}", name(figure))
        }
        Event::EnemyReordered { enemy, place } => {
            format!("{} moves to place {} on the board", name(enemy), place + 1)
        }
        Event::SkipSet { enemy, skips } => {
            let will = if skips { "skip its next action" } else { "act after all" };
            format!("{} will {will}", name(enemy))
        }

        Event::CubeAdded { enemy, cube, slot, pushed_out } => {
            let out = pushed_out.map(|out| format!(", pushing out {}", rules[out].name));
            let (cube, out) = (&rules[cube].name, out.unwrap_or_default());
            format!("{} gains {cube} in slot {}{out}", name(enemy), slot + 1)
        }
        Event::CubeTurnedAway { enemy, cube } => {
            format!("{} has no room for {}", name(enemy), rules[cube].name)
        }
        Event::CubeRemoved { enemy, cube, slot } => {
            format!("{} loses {} from slot {}", name(enemy), rules[cube].name, slot + 1)
        }
        Event::SlotSet { enemy, slot, cube } => {
            format!("{}’s slot {} is set to {}", name(enemy), slot + 1, slot_content(rules, cube))
        }

        Event::DieRolled { slot, by_hand } => {
            format!("{} die shows {}", if by_hand { "your" } else { "the" }, slot + 1)
        }
        Event::ActionTaken { enemy, cube, gave_way } => {
            let card = &rules[game[enemy].enemy_card()?];
            let held = cube.map_or("an empty slot", |cube| &rules[cube].name);
            let instead = if gave_way {
                [", but nobody is in range: ", &card.default.name].concat()
            } else {
                String::new()
            };
            format!("{} has {held}: {}{instead}", name(enemy), card.action(cube).name)
        }
        Event::EnemySkipped { enemy, condition: None } => format!("{} is skipped", name(enemy)),
        Event::EnemySkipped { enemy, condition: Some(condition) } => {
            format!("{} is {}, and loses its action", name(enemy), rules[condition].name)
        }
        Event::PlayersTold { effect } => told(rules, game, effect),

        Event::AttackMade { shown, target, defence, hit } => {
            let (attack, against) = compared(rules, shown);
            let result = if hit { "a hit" } else { "a miss" };
            format!("{attack} vs {}’s {against} {defence}: {result}", name(target))
        }
        Event::AttackShown { shown } => {
            let (attack, against) = compared(rules, shown);
            format!("{attack} vs {against}. {}", outcomes(rules, shown))
        }
        Event::AttackAnswered { shown: DrawnAttack { strike, .. }, answer } => {
            let result = answer.map_or("has no target", |hit| if hit { "hits" } else { "misses" });
            format!("{}’s {} {result}", name(strike.enemy), rules[strike.attack].name)
        }
        Event::AttackDropped { strike, no_cards } => {
            let lack = if no_cards { "card to draw" } else { "target, so no card is drawn" };
            format!("{} has no {lack}", rules[strike.attack].name)
        }

        Event::CardDrawn { deck, card, by_hand, .. } => {
            let drawn = if by_hand { "You draw" } else { "Drawn:" };
            format!("{drawn} {} card {}", rules[deck].name, card_name(rules, deck, card))
        }
        Event::CardReturned { deck, card, .. } => {
            format!("{} card {} goes back on top", rules[deck].name, card_name(rules, deck, card))
        }
        Event::CardMoved { deck, card, to, .. } => {
            let fate = match to {
                Pile::Top => "put on top",
                Pile::Pool => "shuffled into the deck",
                Pile::Bottom => "put at the bottom",
                Pile::Discards => "discarded",
                Pile::Removed => "removed from the game",
            };
            format!("{} card {} is {fate}", rules[deck].name, card_name(rules, deck, card))
        }
        Event::CardPeeked { deck, card, .. } => {
            format!(
                "a peek at the {} deck shows {}",
                rules[deck].name,
                card_name(rules, deck, card)
            )
        }
        Event::DeckShuffled { deck, why } => {
            let how = match why {
                Shuffle::RanOut => "has run out, and is reshuffled",
                Shuffle::MarkedCard => "is reshuffled, as a card said",
                Shuffle::ByHand => "is reshuffled with its discards",
                Shuffle::RemainingOnly => "is shuffled without its discards",
            };
            format!("the {} deck {how}", rules[deck].name)
        }

        Event::TableRolled { .. } | Event::OptionChosen { .. } => {
            tables::event(rules, game, event)?
        }
        Event::AbilityUsed { .. }
        | Event::AbilityFailed { .. }
        | Event::TestRolled { .. }
        | Event::KnowledgeSet { .. }
        | Event::HeroRested { .. }
        | Event::ItemUsed { .. }
        | Event::ItemGained { .. }
        | Event::ItemLost { .. }
        | Event::ChargesSet { .. } => heroes::event(rules, game, event)?,
        Event::EncounterStarted { .. }
        | Event::EncounterDropped { .. }
        | Event::EncounterAttempted { .. }
        | Event::CheckMade { .. }
        | Event::EncounterEnded { .. } => encounters::event(rules, game, event)?,

        Event::DeckBuilt { .. }
        | Event::LinkBlocked { .. }
        | Event::RoundStarted { .. }
        | Event::PhaseEnded
        | Event::AttackPaused { .. }
        | Event::AttackResumed => return None,
    }))
}

/// The two sides of an attack: "Throw 5" and "Fortitude".
pub(super) fn compared(rules: &Rules, shown: DrawnAttack) -> (String, &str) {
    let (attack, modifier) = (&rules[shown.strike.attack], shown.strike.modifier);
    let sum = match modifier {
        0 => String::new(),
        _ => format!(" ({}{})", shown.number - modifier, signed(modifier)),
    };
    (format!("{} {}{sum}", attack.name, shown.number), &rules[attack.against.id()].name)
}

/// The hit and miss text of an attack that the players compare themselves.
pub fn outcomes(rules: &Rules, shown: DrawnAttack) -> String {
    let script = |hit| rules.outcome(shown.strike.attack, shown.card, hit);
    hit_and_miss(rules, script(true), script(false))
}
