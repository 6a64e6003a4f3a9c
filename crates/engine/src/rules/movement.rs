//! Figures moving on the map, and links being closed.

use super::paths::{Ground, Walk};
use super::{Resolver, conditions};
use crate::game::{Bearing, Event, FigureId, Frame, How, Kind, Obstacle, Spot};
use crate::pack::{Link, Mark, Trigger, link};

impl Resolver<'_> {
    /// The map, if the app is moving the markers.
    pub(super) fn ground(&self) -> Option<Ground<'_>> {
        Some(Ground { map: self.game.map(self.rules)?, game: self.game })
    }

    pub(super) fn section_of(&self, figure: Option<FigureId>) -> Option<i32> {
        self.game[figure?].section
    }

    /// A figure's own move, toward `mark` to `within` links of it, or away if that is none.
    pub(super) fn walk(
        &mut self,
        id: FigureId,
        mark: Mark,
        steps: i32,
        within: Option<i32>,
        frame: Frame,
    ) -> Option<()> {
        let from = self.game[id].section?;
        let bearing = self.bearing(id, mark, frame)?;
        let there = match bearing.spot {
            Spot::Figure(figure) => self.game[figure].section?,
            Spot::Section(section) => section,
        };
        let (ground, steps) =
            (self.ground()?, conditions::moves(self.rules, &self.game[id], steps));
        let walk = match within {
            _ if steps == 0 => Walk { obstacle: Some(Obstacle::Held), ..Walk::default() },
            Some(within) => ground.toward(from, there, steps, within),
            None => ground.away(from, there, steps),
        };
        let is_blocked = walk.is_cut_short
            && matches!(walk.obstacle, Some(Obstacle::Full(_) | Obstacle::Blocked(_)));
        self.travel(
            id,
            walk,
            if within.is_some() { How::Toward(bearing) } else { How::Away(bearing) },
        );
        if is_blocked {
            self.trigger_for(id, Trigger::MoveBlocked, None);
        }
        Some(())
    }

    /// A push, or a pull, by the actor of `frame`.
    pub(super) fn shove(
        &mut self,
        id: FigureId,
        steps: i32,
        away: bool,
        frame: Frame,
    ) -> Option<()> {
        let (ground, from) = (self.ground()?, self.game[id].section?);
        let mut origin = self.section_of(frame.actor)?;
        if away && origin == from {
            origin = ground.map.objective?;
        }
        let walk = ground.shove(from, origin, steps, away);
        self.travel(id, walk, if away { How::Pushed } else { How::Pulled });
        Some(())
    }

    pub(super) fn place(&mut self, id: FigureId, section: i32) -> Option<()> {
        let ground = self.ground()?;
        ground.map.section(section).filter(|_| self.game[id].section != Some(section))?;
        let obstacle = (ground.room(section) <= 0).then_some(Obstacle::Full(section));
        let path = if obstacle.is_none() { vec![section] } else { Vec::new() };
        self.travel(id, Walk { path, obstacle, is_cut_short: false }, How::Placed);
        Some(())
    }

    /// The players' move. One that is `placed` is a correction, and fires no cue.
    pub(super) fn move_by_hand(&mut self, figures: &[FigureId], to: i32, placed: bool) {
        // Every way is found first, as the check did, since one who arrives may fill a section.
        let way = |id: &FigureId| self.ground()?.open_from(self.game[*id].section?).path(to);
        let ways: Vec<_> = figures.iter().map(way).collect();
        for (&figure, way) in figures.iter().zip(ways) {
            let from = self.game[figure].section;
            match way.filter(|_| !placed) {
                _ if from == Some(to) => {}
                Some(path) => self.travel(figure, Walk { path, ..Walk::default() }, How::ByHand),
                None => self.put_in_section(figure, to),
            }
        }
    }

    pub(super) fn put_in_section(&mut self, figure: FigureId, section: i32) {
        let (from, path) = (self.game[figure].section, vec![section]);
        self.emit(Event::FigureMoved { figure, from, path, how: How::Placed, obstacle: None });
    }

    pub(super) fn block(
        &mut self,
        named: Option<Link>,
        rounds: Option<i32>,
        frame: Frame,
    ) -> Option<Link> {
        let link = named.or_else(|| self.link_in_the_way(frame))?;
        self.ground()?.map.links.contains(&link).then_some(())?;
        let rounds = conditions::longer(self.game.block(link).map(|block| block.lasts), rounds);
        self.emit(Event::LinkBlocked { link, rounds, waned: false });
        Some(link)
    }

    pub(super) fn open(&mut self, named: Option<Link>, frame: Frame) {
        let here = self.section_of(frame.actor);
        for block in self.game.blocks.clone() {
            let is_meant = match named {
                Some(link) => link == block.link,
                None => here.is_some_and(|here| block.link.contains(&here)),
            };
            if is_meant {
                self.emit(Event::LinkOpened { link: block.link });
            }
        }
    }

    /// The actor's link toward the nearest hero or, with a hero beside it, toward the objective.
    fn link_in_the_way(&mut self, frame: Frame) -> Option<Link> {
        let here = self.section_of(frame.actor)?;
        let Spot::Figure(hero) = self.bearing(frame.actor?, Mark::Hero, frame)?.spot else {
            return None;
        };
        let ground = self.ground()?;
        let goal =
            self.game[hero].section.filter(|there| *there != here).or(ground.map.objective)?;
        Some(link(here, *ground.links_from(here).path(goal)?.first()?))
    }

    fn bearing(&mut self, mover: FigureId, mark: Mark, frame: Frame) -> Option<Bearing> {
        let map = self.game.map(self.rules)?;
        let fixed = |spot| Some(Bearing { spot, nearest: false });
        let is_meant = match mark {
            Mark::Target => return fixed(Spot::Figure(frame.target?)),
            Mark::Objective => return fixed(Spot::Section(map.objective?)),
            Mark::Section(number) => {
                return fixed(Spot::Section(map.section(number)?.number));
            }
            Mark::Hero => |kind| matches!(kind, Kind::Hero { .. }),
            Mark::Npc => |kind| matches!(kind, Kind::Npc { .. }),
            Mark::Enemy => |kind| matches!(kind, Kind::Enemy { .. }),
        };
        let ways = map.links_from(self.game[mover].section?);
        let chosen = self.with_list(|resolver, nearest| {
            let game = &*resolver.game;
            let distance = |id: &FigureId| game[*id].section.map(|section| ways.distance(section));
            let is_other =
                |id: &FigureId| *id != mover && is_meant(game[*id].kind) && !game[*id].is_down();
            nearest.extend(game.everyone().filter(is_other));
            let least = nearest.iter().filter_map(distance).min()?;
            nearest.retain(|id| distance(id) == Some(least));
            resolver.keep_one_section(nearest);
            nearest.first().copied()
        })?;
        Some(Bearing { spot: Spot::Figure(chosen), nearest: true })
    }

    fn travel(&mut self, figure: FigureId, Walk { path, obstacle, .. }: Walk, how: How) {
        let from = self.game[figure].section;
        // A cue is only queued here, so it still runs after the move.
        if self.game[figure].is_hero() {
            path.iter().for_each(|section| self.trigger(Trigger::Enters(*section), Some(figure)));
        }
        self.emit(Event::FigureMoved { figure, from, path, how, obstacle });
    }
}
