//! Arrows for moves and attacks: those of a future, of a playback, or of the last phase.

use engine::game::{Event, FigureId};
use lab::futures::Future;
use leptos::prelude::*;

use super::plan::{Plan, Point};
use super::seating::{seat_of, seats};
use crate::play::state::{GameView, use_play};

/// What is less likely than this is drawn faintly.
const LIKELY: f64 = 0.5;
/// An arrow keeps this far from the middle of a marker.
const CLEARANCE: f32 = 21.0;
/// How far it bows out, as a share of its length. Arrows there and back then keep apart.
const BOW: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Arrow {
    from: Point,
    to: Point,
    is_attack: bool,
    is_likely: bool,
}

struct Table<'a> {
    view: &'a GameView<'a>,
    plan: &'a Plan,
    seats: Vec<(FigureId, Point)>,
}

impl<'a> Table<'a> {
    fn new(view: &'a GameView<'a>, plan: &'a Plan) -> Self {
        Self { view, plan, seats: seats(view, plan) }
    }

    fn seat(&self, id: FigureId) -> Option<Point> {
        seat_of(&self.seats, id)
    }

    fn foreseen(&self, future: &Future) -> Vec<Arrow> {
        let mut arrows = Vec::new();
        for intent in &future.intents {
            let Some(from) = self.seat(intent.enemy) else { continue };
            let here = self.view.game[intent.enemy].section;
            for (section, chance) in intent.moves.iter().filter(|(to, _)| Some(*to) != here) {
                let (to, is_likely) =
                    (self.plan.room(*section).map(|room| room.entrance(from)), *chance >= LIKELY);
                arrows.extend(to.map(|to| Arrow { from, to, is_attack: false, is_likely }));
            }
            // One arrow for each section, or they would hide the map.
            let section = |id: &FigureId| self.view.figure(*id).and_then(|figure| figure.section);
            let mut targets = intent.targets.clone();
            targets.sort_by_key(|(id, _)| section(id));
            for group in targets.chunk_by(|(one, _), (other, _)| section(one) == section(other)) {
                let is_likely = group.iter().map(|(_, chance)| chance).sum::<f64>() >= LIKELY;
                let elsewhere = section(&group[0].0).filter(|there| Some(*there) != here);
                let to = match elsewhere.and_then(|there| self.plan.room(there)) {
                    Some(room) if group.len() > 1 => Some(room.entrance(from)),
                    _ => self.middle_of(group.iter().map(|(id, _)| *id)),
                };
                arrows.extend(to.map(|to| Arrow { from, to, is_attack: true, is_likely }));
            }
        }
        arrows
    }

    fn middle_of(&self, figures: impl Iterator<Item = FigureId>) -> Option<Point> {
        let (xs, ys): (Vec<i32>, Vec<i32>) = figures.filter_map(|id| self.seat(id)).unzip();
        let mean = |values: Vec<i32>| values.iter().sum::<i32>().checked_div(values.len() as i32);
        mean(xs).zip(mean(ys))
    }

    fn played(&self, events: &[Event]) -> Vec<Arrow> {
        let attack = |by, on| {
            Some(Arrow {
                from: self.seat(by)?,
                to: self.seat(on)?,
                is_attack: true,
                is_likely: true,
            })
        };
        let arrows = events.iter().flat_map(|event| match event {
            Event::FigureMoved { figure, from: Some(from), path, .. } if !path.is_empty() => {
                vec![self.trail(*figure, *from, true)]
            }
            Event::AttackMade { shown, target, .. } => vec![attack(shown.strike.enemy, *target)],
            Event::AbilityUsed { user, targets, .. } => {
                targets.iter().map(|target| attack(*user, *target)).collect()
            }
            _ => Vec::new(),
        });
        arrows.flatten().collect()
    }

    /// The moves of the last phase, until the players change something.
    fn trails(&self) -> Vec<Arrow> {
        let trails = self
            .view
            .results
            .filter(|_| self.view.is_map_on())
            .into_iter()
            .flat_map(|report| &report.trails);
        let moved = trails.filter(|(_, sections)| sections.len() > 1);
        moved.filter_map(|(figure, sections)| self.trail(*figure, sections[0], false)).collect()
    }

    fn trail(&self, figure: FigureId, from: i32, is_likely: bool) -> Option<Arrow> {
        let to = self.seat(figure)?;
        Some(Arrow { from: self.plan.room(from)?.entrance(to), to, is_attack: false, is_likely })
    }
}

impl Arrow {
    /// The path of its shaft, and that of its head. None if its ends are on one spot.
    fn paths(self) -> Option<(String, String)> {
        type Spot = (f32, f32);
        let [from, to] = [self.from, self.to].map(|(x, y)| (x as f32, y as f32));
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length = (dx * dx + dy * dy).sqrt();
        if length < CLEARANCE {
            return None;
        }
        // Between neighbours it must bow further, or nothing of it would be left.
        let bow = BOW.max(1.6 * CLEARANCE / length);
        let bend = (from.0 + dx / 2.0 + dy * bow, from.1 + dy / 2.0 - dx * bow);
        // A spot so far from `end` toward the bend, and so far to the side.
        let near = |end: Spot, along: f32, aside: f32| {
            let (dx, dy) = (bend.0 - end.0, bend.1 - end.1);
            let length = (dx * dx + dy * dy).sqrt();
            let (x, y) = (
                end.0 + (dx * along - dy * aside) / length,
                end.1 + (dy * along + dx * aside) / length,
            );
            format!("{} {}", x as i32, y as i32)
        };
        let neck = CLEARANCE + 11.0;
        let (start, middle) =
            (near(from, CLEARANCE, 0.0), format!("{} {}", bend.0 as i32, bend.1 as i32));
        let [tip, left, right] =
            [near(to, CLEARANCE - 2.0, 0.0), near(to, neck, 7.0), near(to, neck, -7.0)];
        Some((
            format!("M{start}Q{middle} {}", near(to, neck, 0.0)),
            format!("M{tip}L{left}L{right}Z"),
        ))
    }
}

#[component]
pub fn Arrows(plan: StoredValue<Plan>) -> impl IntoView {
    let play = use_play();
    let arrows = play.table_memo(move |view| {
        let (plan, outlook) = (plan.read_value(), play.outlook(view));
        let table = Table::new(view, &plan);
        let future = outlook
            .as_ref()
            .filter(|outlook| outlook.knows_dangers)
            .and_then(|outlook| outlook.future());
        match (&*play.playback.read(), future) {
            (Some(playback), _) => table.played(&playback.frame().events),
            (None, Some(future)) => table.foreseen(future),
            (None, None) => table.trails(),
        }
    });
    let arrow = |arrow: Arrow| {
        let (shaft, head) = arrow.paths()?;
        Some(view! {
            <g class="arrow" class:attacks=arrow.is_attack class:faint=!arrow.is_likely>
                <path class="shaft" d=shaft />
                <path class="tip" d=head />
            </g>
        })
    };
    view! {
        // Built anew, so that each set draws itself in.
        <For each=move || [arrows.get()] key=Clone::clone let:arrows>
            <g aria-hidden="true">{arrows.into_iter().map(arrow).collect_view()}</g>
        </For>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::map::seating::plan;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_future_has_an_arrow_for_each_move_and_one_for_each_section_under_attack() {
        let test = TestGame::without_board();
        let (view, outlook) = (test.view(), test.outlook(Some(1)));
        let (plan, mutant) = (plan(&view).unwrap(), test.id("Mutant 1"));
        let (table, future) = (Table::new(&view, &plan), outlook.future().unwrap());
        let (attacks, moves): (Vec<Arrow>, Vec<Arrow>) =
            table.foreseen(future).into_iter().partition(|arrow| arrow.is_attack);

        assert_eq!(future.intent(mutant).unwrap().targets.len(), 4);
        assert_eq!(
            attacks.iter().filter(|arrow| Some(arrow.from) == table.seat(mutant)).count(),
            1
        );
        let foreseen: usize = future.intents.iter().map(|intent| intent.moves.len()).sum();
        assert!(foreseen > 0 && moves.len() == foreseen);
    }

    #[test]
    fn an_arrow_to_its_own_start_is_not_drawn() {
        let arrow = |to| Arrow { from: (50, 50), to, is_attack: true, is_likely: true }.paths();
        assert!(arrow((50, 50)).is_none() && arrow((96, 50)).is_some());
    }
}
