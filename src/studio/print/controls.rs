//! The choice of paper and parts, and the Print button.

use std::sync::Arc;

use engine::Rules;
use wasm_bindgen::prelude::*;

use super::{BATCH, Options, Paper, Part, Setter};
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{button, select, switch};

#[wasm_bindgen(raw_module = "./js/studio-print.js")]
extern "C" {
    #[wasm_bindgen(js_name = openPrintDialog)]
    fn open_print_dialog();
}

const PARTS: [(Part, &str); 10] = [
    (Part::Decks, "Role decks"),
    (Part::Backs, "Deck backs"),
    (Part::Enemies, "Enemies"),
    (Part::People, "Heroes and NPCs"),
    (Part::Items, "Items"),
    (Part::Board, "Enemy board"),
    (Part::Markers, "Markers"),
    (Part::Reference, "Reference"),
    (Part::SetUp, "Set-up sheets"),
    (Part::Maps, "Maps"),
];

fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(index) => drop(list.remove(index)),
        None => list.push(item),
    }
}

/// How to print the pages that are drawn. They are counted as the print dialog counts them.
fn advice(shown: usize, two_sided: usize) -> String {
    let sides = match two_sided {
        0 => "Print on one side.".to_owned(),
        _ if two_sided >= shown => "Print on both sides, flipped on the long edge.".to_owned(),
        _ => format!(
            "Print pages 1 to {two_sided} on both sides, flipped on the long edge, and the rest on one."
        ),
    };
    ["Set the scale to 100%, not “fit to page”. ", &sides].concat()
}

pub fn controls(
    rules: &Rules,
    options: &Options,
    set: &Setter,
    count: usize,
    two_sided: usize,
) -> El {
    let shared = Arc::new(options.clone());
    let changing = |control: El, change: Box<dyn Fn(&mut Options) + Send + Sync>| {
        let (options, set) = (Arc::clone(&shared), Arc::clone(set));
        control.on_tap(move || {
            let mut options = Options::clone(&options);
            change(&mut options);
            set(options);
        })
    };
    let mut papers = el(".segments").attr("role", "group").label("Paper");
    for (paper, name) in [(Paper::A4, "A4"), (Paper::Letter, "Letter")] {
        let choice = says("button", name).state("aria-pressed", options.paper == paper);
        papers.push(changing(choice, Box::new(move |it| it.paper = paper)));
    }
    let ink = switch("Low ink", "Outlines in place of solid colour", options.low_ink);
    let mut parts = el(".p-choices").attr("role", "group").label("Parts");
    for (part, name) in PARTS {
        let choice = button(name).state("aria-pressed", options.has(part));
        parts.push(changing(choice, Box::new(move |it| toggle(&mut it.without, part))));
    }
    let mut scenes = el(".p-choices").attr("role", "group").label("Scenes");
    for scene in &rules.scenes {
        let id = scene.id.clone();
        let choice =
            button(&scene.name).state("aria-pressed", !options.without_scenes.contains(&id));
        scenes
            .push(changing(choice, Box::new(move |it| toggle(&mut it.without_scenes, id.clone()))));
    }
    let first = options.batch * BATCH;
    let print = button("Print").class("primary").state("aria-disabled", count == 0);
    let print = if count == 0 { print } else { print.on_tap(open_print_dialog) };
    let total = says("b", &words::counted(count as i32, "page")).attr("role", "status");
    el("section.p-controls.stack")
        .label("Print settings")
        .child(el(".p-go").child(total).child(print))
        .child(batches(options, set, count))
        .child(says(
            "p.quiet",
            &advice((count - first).min(BATCH), two_sided.saturating_sub(first)),
        ))
        .child(papers)
        .child(changing(ink, Box::new(|it| it.low_ink = !it.low_ink)))
        .child(says("h2", "Parts"))
        .child(parts)
        .child_if(!rules.scenes.is_empty(), says("h2", "Scenes"))
        .child(scenes)
}

fn batches(options: &Options, set: &Setter, count: usize) -> El {
    if count <= BATCH {
        return nothing();
    }
    let name = |first| format!("Pages {} to {}", first + 1, count.min(first + BATCH));
    let names: Vec<String> = (0..count).step_by(BATCH).map(name).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let (chosen, options, set) = (options.batch, options.clone(), Arc::clone(set));
    let pick = move |batch| set(Options { batch, ..options.clone() });
    select("Print in batches", &names, chosen, Arc::new(pick))
}
