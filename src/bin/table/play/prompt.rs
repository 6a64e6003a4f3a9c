//! What the table is asked, just above the thumb's buttons.

use understudy::game::{FigureId, Need, Pile, Shown, Strike};
use understudy::pack::Id;
use understudy::rules::{forecast, possible_targets};
use understudy::{Command, narrate};

use super::Table;
use crate::preferences::Preference;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{button, card, icon};

pub fn prompt(table: &Table) -> El {
    let Some(waiting) = &table.game.waiting else { return between_phases(table) };
    let (rules, strike) = (table.rules, waiting.strike);
    let (attack, deck) = (&rules[strike.attack], rules.deck_of(strike.attack.role));
    let options = match &waiting.need {
        Need::Target { suggested } => targets(table, strike, suggested),
        Need::Card { .. } => cards(table, strike),
        Need::Verdict => verdict(table),
    };
    let title = says("h2", &format!("{}: {}", table.game[strike.enemy].name, attack.name));
    let against = match (&waiting.need, strike.modifier) {
        (Need::Card { .. }, _) => " · which card?".to_owned(),
        (_, 0) => format!(" vs {}", rules[attack.against.id()].name),
        (_, modifier) => format!(" {modifier:+} vs {}", rules[attack.against.id()].name),
    };
    let (left, size) = (table.game[deck].left(), table.game[deck].size());
    let count = says("small", &format!("{} {left}/{size}", rules[deck].name));
    let head = el("header").child(title.child(says("span", &against))).child(count);
    el(".prompt").child(head).child(options)
}

fn between_phases(table: &Table) -> El {
    let counted = |count: i32, word| format!("{count} {word}{}", if count == 1 { "" } else { "s" });
    let settings = &table.rules.settings;
    let advice = match &table.report {
        _ if !table.game.unanswered.is_empty() => {
            "Tap an attacker to say whether it hit.".to_owned()
        }
        None => "Tap a cube or an enemy to change it.".to_owned(),
        Some(_) => {
            let (moves, actions) = (settings.hero_moves, settings.hero_actions);
            format!("{} and {} each.", counted(moves, "move"), counted(actions, "action"))
        }
    };
    let has_results = table.report.as_ref().is_some_and(|report| report.is_fresh);
    let flip = button(if table.ui.looks_ahead { "Results" } else { "Next odds" });
    let flip =
        table.app.does(flip.attr("aria-keyshortcuts", "O"), |state| state.ui.looks_ahead ^= true);
    let lead = if table.ui.preferences.has(Preference::RealDie) {
        faces(table)
    } else {
        el("p").child(says("b", "Heroes’ turns, then Roll.")).child(says("small", &advice))
    };
    el(".prompt.idle")
        .child(lead)
        .child_if(has_results && (table.shows_odds() || table.ui.looks_ahead), flip)
}

fn faces(table: &Table) -> El {
    let mut faces = el(".options.faces").child(says("span", "Your die"));
    for slot in 0..table.rules.settings.slot_count() {
        let face = (slot + 1).to_string();
        let button = numbered(option(&face, ""), slot).label(&["My die shows ", &face].concat());
        faces.push(table.offer(button, Command::Roll { slot: Some(slot) }));
    }
    faces
}

fn option(title: &str, detail: &str) -> El {
    el("button.option").child(says("b", title)).child_if(!detail.is_empty(), says("small", detail))
}

/// Gives the first nine options the keys 1 to 9.
fn numbered(option: El, index: usize) -> El {
    option.attr_if("aria-keyshortcuts", &(index + 1).to_string(), index < 9)
}

fn targets(table: &Table, strike: Strike, suggested: &[FigureId]) -> El {
    let (app, rules, game) = (table.app, table.rules, table.game);
    let attack = &rules[strike.attack];
    let mut options = el(".options").attr("role", "group").label("Target");
    let mut chosen = Vec::new();
    for (index, id) in possible_targets(game, None).enumerate() {
        let detail = match table.shows_odds() {
            true => format!("{} to hit", forecast::hit(rules, game, strike, id)),
            false => format!("vs {}", game[id].defence(attack.against.id())),
        };
        let button = numbered(option(&game[id].name, &detail), index);
        if attack.area {
            let is_in = suggested.contains(&id) != table.ui.toggled_targets.contains(&id);
            chosen.extend(is_in.then_some(id));
            options.push(button.state("aria-pressed", is_in).on_tap(move || {
                app.change(|state| toggle(&mut state.ui.toggled_targets, id));
            }));
        } else {
            let star = el("span.star").attr("role", "img").label("suggested").child(icon("star"));
            let is_suggested = suggested.contains(&id);
            let button = button.class_if("suggested", is_suggested).child_if(is_suggested, star);
            options.push(table.offer(button, Command::Target { targets: vec![id] }));
        }
    }
    let last = match chosen.len() {
        0 => option("No one", "no card").attr("aria-keyshortcuts", "N 0"),
        count => {
            option("Attack", &format!("these {count}")).class("go").attr("aria-keyshortcuts", "0")
        }
    };
    options.child(table.offer(last, Command::Target { targets: chosen }))
}

fn toggle(figures: &mut Vec<FigureId>, id: FigureId) {
    match figures.iter().position(|other| *other == id) {
        Some(at) => drop(figures.remove(at)),
        None => figures.push(id),
    }
}

fn cards(table: &Table, strike: Strike) -> El {
    let (rules, attack) = (table.rules, strike.attack);
    let deck = rules.deck_of(attack.role);
    let mut options = el(".options.hand").attr("role", "group").label("The card that you drew");
    for (id, _) in Id::each(&rules[deck].cards) {
        let Some((pile, _)) = table.game[deck].find(id) else { continue };
        let face = card(el("button.small"), rules, attack.role, id, Some(attack.column));
        let face = face.class_if("spent", pile == Pile::Discards);
        options.push(table.offer(face, Command::EnterCard { card: Some(id) }));
    }
    let draw = option("Draw", "for me").attr("aria-keyshortcuts", "0");
    options.child(table.offer(draw, Command::EnterCard { card: None }))
}

fn verdict(table: &Table) -> El {
    let Some(attack) = table.game.awaited_answer() else { return nothing() };
    answer(table, attack, table.game.unanswered[attack])
}

/// A drawn card with its hit and miss text, and the buttons that say which it was.
pub fn answer(table: &Table, attack: usize, shown: Shown) -> El {
    let mut options = el(".options");
    for (name, hit) in [("Hit", Some(true)), ("Miss", Some(false)), ("No target", None)] {
        let button = option(name, "").attr("aria-keyshortcuts", &name[..1]);
        options.push(table.offer(button, Command::Answer { attack, hit }));
    }
    let column = shown.strike.attack;
    let face = el("span").attr("role", "img").key(&table.session.steps().len().to_string());
    let face = card(face, table.rules, column.role, shown.card, Some(column.column));
    let text = says("p", &narrate::outcomes(table.rules, shown));
    el(".verdict").child(face).child(el("div").child(text).child(options))
}
