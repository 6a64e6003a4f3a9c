//! What the table is asked, just above the thumb's buttons.

use engine::Command;
use engine::game::{DrawnAttack, FigureId, Need, Pile, Strike};
use engine::pack::Id;
use engine::rules::targets::{Spared, spared, standing};
use engine::rules::{conditions, forecast};

use super::{Table, between};
use crate::play::ui::toggle;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{card, icon};

pub fn prompt(table: &Table) -> El {
    if !table.picked().is_empty() {
        return between::in_hand(table, table.picked());
    }
    let Some(waiting) = &table.game.waiting else { return between::between_phases(table) };
    let (rules, strike) = (table.rules, waiting.strike);
    let (attack, deck) = (&rules[strike.attack], rules.deck_of(strike.attack.role));
    let options = match &waiting.need {
        Need::Target { suggested } => targets(table, strike, suggested),
        Need::Card { .. } => cards(table, strike),
        Need::Verdict => verdict(table),
    };
    let title = says("h2", &format!("{}: {}", table.game[strike.enemy].name, attack.name));
    let against = match (&waiting.need, strike.modifier) {
        (Need::Card { targets }, _) => match targets[..] {
            [only] => format!(" on {}. Which card?", table.game[only].name),
            _ => ". Which card?".to_owned(),
        },
        (_, 0) => format!(" vs {}", rules[attack.against.id()].name),
        (_, modifier) => format!(" {modifier:+} vs {}", rules[attack.against.id()].name),
    };
    let (left, size) = (table.game[deck].left(), table.game[deck].size());
    let count = says("small", &format!("{} {left}/{size}", rules[deck].name));
    let head = el("header").child(title.child(says("span", &against))).child(count);
    el(".prompt").child(head).child(options)
}

pub fn option(title: &str, detail: &str) -> El {
    el("button.option").child(says("b", title)).child_if(!detail.is_empty(), says("small", detail))
}

/// Gives the first nine options the keys 1 to 9.
pub fn numbered(option: El, index: usize) -> El {
    option.attr_if("aria-keyshortcuts", &(index + 1).to_string(), index < 9)
}

fn targets(table: &Table, strike: Strike, suggested: &[FigureId]) -> El {
    let (app, rules, game) = (table.app, table.rules, table.game);
    let attack = &rules[strike.attack];
    let mut options = el(".options").attr("role", "group").label("Target");
    let mut chosen = Vec::new();
    for (index, id) in standing(game).enumerate() {
        let spared = spared(rules, game, strike, id);
        let detail = match spared {
            Some(Spared::OutOfRange) => "too far".to_owned(),
            Some(Spared::OutOfSight) => "unseen".to_owned(),
            Some(Spared::WrongKind) => "not sought".to_owned(),
            None if table.shows_odds() => {
                format!("{} to hit", forecast::hit(rules, game, strike, id))
            }
            None => format!("vs {}", conditions::defence(rules, &game[id], attack.against.id())),
        };
        let button =
            numbered(option(&game[id].name, &detail), index).class_if("spared", spared.is_some());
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
    // With the map off the app offers every target, and only the table knows who is too far.
    let last = match chosen.len() {
        0 => option("No one", if game.is_map_off(rules) { "out of range" } else { "no card" })
            .attr("aria-keyshortcuts", "N 0"),
        count => {
            option("Attack", &format!("these {count}")).class("go").attr("aria-keyshortcuts", "0")
        }
    };
    options.child(table.offer(last, Command::Target { targets: chosen }))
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
pub fn answer(table: &Table, attack: usize, shown: DrawnAttack) -> El {
    let mut options = el(".options");
    for (name, key, hit) in
        [("Hit", "H", Some(true)), ("Miss", "X", Some(false)), ("No target", "N", None)]
    {
        let button = option(name, "").attr("aria-keyshortcuts", key);
        options.push(table.offer(button, Command::Answer { attack, hit }));
    }
    let column = shown.strike.attack;
    let face = el("span").attr("role", "img").key(&table.session.done().to_string());
    let face = card(face, table.rules, column.role, shown.card, Some(column.column));
    let text = says("p", &words::outcomes(table.rules, shown));
    el(".verdict").child(face).child(el("div").child(text).child(options))
}
