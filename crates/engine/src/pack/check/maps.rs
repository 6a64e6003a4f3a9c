//! Checks maps, and whatever names a section or a link.

use super::checker::{Checker, Place, SceneMap};
use crate::pack::{LARGEST_CAPACITY, LAST_CELL, LAST_SECTION, Link, Map, link, winding};
use crate::problem::Cause;

impl Checker {
    pub fn map(&mut self, at: &Place, map: &mut Map) {
        let mut scene_map = SceneMap::default();
        let is_sized = (1..=LAST_SECTION as usize).contains(&map.sections.len());
        self.require(is_sized, at, "sections", Cause::SectionCount);
        map.sections.truncate(LAST_SECTION as usize);
        let mut cells = Vec::new();
        for (at, section) in at.field("sections").items(&mut map.sections) {
            self.within(&at, "number", section.number, 1, LAST_SECTION);
            let is_new = !scene_map.sections.contains(&section.number);
            self.require(is_new, &at, "number", Cause::SectionNumberTaken);
            self.label(&at, "name", &section.name);
            self.icon(&at, &section.icon);
            self.within(&at, "capacity", section.capacity, 1, LARGEST_CAPACITY);
            let cell = *section.at.get_or_insert(winding(cells.len() as i32));
            cell.iter().for_each(|step| self.within(&at, "at", *step, 0, LAST_CELL));
            self.require(!cells.contains(&cell), &at, "at", Cause::CellTaken);
            cells.push(cell);
            scene_map.sections.push(section.number);
        }
        let place = |number| scene_map.sections.iter().position(|other| *other == number);
        map.places = (0..=LAST_SECTION).map(|number| Some(place(number)? as u8)).collect();
        self.scene_map = Some(scene_map);
        let mut links = Vec::new();
        for (at, ends) in at.field("links").items(&mut map.links) {
            if self.ends(&at, ends) {
                match links.binary_search(ends) {
                    Ok(_) => self.report(&at, Cause::RepeatedLink),
                    Err(place) => links.insert(place, *ends),
                }
            }
        }
        for section in &mut map.sections {
            let is_linked =
                |other: &i32| links.binary_search(&link(section.number, *other)).is_ok();
            section.neighbours = (1..=LAST_SECTION).filter(is_linked).collect();
        }
        self.scene_map.get_or_insert_default().links = links;
        for (at, block) in at.field("blocks").items(&mut map.blocks) {
            self.link(&at, Some(&mut block.link));
            self.find_any(&at, "encounter", &mut block.encounter);
            self.at_least(&at, "rounds", block.rounds.unwrap_or(1), 1);
        }
        for (at, section) in at.field("start").items(&map.start) {
            self.section_at(&at, *section);
        }
        self.section(at, "objective", map.objective);
    }

    pub fn section(&mut self, at: &Place, field: &str, section: Option<i32>) {
        if let Some(section) = section {
            self.section_at(&at.field(field), section);
        }
    }

    /// Outside a scene any map may be meant, so any possible number will do.
    pub fn section_at(&mut self, at: &Place, section: i32) -> bool {
        let cause = match &self.scene_map {
            Some(scene_map) if scene_map.sections.is_empty() => {
                Cause::SectionWithoutMap { section }
            }
            Some(scene_map) if !scene_map.sections.contains(&section) => {
                Cause::SectionNotOnMap { section }
            }
            _ if !(1..=LAST_SECTION).contains(&section) => Cause::SectionOutOfRange { section },
            _ => return true,
        };
        self.report(at, cause);
        false
    }

    pub fn link(&mut self, at: &Place, ends: Option<&mut Link>) {
        let (Some(ends), at) = (ends, at.field("link")) else { return };
        if self.ends(&at, ends)
            && self.scene_map.as_ref().is_some_and(|map| map.links.binary_search(ends).is_err())
        {
            self.report(&at, Cause::NoSuchLink { one: ends[0], other: ends[1] });
        }
    }

    fn ends(&mut self, at: &Place, ends: &mut Link) -> bool {
        *ends = link(ends[0], ends[1]);
        if ends[0] == ends[1] {
            self.report(at, Cause::LinkToItself);
            return false;
        }
        self.section_at(at, ends[0]) & self.section_at(at, ends[1])
    }
}
