//! One encounter before it is attempted: the party, their capability, and the chance.

use std::sync::Arc;

use engine::game::{FigureId, Stat, Task};
use engine::pack::{CHECKS, FULL_MARKS, Id};
use engine::rules::encounters::{self, Capability};
use engine::{Command, Refusal, rules};
use lab::Likelihood;
use words::encounters as words;

use super::Content;
use crate::play::app::{App, State};
use crate::play::play::Table;
use crate::play::preferences::Preference;
use crate::play::ui::{Plan, Sheet, toggle};
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{button, meter, select};

pub fn plan(table: &Table, plan: &Plan) -> Content {
    let (app, rules, game, task) = (table.app, table.rules, table.game, plan.task);
    let encounter = encounters::encounter(rules, task);
    let mut party = el(".stack").attr("role", "group").label("Party");
    let leaders = encounters::leaders(rules, game, task, &plan.party);
    for id in game.heroes() {
        party.push(member(table, plan, id, leaders.contains(&id)));
    }
    let mut stakes = el("dl.stakes-list");
    for (caption, text) in encounter.iter().flat_map(|it| words::stakes(rules, it)) {
        stakes.push(el("div").child(says("dt", &caption)).child(says("dd", &text)));
    }
    let rest = Command::Rest { heroes: plan.party.clone() };
    let can_rest = rules::check(rules, game, &rest).is_ok();
    let rest = button("Rest instead").on_tap(move || {
        app.change(|state| {
            if state.play(&rest) {
                state.replan(&|_| {})
            }
        })
    });
    let go = app.does(
        button("Attempt").class("primary").state("aria-disabled", plan.chance.is_none()),
        State::attempt,
    );
    let body = el("div")
        .child(encounter.map_or_else(|| quick(table, task), |it| says("p.story", &it.about)))
        .child(says("p.eyebrow", &words::demand(rules, task)))
        .child(says("h3", "The party, and each hero’s capability"))
        .child(party)
        .child(chance(table, plan))
        .child(stakes)
        .child_if(encounter.is_some_and(|it| !it.success.once.is_empty()), looter(table, plan))
        .child(dice(table, plan))
        .child(el(".buttons.pinned").child_if(can_rest, rest).child(go));
    let title = match task {
        Task::Listed(challenge) => words::challenge(rules, challenge),
        Task::Quick { .. } => "Quick encounter".to_owned(),
    };
    (title, body)
}

fn quick(table: &Table, task: Task) -> El {
    let (app, Task::Quick { ability, difficulty }) = (table.app, task) else { return nothing() };
    let set = move |ability, difficulty| {
        app.change(|state| state.replan(&|plan| plan.task = Task::Quick { ability, difficulty }))
    };
    let names: Vec<&str> = table.rules.abilities.iter().map(|it| it.name.as_str()).collect();
    let mut grades = el(".segments").attr("role", "group").label("Difficulty");
    for grade in 1..=CHECKS {
        let button = says("button", &grade.to_string())
            .label(&format!("Difficulty {grade}, {}", words::grade(grade)));
        grades.push(
            button.state("aria-pressed", grade == difficulty).on_tap(move || set(ability, grade)),
        );
    }
    let abilities = select(
        "Ability",
        &names,
        ability.index(),
        Arc::new(move |at| set(Id::new(at), difficulty)),
    );
    el(".stack")
        .child(abilities)
        .child(el(".field").child(says("span", "Difficulty")).child(grades))
}

fn member(table: &Table, plan: &Plan, id: FigureId, leads: bool) -> El {
    let (app, rules, hero) = (table.app, table.rules, &table.game[id]);
    let mut parts = words::capability(rules, hero, plan.task);
    if rules.settings.fatigue_step == 0
        && let Some(tiredness @ 1..) = hero.stat(Stat::Tiredness)
    {
        parts += &format!(" · {tiredness} tiredness");
    }
    let state = match () {
        () if hero.is_down() => says("b.badge.hit", "Down"),
        () if !encounters::is_at(rules, table.game, plan.task, id) => says("b.badge", "Not there"),
        () if leads => says("b.badge.changed", "Leads"),
        () => nothing(),
    };
    el("button.choice.with-cube.pick")
        .state("aria-pressed", plan.party.contains(&id))
        .child(
            el("span")
                .child(says("b", &hero.name))
                .text(" ")
                .child(state)
                .child(says("small", &parts)),
        )
        .child(says("b.end.large", &Capability::of(rules, hero, plan.task).value().to_string()))
        .on_tap(move || app.change(|state| state.replan(&|plan| toggle(&mut plan.party, id))))
}

fn chance(table: &Table, plan: &Plan) -> El {
    let attempt = Command::Attempt {
        task: plan.task,
        party: plan.party.clone(),
        rolls: Vec::new(),
        looter: None,
    };
    let content = match (plan.chance, rules::check(table.rules, table.game, &attempt)) {
        (_, Err(Refusal::EmptyParty))
            if table
                .game
                .heroes()
                .all(|id| !encounters::is_at(table.rules, table.game, plan.task, id)) =>
        {
            says(
                "p.why",
                "No hero is there yet. Move one on the map, or tick one to overrule that.",
            )
        }
        (_, Err(refusal)) => says("p.why", &::words::refusal(table.rules, &refusal)),
        (Some(chance), _) if table.shows_odds() => el(".chance")
            .child(el("p").child(says("b", &chance.to_string())).text(" to master it"))
            .child(meter(chance.value()))
            .child(says("small", &["With tiredness, ", &basis(chance), "."].concat())),
        _ => nothing(),
    };
    el("div").attr("role", "status").child(content)
}

/// A long fraction tells a player nothing.
fn basis(chance: Likelihood) -> String {
    match chance {
        Likelihood::Exact(exact) if *exact.denom() > 10_000 => "worked out exactly".to_owned(),
        Likelihood::Exact(_) => ["exactly ", &chance.basis()].concat(),
        _ => chance.basis(),
    }
}

fn looter(table: &Table, plan: &Plan) -> El {
    let (app, party) = (table.app, plan.party.clone());
    let names: Vec<&str> = ["Whoever leads"]
        .into_iter()
        .chain(party.iter().map(|id| table.game[*id].name.as_str()))
        .collect();
    let chosen = party.iter().position(|id| Some(*id) == plan.looter).map_or(0, |at| at + 1);
    let pick = move |at: usize| {
        edit(app, &|plan| plan.looter = plan.party.get(at.wrapping_sub(1)).copied())
    };
    select("What is found goes to", &names, chosen, Arc::new(pick))
}

fn dice(table: &Table, plan: &Plan) -> El {
    let app = table.app;
    let mut fields = el(".rolls");
    for (check, typed) in plan.rolls.iter().enumerate() {
        let field = el("input")
            .attr("inputmode", "numeric")
            .attr("maxlength", "3")
            .attr("value", typed)
            .label(&format!("Roll {}", check + 1));
        let field = field.state(
            "aria-invalid",
            plan.roll(check).is_some_and(|roll| !(0..FULL_MARKS).contains(&roll)),
        );
        fields.push(
            field.on("input", move |typed| {
                edit(app, &|plan| typed.clone_into(&mut plan.rolls[check]))
            }),
        );
    }
    el("details")
        .attr_if("open", "", table.ui.preferences.has(Preference::RealDie))
        .child(says("summary", "Real percentile dice"))
        .child(
            el(".stack")
                .child(says(
                    "p.quiet",
                    "0 to 99, and low is good. The app rolls any that you leave empty.",
                ))
                .child(fields),
        )
}

/// For what leaves the chance as it is.
fn edit(app: App, change: &dyn Fn(&mut Plan)) {
    app.change(|state| {
        if let Some(Sheet::Encounter(plan)) = &mut state.ui.sheet {
            change(plan);
        }
    });
}
