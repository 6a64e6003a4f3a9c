//! The dock between phases: what just happened, and buttons for what only the players can see.

use engine::Command;
use engine::game::{Ending, Event, FigureId, Task};
use engine::pack::Outcome;
use engine::rules::scenes::ending_due;
use engine::rules::{self, cues, encounters};
use words::{counted, scenes};

use super::Table;
use super::prompt::{numbered, option};
use crate::play::app::State;
use crate::play::preferences::Preference;
use crate::play::ui::{Page, Sheet, Tab};
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{bare_button, cube};

/// As many of the pack's own buttons as fit beside the others on a phone.
const CUES_IN_VIEW: usize = 2;
/// More than this may have to scroll.
const LONG_NEWS: usize = 100;

pub fn between_phases(table: &Table) -> El {
    let (app, rules, game) = (table.app, table.rules, table.game);
    if let Some(ending) = game.ending {
        return ended(table, ending);
    }
    let due = ending_due(rules, game, game.round - 1).filter(|_| !game.plays_on);
    let hit = app.opens(option("Enemy hit", "").attr("aria-keyshortcuts", "E"), Sheet::Hit);
    let next = next_hero(table);
    let acts = next.map_or_else(nothing, |id| {
        app.opens(
            option("Hero acts", "").attr("aria-keyshortcuts", "H"),
            Sheet::Hero(id, Page::Act),
        )
    });
    let mut row = el(".options.cues").child(acts).child_if(!game.board.is_empty(), hit);
    let mut room = CUES_IN_VIEW - usize::from(next.is_some());
    if let Some(ending) = due {
        let name = scenes::ending_title(ending.outcome);
        row.push(
            table.offer(
                option(&name, "").class("go"),
                Command::EndScene { outcome: ending.outcome },
            ),
        );
        room -= 1;
    } else if game.scene.is_some() && !game.has_begun {
        row.push(app.opens(option("Story and set-up", ""), Sheet::Scene));
        room -= 1;
    } else if let Some(button) = open_encounter(table) {
        row.push(button.attr("aria-keyshortcuts", "T"));
        room -= 1;
    }
    let mut faces = nothing();
    if table.ui.preferences.has(Preference::RealDie) {
        faces = el(".options.faces");
        for slot in 0..rules.settings.slot_count() {
            let face = (slot + 1).to_string();
            let button = numbered(option(&face, ""), slot)
                .class("face")
                .label(&["My die shows ", &face].concat());
            faces.push(table.offer(button, Command::Roll { slot: Some(slot) }));
        }
    }
    for cue in cues::buttons(rules, game).into_iter().take(room) {
        row.push(table.offer(option(&rules[cue].name, "").class("spare"), Command::Cue { cue }));
    }
    row.push(app.opens(option("More…", "").attr("aria-keyshortcuts", "C"), Sheet::Cues));
    el(".prompt")
        .child(el(".idle").child(headline(table, due)).child(flip(table)))
        .child(row)
        .child(faces)
}

/// The hero after the last who acted in this round, if the pack gives heroes anything to do.
fn next_hero(table: &Table) -> Option<FigureId> {
    let game = table.game;
    let last = table.session.round_backward().find_map(|step| match *step.events.first()? {
        Event::AbilityUsed { user: hero, .. }
        | Event::ItemUsed { hero, .. }
        | Event::HeroRested { hero } => Some(hero),
        _ => None,
    });
    let later = game.heroes().skip_while(|id| Some(*id) != last).skip(1);
    later
        .chain(game.heroes())
        .find(|id| !game[*id].is_down())
        .filter(|_| !table.rules.abilities.is_empty())
}

fn open_encounter(table: &Table) -> Option<El> {
    let (rules, game) = (table.rules, table.game);
    // The map is tested first, since the rules of encounters are not in the first download.
    let is_in_reach = game.map(rules).is_none()
        || game
            .pending
            .iter()
            .any(|it| !encounters::ready(rules, game, Task::Listed(it.challenge)).is_empty());
    Some(
        match table.game.pending[..] {
            [] => return None,
            [only] => table.app.plans(
                option(&table.rules[only.challenge.encounter].name, ""),
                Task::Listed(only.challenge),
            ),
            ref several => table
                .app
                .opens(option(&format!("{} encounters", several.len()), ""), Sheet::Encounters),
        }
        .class_if("suggested", is_in_reach),
    )
}

fn headline(table: &Table, due: Option<Ending>) -> El {
    let harm = if !table.ui.shows_board() && table.results().is_some() {
        words::party_notes(table.session)
    } else {
        String::new()
    };
    let (news, settings) =
        ([&harm, " ", &words::step_notes(table.session)].concat(), &table.rules.settings);
    let advice = match due {
        Some(ending) => {
            return says("p.news", &scenes::ending_cause(table.rules, table.game, ending));
        }
        None if news != " " => {
            return says("p.news", &news)
                .attr_if("tabindex", "0", news.len() > LONG_NEWS)
                .key(&table.session.done().to_string());
        }
        None if !table.game.unanswered.is_empty() => {
            return says("p.news", "Tap an attacker to say if it hit.");
        }
        None if table.ui.preferences.has(Preference::RealDie) => "Then your die:".to_owned(),
        None if table.ui.tab == Tab::Map && table.game.map(table.rules).is_some() => {
            "Tap figures, then a section.".to_owned()
        }
        None => format!(
            "{}, {}.",
            counted(settings.hero_moves, "move"),
            counted(settings.hero_actions, "action")
        ),
    };
    el("p").child(says("b", "Heroes’ turns. ")).text(&advice)
}

/// Swaps the last phase's results and the forecast. From a phone's map it leads to the results.
fn flip(table: &Table) -> El {
    let Some(report) = &table.report else { return nothing() };
    let shows_results = table.ui.shows_board() && table.results().is_some();
    let (symbol, name) =
        if shows_results { ("percent", "Next odds") } else { ("log", "Last results") };
    let is_wanted = table.shows_odds() || !shows_results || table.ui.is_flipped;
    if !is_wanted || !(table.ui.shows_board() || table.ui.tab == Tab::Map) {
        return nothing();
    }
    let button =
        bare_button(symbol, name).child(says("small", name)).attr("aria-keyshortcuts", "O");
    let (app, is_flipped) = (table.app, shows_results == report.is_fresh);
    button.on_tap(move || {
        app.change(|state| {
            state.ui.is_flipped = is_flipped;
            if !state.ui.is_wide {
                state.ui.tab = Tab::Board;
            }
        })
    })
}

fn ended(table: &Table, ending: Ending) -> El {
    let title = says("b", &format!("{} ", scenes::ending(ending.outcome)));
    let title =
        el("p.news").child(title).text(&scenes::ending_cause(table.rules, table.game, ending));
    let summary = table.app.opens(option("Summary", ""), Sheet::Scene);
    let next = match rules::check(table.rules, table.game, &Command::NextScene) {
        Ok(()) => table.offer(option("Next scene", "").class("go"), Command::NextScene),
        Err(_) if ending.outcome == Outcome::Lost => {
            table.offer(option("Try again", "").class("go"), Command::Restart)
        }
        Err(_) => nothing(),
    };
    el(".prompt")
        .child(el(".idle").child(title))
        .child(el(".options.cues").child(summary).child(next))
}

/// The figures that are picked up from the map. An enemy shows its actions.
pub fn in_hand(table: &Table, picked: &[FigureId]) -> El {
    let (app, rules, first) = (table.app, table.rules, &table.game[picked[0]]);
    let names: Vec<&str> = picked.iter().map(|id| table.game[*id].name.as_str()).collect();
    let hint = if first.slots.is_empty() {
        "Tap a section to move."
    } else {
        "Record a hit, or tap a section to move it."
    };
    let hint = table.ui.barred.as_ref().map_or(hint, |(_, why)| why);
    let title =
        el("p").attr("role", "status").child(says("b", &names.join(", "))).text(". ").text(hint);
    let (mut actions, mut row) = (el("ul.legend"), el(".options.cues"));
    if let Some(card) = first.enemy_card().map(|card| &rules[card]) {
        for (slot, held) in (1..).zip(&first.slots) {
            let place = says("span.unseen", &format!("Slot {slot}: "));
            actions.push(
                el("li").child(place).child(cube(rules, *held)).text(&card.action(*held).name),
            );
        }
        row.push(table.offer(option("Hit it", ""), Command::Hit { enemy: picked[0], damage: 1 }));
    }
    if let Some((to, _)) = table.ui.barred {
        let place = Command::Move { figures: picked.to_vec(), to, placed: true };
        row.push(table.offer(option("Put there anyway", "").class("go"), place));
    }
    if let [only] = picked {
        let acts = app.opens(option("Act", ""), Sheet::Hero(*only, Page::Act));
        row = row.child_if(first.is_hero() && !rules.abilities.is_empty(), acts);
        row.push(app.opens(option("Open card", ""), Sheet::Figure(*only)));
    }
    row.push(app.does(option("Cancel", "").attr("aria-keyshortcuts", "Escape"), State::put_down));
    el(".prompt").child(el(".idle").child(title)).child(actions).child(row)
}
