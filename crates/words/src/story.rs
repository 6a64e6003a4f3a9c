//! Passages, counters and difficulties in words.

use engine::game::{Event, FigureId, Game};
use engine::pack::{Difficulty, Id, Passage, Rules, ScriptId, Speaker};

use crate::effects::effects_for;
use crate::people::{Cast, Person};
use crate::provisos::place_question;
use crate::t;
use crate::text::{commas, signed};

/// The paragraphs of a passage, with its figures' names in place of `{self}` and `{target}`.
pub fn paragraphs(
    game: &Game,
    text: &str,
    actor: Option<FigureId>,
    target: Option<FigureId>,
) -> Vec<String> {
    let person = |figure: Option<FigureId>, otherwise| {
        figure.map_or(otherwise, |figure| Person::Named(&game[figure].name))
    };
    let cast = Cast {
        actor: person(actor, Person::Hero),
        target: person(target, Person::Hero),
        level: None,
    };
    filled(text, cast)
}

/// The same on paper, a paragraph to a line. Only the name of `{self}` may be known there.
pub fn printed(text: &str, actor: Option<&str>) -> String {
    let actor = actor.map_or(Person::Hero, Person::Named);
    filled(text, Cast { actor, target: Person::Hero, level: None }).join("\n")
}

/// The effects of a passage or an option on paper. They name its `{self}`, if that is known.
pub fn printed_effects(rules: &Rules, script: ScriptId, actor: Option<&str>) -> String {
    let actor = actor.map_or(Person::It, Person::Named);
    effects_for(rules, script, Cast { actor, ..Cast::CARD })
}

fn filled(text: &str, cast: Cast) -> Vec<String> {
    text.lines().map(|line| cast.fill(line)).filter(|line| !line.is_empty()).collect()
}

/// The name on the card of whoever speaks a passage.
pub fn speaker(rules: &Rules, passage: Id<Passage>) -> Option<&str> {
    Some(match rules[passage].spoken_by? {
        Speaker::Hero(hero) => &rules.heroes[hero.index()].name,
        Speaker::Npc(npc) => &rules.npcs[npc.index()].name,
        Speaker::Enemy(enemy) => &rules[enemy].name,
    })
}

/// What a difficulty changes: "Enemy health +1, rounds −1". Its hidden counters go unsaid.
pub fn difficulty(rules: &Rules, difficulty: &Difficulty) -> String {
    let by = |by: i32| (by != 0).then(|| signed(by));
    let changes = [
        by(difficulty.health).map(|by| t!("rules-difficulty-health", by = by)),
        by(difficulty.attack).map(|by| t!("rules-difficulty-attack", by = by)),
        by(difficulty.rounds).map(|by| t!("rules-difficulty-rounds", by = by)),
    ];
    let shown = difficulty.counters.iter().filter(|(counter, _)| rules[*counter].shown);
    let counters = shown.map(|(counter, start)| {
        t!("rules-difficulty-counter", counter = &rules[counter].name, start = start)
    });
    let changes: Vec<String> = changes.into_iter().flatten().chain(counters).collect();
    if changes.is_empty() { t!("rules-difficulty-plain") } else { commas(&changes) }
}

/// The sentence for an event of the story. A hidden counter moves in silence, or it would give
/// away what a choice has done.
pub(crate) fn event(rules: &Rules, game: &Game, event: &Event) -> Option<String> {
    Some(match *event {
        Event::DifficultySet { difficulty } => {
            t!("log-difficulty", difficulty = &rules[difficulty].name)
        }
        Event::CounterChanged { counter, from, to, script, actor } => {
            let (is_shown, counter) = (rules[counter].shown, &rules[counter].name);
            match (script.map(|script| rules.source(script)), actor) {
                (None, _) => t!("log-counter-set", counter = counter, from = from, to = to),
                _ if !is_shown => return None,
                (Some(why), None) => {
                    t!("log-counter", counter = counter, from = from, to = to, why = why)
                }
                (Some(why), Some(actor)) => t!(
                    "log-counter-by",
                    counter = counter,
                    from = from,
                    to = to,
                    why = why,
                    name = &game[actor].name,
                ),
            }
        }
        Event::PassageTold { passage, .. } => t!("log-passage", passage = &rules[passage].name),
        Event::OptionTaken { passage, option } => {
            t!("log-option", option = &rules[passage].options[option?].name)
        }
        Event::QuestionAnswered { question, is_yes } => t!(
            "log-answer",
            question = place_question(game, question),
            answer = if is_yes { "yes" } else { "no" },
        ),
        Event::TableShuffled { table } => t!("log-table-shuffled", table = &rules[table].name),
        _ => return None,
    })
}

/// What is read out because of the option that `events` begin with. None if they begin with no choice.
pub fn outcome(rules: &Rules, game: &Game, events: &[Event]) -> Option<(String, Vec<String>)> {
    let (&Event::OptionTaken { passage, option: Some(option) }, rest) = events.split_first()?
    else {
        return None;
    };
    let own = rest.iter().take_while(|later| {
        !matches!(
            later,
            Event::PassageTold { .. }
                | Event::ActionTaken { .. }
                | Event::PhaseEnded
                | Event::RoundStarted { .. }
        )
    });
    let said = own.filter(|own| matches!(own, Event::PlayersTold { .. }));
    let said = said.filter_map(|told| crate::event(rules, game, told));
    Some((rules[passage].options[option].name.clone(), said.collect()))
}
