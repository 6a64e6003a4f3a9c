//! One enemy on the board: who it is, its cubes, and what it might do, will do or did.

use understudy::Rules;
use understudy::game::{Figure, FigureId, Need};
use understudy::narrate::{self, Deed, Swing};
use understudy::pack::Enemy;
use understudy::rules::forecast;

use super::Table;
use crate::ui::Sheet;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{card, cube, gauge};

/// How many colours `style/board.css` has for roles.
const ROLE_COLOURS: usize = 6;

pub fn row(table: &Table, id: FigureId) -> El {
    let (rules, enemy) = (table.rules, &table.game[id]);
    let Some(card) = enemy.enemy_card().map(|card| &rules[card]) else { return nothing() };
    let waiting = table.game.waiting.as_ref().filter(|waiting| waiting.strike.enemy == id);
    let role = || says("span.role", &rules[card.role.id()].name);
    let (action, mut detail) = match table.results().map(|report| (report.slot, report.deed(id))) {
        Some((_, Some(deed))) => done(table, deed),
        Some((slot, None)) if enemy.due => due(rules, enemy, card, slot),
        Some(_) => (role(), says("p.detail", "Just arrived. It acts after the next roll.")),
        None => (role(), chances(table, enemy)),
    };
    if let Some(waiting) = waiting {
        detail.push(says(
            "b.asks",
            match waiting.need {
                Need::Target { .. } => "Choose a target",
                Need::Card { .. } => "Enter its card",
                Need::Verdict => "Hit or miss?",
            },
        ));
    }
    let health = enemy.health.map_or_else(nothing, |it| gauge("Health", it.now, it.max));
    let name = el("span.name").child(says("b", &enemy.name)).child(health);
    let who =
        el("button.who").child(marker(rules, enemy)).child(el("span").child(name).child(action));
    let row =
        el("li.row").class_if("due", enemy.due).attr_if("aria-current", "step", waiting.is_some());
    table.app.opens(row.child(who).child(slots(table, id)).child(detail), Sheet::Figure(id))
}

/// The row of an enemy that left play during its own action.
pub fn fallen(table: &Table, deed: &Deed) -> El {
    let (action, detail) = done(table, deed);
    let enemy = &table.game[deed.enemy];
    let name = el("span").child(says("span.name", &enemy.name)).child(action);
    el("li.row.fallen")
        .child(el(".who").child(marker(table.rules, enemy)).child(name))
        .child(detail)
}

/// The letter of an enemy, in the colour of its role.
pub fn marker(rules: &Rules, enemy: &Figure) -> El {
    let role = enemy.enemy_card().map_or(0, |card| rules[card].role.id().index());
    let letter = enemy.letter().map(String::from).unwrap_or_default();
    says("span.marker", &letter).class(&format!("role-{}", role % ROLE_COLOURS))
}

/// A card against a target: the verdict, the card, and why. What the name of the action and the
/// lit number already show is left for screen readers.
pub fn swing(rules: &Rules, swing: &Swing, action: &str) -> El {
    let attack = swing.shown.strike.attack;
    let face = el("span.mini").attr("role", "img");
    let face = card(face, rules, attack.role, swing.shown.card, Some(attack.column));
    let (head, tail) = swing.text.split_at(swing.text.len() - swing.against.len());
    let is_on_card = rules[attack].name == action && swing.shown.strike.modifier == 0;
    let head = if is_on_card { says("span.unseen", head) } else { says("span", head) };
    let versus = says("span", "vs ").state("aria-hidden", true);
    el("span")
        .child(verdict(swing))
        .child(face)
        .child(head)
        .child_if(is_on_card, versus)
        .text(tail)
        .text(". ")
}

fn verdict(swing: &Swing) -> El {
    match swing.hit {
        Some(true) => says("b.badge.hit", "Hit"),
        Some(false) => says("b.badge.miss", "Miss"),
        None => nothing(),
    }
}

fn slots(table: &Table, enemy: FigureId) -> El {
    let (figure, lit) = (&table.game[enemy], table.results().map(|report| report.slot));
    let deed =
        table.results().and_then(|report| report.deed(enemy)).filter(|it| it.action.is_some());
    let mut slots = el(".slots");
    for (slot, held) in figure.slots.iter().enumerate() {
        let content = narrate::slot_content(table.rules, *held);
        let label = format!("{}, slot {}: {content}", figure.name, slot + 1);
        let button = el("button.slot").label(&label).class_if("lit", lit == Some(slot));
        // The lit slot must still explain the action after the action has changed it.
        let acted_on = deed.map(|deed| deed.cube).filter(|was| lit == Some(slot) && was != held);
        let was = acted_on.map_or_else(nothing, |was| cube(table.rules, was).class("was"));
        let button =
            button.child(was).child(cube(table.rules, *held).class_if("since", acted_on.is_some()));
        slots.push(table.app.opens(button, Sheet::Slot { enemy, slot }));
    }
    slots
}

fn chances(table: &Table, enemy: &Figure) -> El {
    let mut detail = el("p.detail.forecast");
    if enemy.skips {
        return detail.child(says("b.badge", "Skips")).text("its next action.");
    }
    for (action, odds) in
        forecast::actions(table.rules, enemy).iter().filter(|_| table.shows_odds())
    {
        detail.push(says("span", &action.name).text(" ").child(says("b", &odds.to_string())));
        detail.push(nothing().key(" "));
    }
    detail
}

fn due(rules: &Rules, enemy: &Figure, card: &Enemy, slot: usize) -> (El, El) {
    if enemy.skips {
        return (says("span.action", "Skipped"), el("p.detail"));
    }
    let cube = enemy.slots[slot];
    let action = card.action(cube);
    let detail = changed(cube != enemy.rolled).text(&narrate::effects(rules, action.effects.id()));
    (says("span.action", &action.name), detail)
}

fn done(table: &Table, deed: &Deed) -> (El, El) {
    let action = deed.action.as_deref().unwrap_or("Skipped");
    let mut detail = changed(deed.changed);
    let is_area = |it: &Swing| table.rules[it.shown.strike.attack].area && it.hit.is_some();
    for (index, made) in deed.swings.iter().enumerate() {
        // An area attack has one card, so it is shown once.
        let is_same_card = index > 0 && is_area(made) && deed.swings[index - 1].shown == made.shown;
        detail.push(match is_same_card {
            true => el("span.unbroken").child(verdict(made)).text(&made.against).text(".\u{a0}"),
            false => swing(table.rules, made, action),
        });
    }
    (says("span.action", action), detail.text(&deed.notes.join(" ")).text(" "))
}

fn changed(is_changed: bool) -> El {
    el("p.detail").child_if(is_changed, says("b.badge.changed", "Changed"))
}
