//! The map editor: a grid on which sections are placed, linked and coloured.

use design::Draft;
use design::references::shape_at;
use design::shape::Shape;
use engine::json::{Path, ValueExt};
use engine::pack::{LAST_CELL, Map, winding};
use serde_json::Value;

use crate::studio::app::State;
use crate::studio::form::Form;
use crate::studio::work::Work;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::button;

/// A cell's side, with the gap around it, in the drawing's units.
const PITCH: i32 = 88;

/// What a tap on the grid does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Place,
    Move,
    Link,
    Colour(&'static str),
}

pub fn map(form: Form, at: &Path, shape: Shape) -> El {
    let (work, sections) = (form.work, at.field("sections"));
    let sets = |button: El, tool, is_on| {
        form.app.does(button.state("aria-pressed", is_on), move |state| {
            state.work.iter_mut().for_each(|work| {
                (work.tool, work.section) = (tool, work.section.filter(|_| tool == Tool::Move))
            });
        })
    };
    let is_colouring = matches!(work.tool, Tool::Colour(_));
    let mut tools = el(".segments").attr("role", "group").label("Tool");
    for (name, tool) in [("Place", Tool::Place), ("Move", Tool::Move), ("Link", Tool::Link)] {
        tools.push(sets(says("button", name), tool, work.tool == tool));
    }
    tools.push(sets(says("button", "Sight"), Tool::Colour("blue"), is_colouring));
    let mut palette = el(".palette");
    if let Some(Shape::Union(colours)) =
        shape_at(work.pack(), &sections.item(0).field("sight").item(0)).filter(|_| is_colouring)
    {
        for colour in colours {
            let pot = button("")
                .label(&colour.label.text())
                .attr("title", &colour.label.text())
                .child(el("i.pot").class(colour.word));
            palette.push(sets(
                pot,
                Tool::Colour(colour.word),
                work.tool == Tool::Colour(colour.word),
            ));
        }
    }
    let hint = match (work.tool, work.section) {
        (Tool::Place, _) => "Tap an empty place to add a section, or a section to edit it.",
        (Tool::Move, None) => "Tap the section to move.",
        (Tool::Move, _) => "Tap an empty place for it.",
        (Tool::Link, None) => "Tap a section, then another, to link or unlink them.",
        (Tool::Link, _) => "Tap the other end. Tap the same one again to stop.",
        (Tool::Colour(_), _) => {
            "Tap sections to give or take this colour. Those that share one see each other."
        }
    };
    let selected = work
        .section
        .map(|index| sections.item(index))
        .filter(|it| work.tool == Tool::Place && work.pack().at(it).is_some());
    let own = selected.as_ref().zip(shape_at(work.pack(), &sections.item(0))).map_or_else(
        nothing,
        |(place, shape)| {
            let delete = form.deletes(button("Delete section").class("danger"), place);
            el(".fold")
                .attr("data-at", &place.to_string())
                .child(el(".unfolded").child(form.group(place, shape, "")).child(delete))
        },
    );
    let has_bad_link = work.faults.iter().any(|it| it.at.is_within(&at.field("links")));
    let except: &[&str] = if has_bad_link { &["sections"] } else { &["sections", "links"] };
    el(".stack")
        .child(tools)
        .child(palette)
        .child(says("small", hint))
        .child(canvas(form, at))
        .child(form.faults(&sections, selected.is_none()))
        .child(own)
        .child(form.record(at, shape, except))
}

fn cell_of(index: usize, section: &Value) -> [i32; 2] {
    match section["at"].as_list() {
        [column, row] => [column, row].map(|it| it.as_whole().unwrap_or(0).clamp(0, LAST_CELL)),
        _ => winding(index as i32),
    }
}

fn canvas(form: Form, at: &Path) -> El {
    let map = form.work.value(at);
    let sections = map["sections"].as_list();
    let cells: Vec<[i32; 2]> =
        sections.iter().enumerate().map(|(index, it)| cell_of(index, it)).collect();
    let [columns, rows] = [(0, 3), (1, 2)].map(|(axis, least)| {
        cells.iter().map(|it| it[axis] + 2).fold(least, i32::max).min(LAST_CELL + 1)
    });
    let centre = |number: &Value| {
        sections
            .iter()
            .position(|it| &it["number"] == number)
            .map(|it| cells[it].map(|step| step * PITCH + PITCH / 2))
    };
    let mut lines = el("svg").state("aria-hidden", true);
    for link in map["links"].as_list() {
        let [one, other] = link.as_list() else { continue };
        let Some(([x1, y1], [x2, y2])) = centre(one).zip(centre(other)) else { continue };
        // One that skips a section bows around it.
        let bow = if (x2 - x1).abs().max((y2 - y1).abs()) > PITCH { PITCH } else { 0 };
        let (x, y) = (
            (x1 + x2) / 2 + bow * (y2 - y1).signum().abs(),
            (y1 + y2) / 2 + bow * i32::from(y1 == y2),
        );
        lines.push(el("path").attr("d", &format!("M{x1} {y1}Q{x} {y} {x2} {y2}")));
    }
    let scene = form.work.value(&at.parent())["id"].as_text();
    let checked = form
        .work
        .rules
        .as_ref()
        .and_then(|rules| rules.scenes.iter().find(|it| it.id == scene)?.map.as_ref());
    let mut grid = el(".canvas")
        .attr("style", &format!("--columns:{columns}"))
        .attr("role", "group")
        .label("Sections")
        .child(lines);
    for cell in (0..rows).flat_map(|row| (0..columns).map(move |column| [column, row])) {
        let (here, place) = (cells.iter().position(|it| *it == cell), at.clone());
        let face = match here {
            Some(index) => section(map, &sections[index], checked)
                .state("aria-pressed", form.work.section == Some(index))
                .child(form.flag(&at.field("sections").item(index))),
            // From 0, as in the section's fields and in the file.
            None => says("button.vacancy", "+")
                .label(&format!("Empty place, column {}, row {}", cell[0], cell[1])),
        };
        grid.push(form.app.does(face, move |state| state.tap_cell(&place, cell, here)));
    }
    el(".canvas-frame").child(grid)
}

/// `checked` is the map as it last was without errors, which knows the goal.
fn section(map: &Value, section: &Value, checked: Option<&Map>) -> El {
    let number = &section["number"];
    let mut pots = el("span");
    for colour in section["sight"]
        .as_list()
        .iter()
        .map(Value::as_text)
        .filter(|it| it.bytes().all(|letter| letter.is_ascii_lowercase()))
    {
        pots.push(el("i.pot").class(colour).attr("role", "img").label(colour));
    }
    let ends =
        map["links"].as_list().iter().map(Value::as_list).filter(|ends| ends.contains(number));
    let others: Vec<String> =
        ends.flatten().filter(|end| *end != number).map(Value::compact).collect();
    let is_start = map["start"].as_list().contains(number);
    let is_goal = checked.zip(number.as_whole()).is_some_and(|(map, number)| map.is_goal(number));
    el("button.section")
        .child(
            el("b")
                .child(says("span.unseen", "Section "))
                .text(&number.compact())
                .child_if(is_start, says("small", " start"))
                .child_if(is_goal, says("small.goal", " goal")),
        )
        .child(says("small", section["name"].as_text()))
        .child(pots)
        .child(says(
            "span.unseen",
            &if others.is_empty() {
                "no links".to_owned()
            } else {
                ["linked to ", &others.join(", ")].concat()
            },
        ))
}

impl State {
    fn tap_cell(&mut self, map: &Path, cell: [i32; 2], here: Option<usize>) {
        let Some(&Work { tool, section: from, .. }) = self.work.as_ref() else { return };
        let sections = map.field("sections");
        let mut selected = here.filter(|_| here != from);
        let mut edit =
            |name, change: &mut dyn FnMut(&mut Draft)| self.edit(name, map, false, change);
        match (tool, here, from) {
            (Tool::Place, None, _) => edit("Add a section", &mut |draft| {
                pin_sections(draft, &sections);
                let new = draft.add(&sections);
                draft.set(&new.field("at"), Value::from_iter(cell));
                selected = new.index();
            }),
            (Tool::Move, None, Some(from)) => edit("Move a section", &mut |draft| {
                draft.set(&sections.item(from).field("at"), Value::from_iter(cell))
            }),
            (Tool::Link, Some(here), Some(from)) if here != from => edit("Link", &mut |draft| {
                let [one, other] = [from, here].map(|it| {
                    draft
                        .pack()
                        .at(&sections.item(it).field("number"))
                        .cloned()
                        .unwrap_or(Value::Null)
                });
                let is_it =
                    |link: &Value| link.as_list().contains(&one) && link.as_list().contains(&other);
                toggle(
                    draft,
                    &map.field("links"),
                    &is_it,
                    Value::Array(vec![one.clone(), other.clone()]),
                );
            }),
            (Tool::Colour(colour), Some(here), _) => edit("Sight", &mut |draft| {
                toggle(
                    draft,
                    &sections.item(here).field("sight"),
                    &|it| it.as_text() == colour,
                    colour.into(),
                );
                selected = None;
            }),
            _ => {}
        }
        self.work.iter_mut().for_each(|work| work.section = selected);
    }
}

/// Sections with no place of their own would shift when another is deleted.
fn pin_sections(draft: &mut Draft, sections: &Path) {
    for index in 0..draft.pack().at(sections).map_or(0, |it| it.as_list().len()) {
        let at = sections.item(index).field("at");
        if draft.pack().at(&at).is_none() {
            draft.set(&at, Value::from_iter(winding(index as i32)));
        }
    }
}

fn toggle(draft: &mut Draft, list: &Path, is_it: &dyn Fn(&Value) -> bool, new: Value) {
    match draft.pack().at(list).and_then(|it| it.as_list().iter().position(is_it)) {
        Some(index) => draft.remove(&list.item(index)),
        None => draft.insert(&list.item(usize::MAX), new),
    }
}
