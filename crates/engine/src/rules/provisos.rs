//! Whether a proviso holds.

use super::scenes::party_size;
use super::{conditions, effects};
use crate::game::{Figure, FigureId, Frame, Game, Question, Stat};
use crate::pack::{Id, Map, Proviso, Rules, Span, Whom};

/// Whether it holds, or else what the players must be asked first.
pub type Truth = Result<bool, Question>;

/// The table, as a proviso sees it.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub rules: &'a Rules,
    pub game: &'a Game,
    pub actor: Option<FigureId>,
    pub target: Option<FigureId>,
    /// What the players have said of who is where.
    pub answers: &'a [(Question, bool)],
    /// The map, if the app knows who is where on it.
    map: Option<&'a Map>,
}

impl<'a> Situation<'a> {
    /// With no actor and no target.
    pub fn new(rules: &'a Rules, game: &'a Game) -> Self {
        Self { rules, game, actor: None, target: None, answers: &[], map: game.map(rules) }
    }

    /// For a scene that is being set up. Nobody has moved yet, so even a map that is off is right.
    pub(super) fn at_set_up(rules: &'a Rules, game: &'a Game) -> Self {
        Self { map: game.scene_map(rules), ..Self::new(rules, game) }
    }

    /// The same, about these figures.
    pub fn about(self, actor: Option<FigureId>, target: Option<FigureId>) -> Self {
        Self { actor, target, ..self }
    }

    /// As [`Situation::holds`], for a proviso that may be left out.
    pub fn allows(self, only_if: Option<&Proviso>) -> Truth {
        only_if.map_or(Ok(true), |proviso| self.holds(proviso))
    }

    /// Whether `proviso` holds.
    ///
    /// # Errors
    /// The first question that stands in the way. None is asked that could not change the result.
    pub fn holds(self, proviso: &Proviso) -> Truth {
        let Self { rules, game, .. } = self;
        let actor = self.actor.map(|actor| &game[actor]);
        let has = |stat, span: Span| {
            actor.and_then(|actor| actor.stat(stat)).is_some_and(|number| span.holds(number))
        };
        Ok(match *proviso {
            Proviso::Round { first, every: 0 } => game.round == first,
            Proviso::Round { first, every } => {
                game.round >= first && (game.round - first) % every == 0
            }
            Proviso::Health(span) => has(Stat::Health, span),
            Proviso::HealthPercent(span) => {
                actor.and_then(|actor| actor.health).is_some_and(|health| {
                    // Scaled up, so that nothing is rounded.
                    let [from, to] = [span.from, span.to].map(|end| Some(end? * health.max));
                    Span { from, to }.holds(health.now * 100)
                })
            }
            Proviso::Track { ref id, from, to } => has(Stat::of(id), Span { from, to }),
            Proviso::Condition(ref condition) => {
                actor.is_some_and(|actor| conditions::has(rules, actor, condition.id()))
            }
            Proviso::Heroes(span) => span.holds(party_size(rules, game)),
            Proviso::Cue(ref cue) => {
                rules.namesakes(cue.id()).iter().any(|cue| game.has_fired(*cue))
            }
            Proviso::Counter { ref id, from, to } => Span { from, to }.holds(game[id.id()]),
            Proviso::Difficulty(ref difficulty) => game.difficulty == Some(difficulty.id()),
            Proviso::Species(ref species) => {
                self.actor_or_any_hero(|figure| figure.species == Some(species.id()))
            }
            Proviso::Item(ref item) => self.actor_or_any_hero(|figure| {
                figure.items().iter().any(|carried| carried.item == item.id())
            }),
            Proviso::Section(section) => {
                if self.map.is_none() {
                    return self.ask(Question::InSection { figure: self.actor, section });
                }
                self.actor_or_any_hero(|figure| figure.section == Some(section))
            }
            Proviso::Near(links) => return self.is_foe_near(links),
            Proviso::InPlay(ref whom) => return self.is_in_play(whom),
            Proviso::Target(ref inner) => {
                self.target.is_some() && self.about(self.target, self.target).holds(inner)?
            }
            Proviso::Not(ref inner) => !self.holds(inner)?,
            Proviso::All(ref parts) => !self.any_is(false, parts)?,
            Proviso::Any(ref parts) => self.any_is(true, parts)?,
        })
    }

    fn any_is(self, wanted: bool, parts: &[Proviso]) -> Truth {
        let mut otherwise = Ok(false);
        for part in parts {
            match self.holds(part) {
                Ok(holds) if holds == wanted => return Ok(true),
                Ok(_) => {}
                Err(question) => otherwise = otherwise.and(Err(question)),
            }
        }
        otherwise
    }

    fn actor_or_any_hero(self, holds: impl Fn(&Figure) -> bool) -> bool {
        match self.actor {
            Some(actor) => holds(&self.game[actor]),
            None => self.game.heroes().any(|hero| holds(&self.game[hero])),
        }
    }

    fn is_foe_near(self, links: i32) -> Truth {
        let (game, Some(figure)) = (self.game, self.actor) else { return Ok(false) };
        let Some(map) = self.map else { return self.ask(Question::FoeNear { figure, links }) };
        let Some(here) = game[figure].section else { return Ok(false) };
        let foes = if game[figure].enemy_card().is_some() { &game.party } else { &game.board };
        let standing = foes.iter().map(|foe| &game[*foe]).filter(|foe| !foe.is_down());
        let mut sections = standing.filter_map(|foe| foe.section);
        Ok(sections.any(|there| map.links_from(here).distance(there) <= links))
    }

    fn is_in_play(self, whom: &Whom) -> Truth {
        match (whom, self.actor) {
            (Whom::Here, None) => Ok(false),
            (Whom::Here, Some(figure)) if self.map.is_none() => {
                self.ask(Question::Accompanied { figure })
            }
            (&Whom::Section(section), _) if self.map.is_none() => {
                self.ask(Question::Occupied { section })
            }
            _ => {
                let frame = Frame::new(Id::new(0), self.actor, self.target);
                Ok(effects::named(self.rules, self.game, whom, frame).next().is_some())
            }
        }
    }

    fn ask(self, question: Question) -> Truth {
        let answer = self.answers.iter().find(|(asked, _)| *asked == question);
        answer.map(|(_, is_yes)| *is_yes).ok_or(question)
    }
}
