//! What comes in: a pasted link, the preview of a pack or a game, and a pack's faults.

use design::link::LinkPayload;
use engine::pack::{Id, Scene};
use engine::{Rules, Session};

use super::Content;
use crate::play::app::App;
use crate::play::shelf::{self, Packs};
use crate::play::ui::{Mend, Sheet};
use crate::web::device;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{button, icon_button, link_button};

/// A preview names no more scenes than this.
const MOST_LISTED: usize = 6;

pub fn paste(app: App, typed: &str) -> Content {
    let input = el("input").attr("autocomplete", "off").attr("autocapitalize", "off");
    let input = input.attr("value", typed).on("input", move |typed| {
        app.show(Some(Sheet::Paste(typed.to_owned())));
    });
    let form = el("form.stack")
        .child(el("label.field").child(says("span", "Paste the link here")).child(input))
        .child(says("button.button.primary", "Open link"))
        .on("submit", move |_| {
            app.change(|state| {
                if let Some(Sheet::Paste(message)) = state.ui.sheet.clone() {
                    state.receive(&message);
                }
            });
        });
    let body = el("div")
        .child(says("p.quiet", "You will see what it holds before anything is added."))
        .child(form)
        .child(icon_button("upload", "Choose a file").on_tap(device::pick_file));
    ("Open a link or a file".to_owned(), body)
}

pub fn opening() -> Content {
    ("Opening the link…".to_owned(), el("div"))
}

pub fn preview(app: App, packs: &Packs, cargo: &LinkPayload, replaces: bool) -> Content {
    let [keep, play] = if replaces {
        ["Replace my pack", "Replace my pack and play"]
    } else {
        ["Add to my packs", "Play"]
    };
    let play = app.does(button(play).class("primary"), |state| state.accept(true));
    let actions = el(".buttons.pinned");
    let (title, body) = match cargo {
        LinkPayload::Game { name, session } => {
            ("A game in progress", position(name, session).child(actions.child(play)))
        }
        LinkPayload::Pack { rules, scene } => {
            let is_here = packs.same_as(rules.text()).is_some();
            let keep = app.does(button(keep), |state| state.accept(false));
            let shelf = match packs.namesake(rules) {
                _ if is_here => says("p.hint", "You have this pack already, exactly so."),
                Some(own) => clash(app, &own.name, replaces),
                None => nothing(),
            };
            let body = contents(rules, *scene).child(shelf);
            let title = if scene.is_some() { "A scene to play" } else { "A pack to play" };
            (title, body.child(actions.child_if(!is_here, keep).child(play)))
        }
    };
    (title.to_owned(), body)
}

fn position(name: &str, session: &Session) -> El {
    let (rules, game) = (session.rules(), session.game());
    let scene = game.scene.map_or("Free game", |scene| &rules[scene].name);
    let counts = [
        ("Round", game.round.max(0) as usize),
        ("Enemies", game.board.len()),
        ("Heroes", game.heroes().count()),
    ];
    el("div")
        .child(says("p.headline", name))
        .child(says("p.quiet", &[scene, " · ", &rules.name].concat()))
        .child(figures(&counts))
        .child(words::question(session).map_or_else(nothing, |it| says("p.hint", &it)))
        .child(says("p.quiet", "It is added to your games, and goes on from here."))
}

fn contents(rules: &Rules, scene: Option<Id<Scene>>) -> El {
    let scene = scene.map(|scene| &rules[scene]);
    let (name, about) = scene.map_or((&rules.name, &rules.about), |it| (&it.name, &it.story));
    let counts = [
        (["Scene", "Scenes"], rules.scenes.len()),
        (["Enemy card", "Enemy cards"], rules.enemies.len()),
        (["Hero", "Heroes"], rules.heroes.len()),
    ]
    .map(|(words, count)| (words[usize::from(count != 1)], count));
    let mut list = el("ul.lines");
    for other in rules.scenes.iter().take(MOST_LISTED).filter(|_| scene.is_none()) {
        let objective = says("small", &words::scenes::objective(rules, other));
        list.push(el("li").child(says("b", &other.name)).text(" ").child(objective));
    }
    let objective = scene.map(|it| words::scenes::objective(rules, it)).unwrap_or_default();
    el("div")
        .child(says("p.headline", name))
        .child(says("p.quiet.story", about))
        .child_if(!objective.is_empty(), says("p.hint", &objective))
        .child(figures(&counts[usize::from(scene.is_some())..]))
        .child_if(scene.is_none(), list)
}

fn figures(counts: &[(&str, usize)]) -> El {
    counts.iter().fold(el("dl.figures"), |list, (caption, count)| {
        list.child(el("div").child(says("dt", caption)).child(says("dd", &count.to_string())))
    })
}

fn clash(app: App, own: &str, replaces: bool) -> El {
    let mut choices = el(".segments").attr("role", "group").label("The pack that you have");
    for (name, choice) in [("Keep both", false), ("Replace", true)] {
        choices.push(says("button", name).state("aria-pressed", choice == replaces).on_tap(
            move || {
                app.change(|state| {
                    if let Some(Sheet::Preview { replaces, .. }) = &mut state.ui.sheet {
                        *replaces = choice;
                    }
                });
            },
        ));
    }
    let outcome = if replaces {
        "Yours will be gone for good. Games in progress keep their own copies."
    } else {
        "Yours stays as it is, and this one gets a number after its name."
    };
    el(".hint.stack")
        .child(el("p").text("You have another version of this pack: ").child(says("b", own)))
        .child(choices)
        .child(says("small", outcome))
}

pub fn faults(app: App, title: &str, lines: &[String], mend: &Mend) -> Content {
    let list = lines.iter().fold(el("ul.lines"), |list, line| list.child(says("li", line)));
    let action = match mend.clone() {
        Mend::No => return (title.to_owned(), el("div").child(list)),
        Mend::Draft(key) => link_button("edit", "Mend it in the Studio", &shelf::in_studio(&key)),
        Mend::File(text) => {
            icon_button("edit", "Keep as a draft and open the Studio").on_tap(move || {
                app.change(|state| {
                    device::navigate(&shelf::in_studio(&state.shelve(&text, None).key))
                });
            })
        }
    };
    (
        title.to_owned(),
        el("div").child(list).child(el(".buttons.pinned").child(action.class("primary"))),
    )
}
