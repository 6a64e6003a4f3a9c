//! An event as a sentence.

mod details;

use details::{
    ability_use, action, arrival, card_moved, change, charges, departure, item_use, of_card,
    shuffle,
};
use engine::game::{Challenge, Event, FigureId, Game, Site, Tracking};
use engine::pack::Rules;
use engine::rules::encounters::difficulty;

use crate::attacks::{defence_name, strength};
use crate::effects::outcomes;
use crate::instructions::instruction;
use crate::labels::names;
use crate::moves::Move;
use crate::refusals::{breach, hindered};
use crate::text::{one_stop, paragraph};
use crate::{encounters, message, scenes, story, t, tables};

/// The sentence for `event`, unless it is only book-keeping. `game` may be any later state.
pub fn event(rules: &Rules, game: &Game, event: &Event) -> Option<String> {
    let name = |id: FigureId| game[id].name.as_str();
    let sentence = match *event {
        Event::SceneStarted { scene: Some(scene) } => {
            t!("log-scene-begins", scene = &rules[scene].name)
        }
        Event::SceneStarted { scene: None } => t!("log-free-game-begins"),
        Event::SceneRestarted { .. } => t!("log-restarted"),
        Event::SceneEnded { ending } => scenes::ending(ending.outcome),
        Event::SceneResumed => t!("log-play-on"),
        Event::TrackingChanged { tracking: Tracking::Enemies } => t!("log-tracks-enemies"),
        Event::TrackingChanged { tracking: Tracking::Heroes } => t!("log-tracks-heroes"),
        Event::TrackingChanged { tracking: Tracking::Map } => t!("log-tracks-map"),
        Event::RefereeSet { is_on: true } => t!("log-without-board"),
        Event::RefereeSet { is_on: false } => t!("log-with-board"),
        Event::Overruled { breach: None } => t!("log-corrected"),
        Event::Overruled { breach: Some(ref rule) } => t!("log-overruled", rule = breach(rule)),
        Event::CueFired { cue, actor: None } => t!("log-cue", cue = &rules[cue].name),
        Event::CueFired { cue, actor: Some(actor) } => {
            t!("log-cue-for", name = name(actor), cue = &rules[cue].name)
        }

        Event::FigureArrived { ref figure, .. } => arrival(rules, figure),
        Event::FigureLeft { figure, why } => departure(&game[figure], why),
        Event::FigureReturned { figure, letter, .. } => {
            match game[figure].enemy_card().and(('A'..='Z').nth(letter)) {
                Some(marker) => {
                    t!("log-enemy-returns", enemy = name(figure), marker = marker.to_string())
                }
                None => t!("log-returns", name = name(figure)),
            }
        }
        Event::FigureRenamed { ref from, ref to, .. } => {
            t!("log-renamed", from = rules.shown_name(from), to = rules.shown_name(to))
        }
        Event::StatChanged { figure, stat, from, to } => {
            change(rules, &game[figure], stat, from, to)
        }
        Event::EnemyHit { enemy } => t!("log-enemy-hit", enemy = name(enemy)),
        Event::SpawnFailed { card, full_section: None } => {
            t!("log-spawn-board-full", enemy = &rules[card].name)
        }
        Event::SpawnFailed { card, full_section: Some(section) } => {
            t!("log-spawn-section-full", enemy = &rules[card].name, section = section)
        }
        Event::ConditionSet { figure, condition, rounds, waned } => {
            let (name, condition) = (name(figure), &rules[condition].name);
            match rounds {
                _ if waned => {
                    t!("log-condition-wanes", name = name, condition = condition, count = rounds?)
                }
                Some(rounds) => {
                    t!("log-condition-for", name = name, condition = condition, count = rounds)
                }
                None => t!("log-condition", name = name, condition = condition),
            }
        }
        Event::ConditionLifted { figure, condition } => {
            t!("log-condition-lifted", name = name(figure), condition = &rules[condition].name)
        }
        Event::FigureMoved { figure, from, ref path, how, obstacle } => {
            Move { from, path, how, obstacle }.sentence(game, name(figure))
        }
        Event::LinkBlocked { link: [from, to], rounds, waned: false } => match rounds {
            Some(rounds) => t!("log-link-blocked-for", from = from, to = to, count = rounds),
            None => t!("log-link-blocked", from = from, to = to),
        },
        Event::LinkOpened { link: [from, to] } => t!("log-link-opens", from = from, to = to),
        Event::EnemyReordered { enemy, place } => {
            t!("log-reordered", enemy = name(enemy), place = place + 1)
        }
        Event::SkipSet { enemy, skips: true } => t!("log-will-skip", enemy = name(enemy)),
        Event::SkipSet { enemy, skips: false } => t!("log-will-act", enemy = name(enemy)),

        Event::CubeAdded { enemy, cube, slot, pushed_out } => {
            let (enemy, cube, slot) = (name(enemy), &rules[cube].name, slot + 1);
            match pushed_out.map(|old| &rules[old].name) {
                Some(old) => {
                    t!("log-cube-pushes", enemy = enemy, cube = cube, slot = slot, old = old)
                }
                None => t!("log-cube-added", enemy = enemy, cube = cube, slot = slot),
            }
        }
        Event::CubeTurnedAway { enemy, cube } => {
            t!("log-cube-no-room", enemy = name(enemy), cube = &rules[cube].name)
        }
        Event::CubeRemoved { enemy, cube, slot } => {
            t!("log-cube-removed", enemy = name(enemy), cube = &rules[cube].name, slot = slot + 1)
        }
        Event::SlotSet { enemy, slot, cube: Some(cube) } => {
            t!("log-slot-set", enemy = name(enemy), slot = slot + 1, cube = &rules[cube].name)
        }
        Event::SlotSet { enemy, slot, cube: None } => {
            t!("log-slot-emptied", enemy = name(enemy), slot = slot + 1)
        }

        Event::DieRolled { slot, by_hand: false } => t!("log-die", face = slot + 1),
        Event::DieRolled { slot, by_hand: true } => t!("log-own-die", face = slot + 1),
        Event::ActionTaken { enemy, cube, gave_way } => {
            action(rules, &game[enemy], cube, gave_way)?
        }
        Event::EnemySkipped { enemy, condition: None } => t!("log-skipped", enemy = name(enemy)),
        Event::EnemySkipped { enemy, condition: Some(condition) } => {
            t!("log-loses-action", enemy = name(enemy), condition = &rules[condition].name)
        }
        Event::PlayersTold { effect } => {
            return Some(instruction(
                rules,
                effect,
                effect.actor.map(name),
                effect.target.map(name),
            ));
        }

        Event::AttackMade { shown, target, defence, hit } => t!(
            "log-attack",
            attack = strength(rules, shown),
            target = name(target),
            defence = defence_name(rules, shown),
            number = defence,
            result = hit_or_miss(hit),
        ),
        Event::AttackShown { shown } => {
            let (attack, defence) = (strength(rules, shown), defence_name(rules, shown));
            let comparison = t!("log-attack-drawn", attack = attack, defence = defence);
            return Some(paragraph([comparison, outcomes(rules, shown)]));
        }
        Event::AttackAnswered { shown, answer } => t!(
            "log-attack-answered",
            enemy = name(shown.strike.enemy),
            attack = &rules[shown.strike.attack].name,
            result = answer.map_or("none", hit_or_miss),
        ),
        Event::AttackDropped { strike, no_cards: true } => {
            t!("log-attack-no-card", attack = &rules[strike.attack].name)
        }
        Event::AttackDropped { strike, no_cards: false } => {
            t!("log-attack-no-target", attack = &rules[strike.attack].name)
        }

        Event::CardDrawn { deck, card, by_hand: false, .. } => {
            of_card(message!("log-card-drawn"), rules, deck, card)
        }
        Event::CardDrawn { deck, card, by_hand: true, .. } => {
            of_card(message!("log-own-card-drawn"), rules, deck, card)
        }
        Event::CardReturned { deck, card, .. } => {
            of_card(message!("log-card-returned"), rules, deck, card)
        }
        Event::CardMoved { deck, card, to, .. } => of_card(card_moved(to), rules, deck, card),
        Event::CardPeeked { deck, card, .. } => {
            of_card(message!("log-card-peeked"), rules, deck, card)
        }
        Event::DeckShuffled { deck, why } => shuffle(&rules[deck].name, why),

        Event::TableRolled { table, row: Some(row), stays_out: true, .. } => {
            t!("log-table-drawn", table = &rules[table].name, row = &rules[table].rows[row].name)
        }
        Event::TableRolled { table, row: Some(row), out_of, .. } => {
            let (table, row) = (&rules[table].name, &rules[table].rows[row]);
            t!("log-table", table = table, row = &row.name, count = row.weight, total = out_of)
        }
        Event::TableRolled { table, row: None, .. } => {
            t!("log-table-nothing", table = &rules[table].name)
        }
        Event::OptionChosen { effect, option } => {
            let option = tables::chosen(rules, effect, option).map(|option| &option.name);
            match (effect.actor.map(name), option) {
                (Some(name), Some(option)) => t!("log-chooses", name = name, option = option),
                (Some(name), None) => t!("log-chooses-nothing", name = name),
                (None, Some(option)) => t!("log-chance-chooses", option = option),
                (None, None) => t!("log-chance-chooses-nothing"),
            }
        }

        Event::AbilityUsed { user, ability, level, ref targets } => {
            return Some(ability_use(game, user, &rules[ability], level, targets));
        }
        Event::AbilityFailed { user, ability, why } => {
            hindered(rules, name(user), game[user].species, ability, why)
        }
        Event::TestRolled { ability, target, roll, strength, defence, works } => {
            let test = rules[ability].test.as_ref()?;
            let (message, strength) = match strength {
                _ if test.saving_throw => (message!("log-save"), strength),
                0.. => (message!("log-test-plus"), strength),
                _ => (message!("log-test-minus"), strength.saturating_abs()),
            };
            message.format(&[
                ("target", name(target).into()),
                ("roll", roll.into()),
                ("strength", strength.into()),
                ("defence", rules[test.against.id()].name.as_str().into()),
                ("number", defence.into()),
                ("result", hit_or_miss(works).into()),
            ])
        }
        Event::KnowledgeSet { hero, ability, knows: true } => {
            t!("log-learns", hero = name(hero), ability = &rules[ability].name)
        }
        Event::KnowledgeSet { hero, ability, knows: false } => {
            t!("log-forgets", hero = name(hero), ability = &rules[ability].name)
        }
        Event::HeroRested { hero } => t!("log-rests", hero = name(hero)),

        Event::ItemUsed { hero, item } => item_use(rules, name(hero), &rules[item]),
        Event::ItemTurnedAway { hero, item } => {
            t!("log-item-no-room", hero = name(hero), item = &rules[item].name)
        }
        Event::ItemGained { hero, ref carried } => {
            t!("log-item-gained", hero = name(hero), item = &rules[carried.item].name)
        }
        Event::ItemLost { hero, item, to: Some(to), .. } => {
            t!("log-item-given", hero = name(hero), item = &rules[item].name, to = name(to))
        }
        Event::ItemLost { hero, item, to: None, .. } => {
            t!("log-item-dropped", hero = name(hero), item = &rules[item].name)
        }
        Event::ChargesSet { item, power, left, .. } => charges(rules, &rules[item], power, left),

        Event::EncounterStarted { challenge, rounds, waned: false } => {
            let encounter = encounters::challenge(rules, challenge);
            match rounds {
                Some(rounds) => t!("log-encounter-for", encounter = encounter, count = rounds),
                None => t!("log-encounter", encounter = encounter),
            }
        }
        Event::EncounterDropped {
            challenge: challenge @ Challenge { site: Site::Barrier { .. }, .. },
        } => {
            t!("log-barrier-over", encounter = encounters::challenge(rules, challenge))
        }
        Event::EncounterDropped { challenge } => {
            t!("log-encounter-over", encounter = encounters::challenge(rules, challenge))
        }
        Event::EncounterAttempted { task, ref party } => t!(
            "log-attempt",
            heroes = names(game, party),
            count = party.len(),
            encounter = encounters::title(rules, task),
            grade = encounters::grade(difficulty(rules, task)),
        ),
        Event::CheckMade { hero, roll, capability, passed } => t!(
            "log-check",
            hero = name(hero),
            roll = roll,
            capability = capability,
            result = if passed { "passed" } else { "failed" },
        ),
        Event::EncounterEnded { task, passes, mastered, .. } => {
            let (encounter, needed) = (encounters::title(rules, task), difficulty(rules, task));
            if mastered {
                t!("log-mastered", encounter = encounter, count = passes, needed = needed)
            } else {
                t!("log-not-mastered", encounter = encounter, count = passes, needed = needed)
            }
        }

        Event::DifficultySet { .. }
        | Event::CounterChanged { .. }
        | Event::PassageTold { .. }
        | Event::OptionTaken { .. }
        | Event::QuestionAnswered { .. }
        | Event::TableShuffled { .. } => story::event(rules, game, event)?,

        Event::DeckBuilt { .. }
        | Event::CountersLaid { .. }
        | Event::PlayersAsked { .. }
        | Event::TurnSpent { .. }
        | Event::RoundStarted { .. }
        | Event::PhaseEnded
        | Event::AttackPaused { .. }
        | Event::AttackResumed
        | Event::LinkBlocked { waned: true, .. }
        | Event::EncounterStarted { waned: true, .. } => return None,
    };
    Some(one_stop(sentence))
}

fn hit_or_miss(is_hit: bool) -> &'static str {
    if is_hit { "hit" } else { "miss" }
}
