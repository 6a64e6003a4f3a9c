//! The part of a quest that one hero takes on now.

use engine::game::{FigureId, Frame, Game, Site, Task};
use engine::pack::{Cue, Encounter, Enemy, Goal, Id, Owner, Proviso, Rules, Trigger, Whom};
use engine::rules::encounters::Capability;
use engine::rules::provisos::Situation;
use engine::rules::{cues, named};

use super::leads::Lead;
use super::quest::Want;

/// One thing to do.
pub(super) enum Errand {
    Go(i32),
    /// The copies of these cards or, with none, whoever is nearest.
    Defeat(Vec<Id<Enemy>>),
    Master(Id<Encounter>),
}

/// The table as one hero sees it.
#[derive(Clone, Copy)]
pub(super) struct Outlook<'a> {
    pub rules: &'a Rules,
    pub game: &'a Game,
    pub hero: FigureId,
    /// How many links away a section is.
    pub distance: &'a dyn Fn(i32) -> i32,
}

impl Outlook<'_> {
    /// What the hero can do for `want`, if anything.
    pub fn errand(self, want: &Want) -> Option<Errand> {
        let Self { rules, game, .. } = self;
        match *want {
            Want::Goal(goal) => match *goal {
                Goal::Reach(section) | Goal::AnyReach(section) => Some(Errand::Go(section)),
                Goal::Defeat(ref card) => {
                    Some(self.defeat(|id| game[id].enemy_card() == Some(card.id())))
                }
                Goal::Master(ref encounter) => Some(Errand::Master(encounter.id())),
                Goal::DefeatAll | Goal::Last(_) | Goal::When(_) | Goal::All(_) => None,
            },
            Want::Proviso { proviso: Proviso::InPlay(whom), holds: false, .. } => {
                let named: Vec<FigureId> =
                    named(rules, game, whom, Frame::new(Id::new(0), None, None)).collect();
                Some(self.defeat(|id| named.contains(&id)))
            }
            Want::Proviso { ref leads, .. } | Want::Count { ref leads, .. } => {
                post(want).map(Errand::Go).or_else(|| self.follow(leads))
            }
            Want::All(ref parts) => self.errand_of_all(parts),
            Want::Any(ref parts) => parts.iter().find_map(|part| self.errand_of_part(part)),
        }
    }

    /// Places come last, since the heroes must still be in them at the end.
    fn errand_of_all(self, parts: &[Want]) -> Option<Errand> {
        let Self { rules, game, hero, .. } = self;
        let gathering = parts.iter().find_map(|part| match part {
            Want::Goal(Goal::Reach(section)) => Some(*section),
            _ => None,
        });
        let is_deed = |part: &&Want| {
            let is_place = post(part).is_some() || matches!(part, Want::Goal(Goal::Reach(_)));
            game[hero].is_hero() && !is_place && !part.is_met(rules, game)
        };
        parts.iter().filter(is_deed).find_map(|part| self.errand_of_part(part)).or_else(|| {
            let posts = || parts.iter().filter_map(post).filter(|_| game[hero].is_hero());
            let holder = |section| {
                game.heroes().find(|id| game[*id].section == Some(section) && !game[*id].is_down())
            };
            let own = posts().find(|section| holder(*section) == Some(hero));
            let vacant = || posts().find(|section| holder(*section).is_none());
            own.or_else(vacant).or(gathering).map(Errand::Go)
        })
    }

    /// A part gives way to the others while there is nothing to do for it.
    fn errand_of_part(self, part: &Want) -> Option<Errand> {
        let errand = match part {
            Want::Goal(Goal::DefeatAll) => self.defeat(|_| true),
            _ => self.errand(part)?,
        };
        match errand {
            Errand::Defeat(ref cards) if cards.is_empty() => None,
            _ => Some(errand),
        }
    }

    /// The nearest of the leads that are open.
    fn follow(self, leads: &[Lead]) -> Option<Errand> {
        let open = leads.iter().filter_map(|lead| self.take_up(*lead));
        open.min_by_key(|(distance, _)| *distance).map(|(_, errand)| errand)
    }

    fn take_up(self, lead: Lead) -> Option<(i32, Errand)> {
        let Self { rules, game, hero, distance } = self;
        match lead {
            Lead::Enter(cue, section) => {
                let map = game.map(rules)?;
                let actor = cues::concerns(game, &rules[cue], hero).then_some(hero);
                let is_not_own = matches!(rules[cue].owner, Owner::Hero(_)) && actor.is_none();
                if is_not_own || map.section(section).is_none() || !self.can_fire(cue, actor) {
                    None
                } else if game[hero].section == Some(section) {
                    // To enter it again takes a step out and a step back.
                    Some((2, Errand::Go(*map.neighbours(section).first()?)))
                } else {
                    Some((distance(section), Errand::Go(section)))
                }
            }
            Lead::Tap(cue, section) => {
                game.map(rules)?.section(section)?;
                self.can_fire(cue, None).then(|| (distance(section), Errand::Go(section)))
            }
            Lead::Strike(id) => {
                let cue = &rules[id];
                let fires = |enemy: FigureId| match cue.when {
                    Trigger::AttackHits => {
                        cues::concerns(game, cue, hero) && self.can_fire(id, Some(hero))
                    }
                    Trigger::AllyDefeated => game.board.iter().any(|ally| {
                        *ally != enemy
                            && cues::concerns(game, cue, *ally)
                            && self.can_fire(id, Some(*ally))
                    }),
                    _ => cues::concerns(game, cue, enemy) && self.can_fire(id, Some(enemy)),
                };
                let enemies = game.board.iter().filter(|enemy| fires(**enemy));
                let nearest =
                    enemies.map(|enemy| game[*enemy].section.map_or(0, distance)).min()?;
                Some((nearest, self.defeat(fires)))
            }
            Lead::Master(encounter) => {
                let mut challenges = game.pending.iter().map(|pending| pending.challenge);
                let challenge = challenges.find(|challenge| challenge.encounter == encounter)?;
                let away = match challenge.site {
                    Site::Section(section) | Site::Link([section, _]) => distance(section),
                    Site::Anywhere | Site::Barrier { .. } => 0,
                };
                let skill = Capability::of(rules, &game[hero], Task::Listed(challenge)).skill;
                (skill > 0).then_some((away, Errand::Master(encounter)))
            }
        }
    }

    fn can_fire(self, cue: Id<Cue>, actor: Option<FigureId>) -> bool {
        let Self { rules, game, hero, .. } = self;
        let situation = Situation::new(rules, game).about(actor, Some(hero));
        // A proviso about where the hero is may well hold once the hero is there.
        let is_about_a_place = rules[cue].only_if.as_ref().is_some_and(Proviso::is_about_a_place);
        !cues::is_used_up(rules, game, cue, actor)
            && (is_about_a_place || situation.allows(rules[cue].only_if.as_ref()) != Ok(false))
    }

    fn defeat(self, is_wanted: impl Fn(FigureId) -> bool) -> Errand {
        let wanted = self.game.board.iter().filter(|id| is_wanted(**id));
        Errand::Defeat(wanted.filter_map(|id| self.game[*id].enemy_card()).collect())
    }
}

/// The section that one hero must stand in, if that is what is wanted.
fn post(want: &Want) -> Option<i32> {
    match *want {
        Want::Goal(&Goal::AnyReach(section))
        | Want::Proviso {
            proviso: &(Proviso::Section(section) | Proviso::InPlay(Whom::Section(section))),
            holds: true,
            ..
        } => Some(section),
        _ => None,
    }
}
