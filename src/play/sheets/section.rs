//! One section of the map, and its links.

use engine::Command;
use engine::pack::link;

use super::{Content, lasting};
use crate::play::play::{Table, map};
use crate::web::markup::{el, says};

pub fn section(table: &Table, number: i32) -> Option<Content> {
    let map = table.game.scene_map(table.rules)?;
    let section = map.section(number)?;
    let colours: Vec<&str> = section.sight.iter().map(|sight| map::sight_name(*sight)).collect();
    let sight = says(
        "p.quiet",
        &format!("Sight: {}. Sections that share a colour see each other.", colours.join(", ")),
    );
    let mut body = el("div")
        .child(says("p", &map::describe(table, map, section)))
        .child_if(!colours.is_empty(), sight);
    for link in section
        .neighbours
        .iter()
        .map(|other| link(number, *other))
        .filter(|_| table.game.map(table.rules).is_some())
    {
        let lasts = table.game.block(link).map(|block| block.lasts);
        let title = ["Block ", &words::link(link)].concat();
        let set = Box::new(move |rounds| Command::Block { link, rounds });
        body.push(lasting::control(table, (&title, ""), lasts, None, set, Command::Open { link }));
    }
    Some((format!("Section {number}"), body))
}
