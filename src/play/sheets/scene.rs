//! A scene's story, stakes and set-up; and, once it has ended, its summary.

use engine::game::{Ending, Tracking};
use engine::pack::{Outcome, Scene};
use engine::{Command, rules};
use words::scenes;

use super::Content;
use crate::play::play::Table;
use crate::play::ui::{Route, Tab};
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{button, icon_button, switch};

pub fn scene(table: &Table) -> Option<Content> {
    let (rules, id) = (table.rules, table.game.scene?);
    let scene = &rules[id];
    let episode = rules.episode_of(id);
    let place = episode
        .map(|(it, place)| format!("{} · scene {} of {}", it.name, place + 1, it.scenes.len()));
    let mut body =
        el("div").child_if(place.is_some(), says("p.eyebrow", &place.unwrap_or_default()));
    if let Some(ending) = table.game.ending {
        let is_finale =
            episode.is_some() && rules.next_scene(id).is_none() && ending.outcome != Outcome::Lost;
        let title = if is_finale {
            "Episode complete".to_owned()
        } else {
            scenes::ending_title(ending.outcome)
        };
        return Some((title, summary(table, scene, ending, body)));
    }
    if let Some((episode, 0)) = episode {
        body.push(says("p.story.quiet", &episode.story));
    }
    body.push(says("p.story", &scene.story));
    body.push(lines(&scene.objective, &scenes::stakes(rules, scene)).class("stakes"));
    let title = if table.game.has_begun { "On the table now" } else { "Set-up" };
    body.push(lines(title, &scenes::set_up(rules, table.game)));
    body.push(map_switch(table));
    let party = table.app.does(icon_button("party", "Choose the party"), |state| {
        (state.ui.sheet, state.ui.tab) = (None, Tab::Party);
    });
    let begin = table.app.does(button("Begin").class("primary"), |state| state.ui.sheet = None);
    body.push(if table.game.has_begun {
        endings(table)
    } else {
        el(".buttons.pinned").child(party).child(begin)
    });
    Some((scene.name.clone(), body))
}

fn lines(title: &str, lines: &[String]) -> El {
    let list = lines.iter().fold(el("ul.lines"), |list, line| list.child(says("li", line)));
    el("div").child_if(!title.is_empty(), says("h3", title)).child(list)
}

pub fn map_switch(table: &Table) -> El {
    if table.game.scene_map(table.rules).is_none() {
        return nothing();
    }
    let is_on = table.game.tracking == Tracking::Map;
    let detail = "You enter the heroes’ moves; the app moves the enemies and calls the ending.";
    let tracking = if is_on { Tracking::Heroes } else { Tracking::Map };
    table.offer(switch("Use the map", detail, is_on), Command::Track { tracking })
}

/// The buttons that declare an ending, or start over.
pub fn endings(table: &Table) -> El {
    if table.game.scene.is_none() {
        return nothing();
    }
    let declare = |name, outcome| table.offer(button(name), Command::EndScene { outcome });
    el(".buttons")
        .child(declare("We won", Outcome::Won))
        .child(declare("We lost", Outcome::Lost))
        .child(table.offer(button("Restart scene"), Command::Restart))
}

fn summary(table: &Table, scene: &Scene, ending: Ending, body: El) -> El {
    let is_lost = ending.outcome == Outcome::Lost;
    let mut figures = el("dl.figures");
    for (caption, number) in scenes::summary(table.session) {
        figures.push(el("div").child(says("dt", &caption)).child(says("dd", &number.to_string())));
    }
    let next = match rules::check(table.rules, table.game, &Command::NextScene) {
        Ok(()) => table.offer(button("Next scene").class("primary"), Command::NextScene),
        Err(_) if is_lost => nothing(),
        Err(_) => says("a.button.primary", "All games").attr("href", Route::Games.fragment()),
    };
    let restart = button("Restart scene").class_if("primary", is_lost);
    let cause = says("p.outcome", &scenes::ending_cause(table.rules, table.game, ending));
    body.child(cause.class_if("lost", is_lost))
        .child(says("p.story", if is_lost { &scene.lost } else { &scene.won }))
        .child(figures)
        .child(next)
        .child(
            el(".buttons")
                .child(table.offer(restart, Command::Restart))
                .child(table.offer_and_close(button("Play on anyway"), Command::PlayOn)),
        )
}
