//! Whether an event from a file names only things that exist.
//!
//! The rules, the log and the screens index freely by the ids in a game. This is what lets them.

use super::{
    Asking, Bearing, Carried, Cause, Challenge, DrawnAttack, Duty, Event, Figure, FigureId, Frame,
    Game, Hindrance, How, Kind, Need, Prompt, Site, Spent, Spot, Strike, Task, Waiting,
};
use crate::pack::{CHECKS, Card, Effect, HIGHEST_LEVEL, Id, Link, Role, Rules};

pub(super) struct Bounds<'a> {
    pub rules: &'a Rules,
    pub game: &'a Game,
}

pub(super) fn listed<T>(list: &[T], id: impl Into<Option<Id<T>>>) -> bool {
    id.into().is_none_or(|id| id.index() < list.len())
}

impl Event {
    /// Whether every id in the event exists in `rules`, or in `game` as it was before the event.
    /// What [`Game::apply`] checks for itself is not checked again.
    pub(crate) fn fits(&self, rules: &Rules, game: &Game) -> bool {
        let bounds = Bounds { rules, game };
        let cubes = &rules.cubes;
        match *self {
            Event::SceneStarted { scene } => listed(&rules.scenes, scene),
            Event::SceneRestarted { ref opening } => opening.fits(rules, game),
            Event::FigureReturned { letter, section, .. } => {
                letter < 26 && section.is_none_or(|section| bounds.section(section))
            }
            Event::DeckBuilt { ref cards } => {
                let role = rules.roles.get(game.decks.len());
                role.is_some_and(|role| cards.iter().all(|card| listed(&role.cards, *card)))
            }
            Event::SceneEnded { ending } => match ending.cause {
                Cause::Goal(goal) => game.scene.is_some_and(|scene| goal < rules[scene].win.len()),
                Cause::Lose(lose) => game.scene.is_some_and(|scene| lose < rules[scene].lose.len()),
                Cause::NpcFell(npc) => bounds.figure(npc),
                _ => true,
            },
            Event::CueFired { cue, actor } => listed(&rules.cues, cue) && bounds.figure(actor),
            Event::DifficultySet { difficulty } => listed(&rules.difficulties, difficulty),
            Event::CountersLaid { ref values } => bounds.counters(values),
            Event::CounterChanged { counter, to, actor, .. } => {
                listed(&rules.counters, counter)
                    && (0..=rules[counter].max).contains(&to)
                    && bounds.figure(actor)
            }
            Event::PassageTold { passage, actor, target } => {
                listed(&rules.passages, passage) && bounds.figure(actor) && bounds.figure(target)
            }
            Event::PlayersAsked { ref asking } => bounds.asking(asking),
            Event::OptionTaken { passage, option } => {
                listed(&rules.passages, passage)
                    && option.is_none_or(|option| option < rules[passage].options.len())
            }
            Event::QuestionAnswered { question, .. } => bounds.figure(question.figure()),
            Event::TableShuffled { table } => listed(&rules.tables, table),
            Event::TurnSpent { spent } => bounds.spent(spent),
            Event::EnemyHit { enemy } => bounds.enemy(enemy),
            Event::SpawnFailed { card, .. } => listed(&rules.enemies, card),
            Event::ConditionSet { condition, .. } | Event::ConditionLifted { condition, .. } => {
                listed(&rules.conditions, condition)
            }
            Event::EnemySkipped { condition, .. } => listed(&rules.conditions, condition),
            Event::FigureMoved { from, ref path, how, .. } => {
                let reason_fits = match how {
                    How::Toward(Bearing { spot: Spot::Figure(id), .. })
                    | How::Away(Bearing { spot: Spot::Figure(id), .. }) => bounds.figure(id),
                    _ => true,
                };
                reason_fits && path.iter().chain(&from).all(|section| bounds.section(*section))
            }
            Event::LinkBlocked { link, .. } => bounds.link(link),
            Event::FigureArrived { ref figure, .. } => bounds.newcomer(figure),
            Event::CubeAdded { enemy, cube, pushed_out, .. } => {
                bounds.enemy(enemy) && listed(cubes, cube) && listed(cubes, pushed_out)
            }
            Event::CubeTurnedAway { enemy, cube } | Event::CubeRemoved { enemy, cube, .. } => {
                bounds.enemy(enemy) && listed(cubes, cube)
            }
            Event::SlotSet { enemy, cube, .. } | Event::ActionTaken { enemy, cube, .. } => {
                bounds.enemy(enemy) && listed(cubes, cube)
            }
            Event::DieRolled { slot, .. } => slot < rules.settings.slot_count(),
            Event::PlayersTold { effect } => {
                bounds.frame(&effect) && effect.next < rules.effects(effect.script).len()
            }
            Event::AttackPaused { ref waiting } => bounds.waiting(waiting),
            Event::AttackMade { shown, target, .. } => bounds.shown(shown) && bounds.figure(target),
            Event::AttackShown { shown } => bounds.shown(shown),
            Event::AttackDropped { strike, .. } => bounds.strike(strike),

            Event::TableRolled { table, row, .. } => {
                listed(&rules.tables, table) && row.is_none_or(|row| row < rules[table].rows.len())
            }
            Event::OptionChosen { effect, option } => {
                let Some(Effect::Pattern { options }) =
                    rules.effects(effect.script).get(effect.next)
                else {
                    return false;
                };
                bounds.frame(&effect) && option.is_none_or(|option| option < options.len())
            }
            Event::AbilityUsed { user, ability, ref targets, .. } => {
                bounds.figure(user) && listed(&rules.abilities, ability) && bounds.figures(targets)
            }
            Event::AbilityFailed { user, ability, why } => {
                let reason_fits = match why {
                    Hindrance::Barred(condition) => listed(&rules.conditions, condition),
                    _ => true,
                };
                reason_fits && bounds.figure(user) && listed(&rules.abilities, ability)
            }
            Event::TestRolled { ability, target: figure, .. }
            | Event::KnowledgeSet { hero: figure, ability, .. } => {
                bounds.figure(figure) && listed(&rules.abilities, ability)
            }
            Event::HeroRested { hero } | Event::CheckMade { hero, .. } => bounds.figure(hero),
            Event::ItemUsed { hero, item } | Event::ItemTurnedAway { hero, item } => {
                bounds.figure(hero) && listed(&rules.items, item)
            }
            Event::ItemGained { ref carried, .. } => bounds.carried(carried),
            Event::EncounterStarted { challenge, .. } | Event::EncounterDropped { challenge } => {
                bounds.challenge(challenge)
            }
            Event::EncounterAttempted { task, ref party } => {
                bounds.task(task) && bounds.figures(party)
            }
            Event::EncounterEnded { task, .. } => bounds.task(task),

            Event::RoundStarted { .. }
            | Event::TrackingChanged { .. }
            | Event::RefereeSet { .. }
            | Event::Overruled { .. }
            | Event::FigureLeft { .. }
            | Event::FigureRenamed { .. }
            | Event::StatChanged { .. }
            | Event::EnemyReordered { .. }
            | Event::SkipSet { .. }
            | Event::ItemLost { .. }
            | Event::ChargesSet { .. }
            | Event::SceneResumed
            | Event::LinkOpened { .. }
            | Event::PhaseEnded
            | Event::AttackResumed
            | Event::AttackAnswered { .. }
            | Event::CardDrawn { .. }
            | Event::CardReturned { .. }
            | Event::CardMoved { .. }
            | Event::CardPeeked { .. }
            | Event::DeckShuffled { .. } => true,
        }
    }
}

impl Game {
    /// Whether the game is in a state that a whole step can end in.
    pub(crate) fn is_at_rest(&self, rules: &Rules) -> bool {
        let can_go_on = match &self.waiting {
            Some(waiting) => waiting.need != Need::Verdict || self.awaited_answer().is_some(),
            None => self.phase.is_none(),
        };
        self.decks.len() == rules.roles.len()
            && self.counters.len() == rules.counters.len()
            && (can_go_on || self.asking.is_some())
    }
}

impl Bounds<'_> {
    fn figure(&self, id: impl Into<Option<FigureId>>) -> bool {
        listed(&self.game.figures, id)
    }

    fn figures(&self, ids: &[FigureId]) -> bool {
        ids.iter().all(|id| self.figure(*id))
    }

    pub fn spent(&self, spent: Spent) -> bool {
        self.figure(spent.figure) && spent.moves >= 0 && spent.actions >= 0
    }

    pub fn carried(&self, carried: &Carried) -> bool {
        listed(&self.rules.items, carried.item)
            && carried.charges.len() == self.rules[carried.item].abilities.len()
    }

    pub fn challenge(&self, challenge: Challenge) -> bool {
        listed(&self.rules.encounters, challenge.encounter)
            && match challenge.site {
                Site::Anywhere | Site::Barrier { .. } => true,
                Site::Section(section) => self.section(section),
                Site::Link(link) => self.link(link),
            }
    }

    fn task(&self, task: Task) -> bool {
        match task {
            Task::Listed(challenge) => self.challenge(challenge),
            Task::Quick { ability, difficulty } => {
                listed(&self.rules.abilities, ability) && (1..=CHECKS).contains(&difficulty)
            }
        }
    }

    pub fn enemy(&self, id: FigureId) -> bool {
        self.figure(id) && self.game[id].enemy_card().is_some()
    }

    fn section(&self, section: i32) -> bool {
        self.game.scene_map(self.rules).is_some_and(|map| map.section(section).is_some())
    }

    pub fn link(&self, link: Link) -> bool {
        self.game.scene_map(self.rules).is_some_and(|map| map.links.contains(&link))
    }

    pub fn newcomer(&self, figure: &Figure) -> bool {
        let rules = self.rules;
        let (has_card, slots) = match figure.kind {
            Kind::Enemy { card, letter, .. } => {
                (listed(&rules.enemies, card) && letter < 26, rules.settings.slot_count())
            }
            Kind::Hero { card } => (listed(&rules.heroes, card), 0),
            Kind::Npc { card } => (listed(&rules.npcs, card), 0),
        };
        let has_its_talents = figure.talents.as_ref().map_or(!figure.is_hero(), |talents| {
            figure.is_hero()
                && talents.training.len() == rules.abilities.len()
                && talents.knows.iter().all(|ability| listed(&rules.abilities, *ability))
                && talents.items.iter().all(|carried| self.carried(carried))
        });
        has_card
            && has_its_talents
            // Leaves room to count on.
            && i32::try_from(figure.number).is_ok()
            && listed(&rules.species, figure.species)
            && figure.section.is_none_or(|section| self.section(section))
            && figure.slots.len() == slots
            && figure.slots.iter().all(|cube| listed(&rules.cubes, *cube))
            && figure.defences.len() == rules.defences.len()
            && figure.tracks.len() == rules.tracks.len()
    }

    fn strike(&self, strike: Strike) -> bool {
        let role = self.rules.roles.get(strike.attack.role.index());
        self.enemy(strike.enemy)
            && role.is_some_and(|role| strike.attack.column < role.attacks.len())
    }

    fn card(&self, role: Id<Role>, card: Id<Card>) -> bool {
        listed(&self.rules[self.rules.deck_of(role)].cards, card)
    }

    pub fn shown(&self, shown: DrawnAttack) -> bool {
        self.strike(shown.strike) && self.card(shown.strike.attack.role, shown.card)
    }

    fn frame(&self, frame: &Frame) -> bool {
        self.figure(frame.actor)
            && self.figure(frame.target)
            && listed(&self.rules.cues, frame.cue)
            && (0..=HIGHEST_LEVEL).contains(&frame.level)
            && match frame.duty {
                Duty::Effects => true,
                Duty::Tell(passage) | Duty::Ask(passage) => listed(&self.rules.passages, passage),
                Duty::Roll(table, _) => listed(&self.rules.tables, table),
            }
    }

    /// A value for each counter, or none at all.
    pub fn counters(&self, values: &[i32]) -> bool {
        let counters = &self.rules.counters;
        [0, counters.len()].contains(&values.len())
            && values.iter().zip(counters).all(|(value, counter)| (0..=counter.max).contains(value))
    }

    pub fn asking(&self, asking: &Asking) -> bool {
        let prompt_fits = match asking.prompt {
            Prompt::Passage(frame) => matches!(frame.duty, Duty::Ask(_)) && self.frame(&frame),
            Prompt::Question(question) | Prompt::NextScene(question) => {
                self.figure(question.figure())
            }
        };
        prompt_fits && asking.rest.iter().all(|frame| self.frame(frame))
    }

    pub fn waiting(&self, waiting: &Waiting) -> bool {
        self.strike(waiting.strike)
            && waiting.rest.iter().all(|frame| self.frame(frame))
            && self.figures(waiting.need.targets())
    }
}
