//! A result in words. The players and the designer read the same.

use engine::pack::Outcome;
use engine::save::LONGEST_WAIT_MINUTES;
use words::{commas, t};

use super::{Choice, EndedBy, Named, Playtest};

/// All that it holds but the rating, the note and the history, as terms with their descriptions.
pub fn facts(result: &Playtest) -> Vec<(String, String)> {
    let or_none = |items: Vec<String>| {
        let known = if items.is_empty() { t!("result-none") } else { commas(&items) };
        if result.partial { t!("result-partial", known = known) } else { known }
    };
    let overrules = overrule_names().into_iter().zip(result.overrules.counts());
    let overrules = overrules.filter(|(_, count)| *count > 0);
    let overrules = overrules.map(|(name, count)| t!("result-count", name = name, count = count));
    let way = if result.board { t!("result-with-board") } else { t!("result-without-board") };
    let restarts = (result.restarts > 0).then(|| t!("result-restarts", count = result.restarts));
    let played = [Some(way), result.carried_on.then(|| t!("result-carried-on")), restarts];
    let pack = t!("result-version", pack = &result.pack.name, version = short(&result.version));
    let facts = [
        (t!("result-scene"), Some(result.scene.name.clone())),
        (t!("result-pack"), Some(pack)),
        (t!("result-party"), Some(party(result))),
        (t!("result-difficulty"), result.difficulty.as_ref().map(|own| own.name.clone())),
        (
            t!("result-outcome"),
            Some(t!("result-why", outcome = outcome(result), why = cause(result))),
        ),
        (t!("result-minutes"), Some(minutes(result))),
        (t!("result-played"), Some(commas(&played.into_iter().flatten().collect::<Vec<_>>()))),
        (t!("result-choices"), Some(or_none(result.choices.iter().map(choice).collect()))),
        (t!("result-overrules"), Some(or_none(overrules.collect()))),
        (t!("result-game"), Some(short(&result.game).to_owned())),
        (t!("result-sent"), Some(sent(result))),
    ];
    facts.into_iter().filter_map(|(term, description)| Some((term, description?))).collect()
}

/// Enough of a hash to tell it from the others.
pub fn short(version: &str) -> &str {
    version.get(..6).unwrap_or(version)
}

/// "Won in round 5".
pub fn outcome(result: &Playtest) -> String {
    match result.outcome {
        Outcome::Won => t!("result-won", round = result.rounds),
        Outcome::Lost => t!("result-lost", round = result.rounds),
        Outcome::Over => t!("result-over", round = result.rounds),
    }
}

pub fn party(result: &Playtest) -> String {
    let name = |hero: &Named| match hero.name.as_str() {
        "" => t!("result-own-hero"),
        name => name.to_owned(),
    };
    match &result.party[..] {
        [] => t!("result-no-party"),
        party => commas(&party.iter().map(name).collect::<Vec<_>>()),
    }
}

pub fn choice(choice: &Choice) -> String {
    t!("result-choice", passage = &choice.passage.name, option = &choice.option.name)
}

/// In the order of [`Overrules::counts`](engine::session::Overrules::counts).
pub fn overrule_names() -> [String; 7] {
    [
        t!("result-overruled-turns"),
        t!("result-overruled-endings"),
        t!("result-overruled-targets"),
        t!("result-overruled-enemies"),
        t!("result-overruled-party"),
        t!("result-overruled-decks"),
        t!("result-overruled-scene"),
    ]
}

fn sent(result: &Playtest) -> String {
    let part = |range| result.sent.get(range).unwrap_or_default();
    t!("result-time", date = part(0..10), time = part(11..16))
}

fn cause(result: &Playtest) -> String {
    match result.cause {
        EndedBy::Goal => t!("result-by-goal"),
        EndedBy::Proviso => t!("result-by-proviso"),
        EndedBy::Rounds => t!("result-by-rounds"),
        EndedBy::Npc => t!("result-by-npc"),
        EndedBy::Heroes => t!("result-by-heroes"),
        EndedBy::Effect => t!("result-by-effect"),
        EndedBy::Players => t!("result-by-players"),
    }
}

fn minutes(result: &Playtest) -> String {
    match (result.minutes, result.breaks) {
        (None, _) => t!("result-unknown"),
        (Some(minutes), 0) => minutes.to_string(),
        (Some(minutes), count) => {
            t!("result-breaks", minutes = minutes, count = count, wait = LONGEST_WAIT_MINUTES)
        }
    }
}
