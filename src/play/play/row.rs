//! One enemy on the board: who it is, its cubes, and what it might do, will do or did.

use engine::Rules;
use engine::game::{Event, Figure, FigureId, Need};
use words::{ActionReport, AttackReport};

use engine::rules::{conditions::stops_action, forecast};

use super::Table;
use crate::play::ui::Sheet;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{card, cube, gauge};

/// How many colours `style/board.css` has for roles.
const ROLE_COLOURS: usize = 6;

pub fn row(table: &Table, id: FigureId) -> El {
    let (rules, enemy) = (table.rules, &table.game[id]);
    let Some(card) = enemy.enemy_card().map(|card| &rules[card]) else { return nothing() };
    let waiting = table.game.waiting.as_ref().filter(|waiting| waiting.strike.enemy == id);
    let role = || says("span.role", &rules[card.role.id()].name);
    let (action, mut detail) =
        match table.results().map(|report| (report.slot, report.action_of(id))) {
            Some((_, Some(deed))) => done(table, deed),
            Some((slot, None)) if enemy.due => due(table, id, slot),
            Some(_) if table.game.ending.is_some() => (role(), el("p.detail")),
            Some(_) => (role(), says("p.detail", "Just arrived. It acts after the next roll.")),
            None => (role(), chances(table, id)),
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
    if let Some(waiting) = waiting.filter(|waiting| waiting.need != Need::Verdict) {
        let attack = &rules[waiting.strike.attack];
        detail.push(says(
            "span.aside",
            &[
                &words::reach(attack).iter().map(|limit| format!(", {limit}")).collect::<String>(),
                ". Hit: ",
                &words::effects(rules, attack.hit.id()),
            ]
            .concat(),
        ));
    }
    detail.push(conditions(rules, enemy));
    let place = enemy.section.filter(|_| table.game.map(rules).is_some()).map(|it| {
        says("small.place", &it.to_string()).attr("role", "img").label(&format!("in section {it}"))
    });
    let health = enemy.health.map_or_else(nothing, |it| gauge("Health", it.now, it.max));
    let name = el("span.name").child(says("b", &enemy.name)).child(health);
    let who = el("button.who")
        .child(marker(rules, enemy).child(place.unwrap_or_default()))
        .child(el("span").child(name).child(action));
    let row =
        el("li.row").class_if("due", enemy.due).attr_if("aria-current", "step", waiting.is_some());
    table.app.opens(row.child(who).child(slots(table, id)).child(detail), Sheet::Figure(id))
}

/// A deed without the cubes: beside the map, or for an enemy that left play during its own action.
pub fn brief(table: &Table, deed: &ActionReport) -> El {
    let (action, detail) = done(table, deed);
    let enemy = &table.game[deed.enemy];
    let name = el("span").child(says("span.name", &enemy.name)).child(action);
    el("li.row.brief")
        .class_if("fallen", !enemy.in_play)
        .child(el(".who").child(marker(table.rules, enemy)).child(name))
        .child(detail)
}

/// The letter of an enemy, in the colour of its role.
pub fn marker(rules: &Rules, enemy: &Figure) -> El {
    says("span.marker", &enemy.letter().map(String::from).unwrap_or_default())
        .class(&role_class(rules, enemy))
}

pub fn role_class(rules: &Rules, enemy: &Figure) -> String {
    format!(
        "role-{}",
        enemy.enemy_card().map_or(0, |card| rules[card].role.id().index()) % ROLE_COLOURS
    )
}

/// A chip for each condition, with the rounds that it has left.
pub fn conditions(rules: &Rules, figure: &Figure) -> El {
    let mut chips = el("span.chips");
    for held in &figure.conditions {
        let rounds =
            held.lasts.rounds.map(|rounds| [" · ", &words::counted(rounds, "round")].concat());
        chips
            .push(says("span.chip", &rules[held.condition].name).text(&rounds.unwrap_or_default()));
    }
    chips
}

/// A card against a target: the verdict, the card, and why. What the name of the action and the
/// lit number already show is left for screen readers.
pub fn swing(rules: &Rules, swing: &AttackReport, action: &str) -> El {
    let attack = swing.drawn.strike.attack;
    let face = el("span.mini").attr("role", "img");
    let face = card(face, rules, attack.role, swing.drawn.card, Some(attack.column));

    let is_on_card = rules[attack].name == action && swing.drawn.strike.modifier == 0;
    let head = says("span", &swing.attack).class_if("unseen", is_on_card);
    el("span")
        .child(verdict(swing))
        .child(face)
        .child(head)
        .text(" vs ")
        .text(&swing.against)
        .text(". ")
}

fn verdict(swing: &AttackReport) -> El {
    match swing.hit {
        Some(true) => says("b.badge.hit", "Hit"),
        Some(false) => says("b.badge.miss", "Miss"),
        None => nothing(),
    }
}

fn slots(table: &Table, enemy: FigureId) -> El {
    let (figure, lit) = (&table.game[enemy], table.results().map(|report| report.slot));
    let deed =
        table.results().and_then(|report| report.action_of(enemy)).filter(|it| it.action.is_some());
    let last_events = table.session.last_events();
    let mut slots = el(".slots");
    for (slot, held) in figure.slots.iter().enumerate() {
        let content = words::slot_content(table.rules, *held);
        let label = format!("{}, slot {}: {content}", figure.name, slot + 1);
        let button = el("button.slot").label(&label).class_if("lit", lit == Some(slot));
        // The lit slot must still explain the action after the action has changed it.
        let acted_on = deed.map(|deed| deed.cube).filter(|was| lit == Some(slot) && was != held);
        let was = acted_on
            .map_or_else(nothing, |was| el("span.was").text("was").child(cube(table.rules, was)));
        let is_new = last_events.iter().any(|it| matches!(*it, Event::CubeAdded { enemy: to, slot: at, .. } if (to, at) == (enemy, slot)));
        let button = button
            .class_if("new", is_new && held.is_some())
            .child(cube(table.rules, *held))
            .child(was);
        slots.push(table.app.opens(button, Sheet::Slot { enemy, slot }));
    }
    slots
}

fn chances(table: &Table, id: FigureId) -> El {
    let enemy = &table.game[id];
    let mut detail = el("p.detail.forecast");
    if enemy.skips || stops_action(table.rules, enemy).is_some() {
        return detail.child(says("b.badge", "Skips")).text("its next action. ");
    }
    for (action, odds) in
        forecast::actions(table.rules, table.game, id).iter().filter(|_| table.shows_odds())
    {
        detail.push(says("span", action).text(" ").child(says("b", &odds.to_string())));
        detail.push(nothing().key(" "));
    }
    detail
}

fn due(table: &Table, id: FigureId, slot: usize) -> (El, El) {
    let (rules, enemy) = (table.rules, &table.game[id]);
    let action = forecast::action(rules, table.game, id, enemy.slots[slot]);
    let Some((action, _)) = action.filter(|_| !enemy.skips && stops_action(rules, enemy).is_none())
    else {
        return (says("span.action", "Skipped"), el("p.detail"));
    };
    let detail = changed(enemy.slots[slot] != enemy.rolled)
        .text(&words::effects(rules, action.effects.id()));
    (says("span.action", &action.name), detail)
}

fn done(table: &Table, deed: &ActionReport) -> (El, El) {
    let action = deed.action.as_deref().unwrap_or("Skipped");
    let (early, late) = deed.notes.split_at(deed.early_notes);
    let mut detail = early.iter().fold(changed(deed.changed), |it, note| it.text(note).text(" "));
    let is_area = |it: &AttackReport| table.rules[it.drawn.strike.attack].area && it.hit.is_some();
    for (index, made) in deed.attacks.iter().enumerate() {
        // An area attack has one card, so it is shown once.
        let is_same_card =
            index > 0 && is_area(made) && deed.attacks[index - 1].drawn == made.drawn;
        detail.push(match is_same_card {
            true => el("span.unbroken").child(verdict(made)).text(&made.against).text(".\u{a0}"),
            false => swing(table.rules, made, action),
        });
        if made.hit.is_none() {
            detail.push(says("span.aside", &words::outcomes(table.rules, made.drawn)).text(" "));
        }
    }
    (says("span.action", action), detail.text(&late.join(" ")).text(" "))
}

fn changed(is_changed: bool) -> El {
    el("p.detail").child_if(is_changed, says("b.badge.changed", "Changed"))
}
