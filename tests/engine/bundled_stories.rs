//! The bundled packs' stories, played from their first scene on.

use std::sync::Arc;

use engine::game::{Figure, FigureId, Stat, Task, Tracking};
use engine::pack::{Goal, Id, Outcome};
use engine::rules::branches::{self, Next};
use engine::rules::{conditions, cues, passages};
use engine::{Command, Game, Rules, Session};

use crate::table::*;

/// A game on the map, whose players take the options that they were given, or else the first.
struct Story {
    session: Session,
    /// As `PASSAGE.OPTION`.
    choices: Vec<&'static str>,
    told: Vec<String>,
    /// Each option that was shown closed, as `PASSAGE.OPTION`.
    closed: Vec<String>,
}

impl Story {
    fn at(pack: &str, scene: &str, choices: &[&'static str]) -> Self {
        let rules = Arc::new(Rules::read(pack).unwrap());
        let scene = rules.scenes.iter().position(|other| other.id == scene).unwrap();
        let mut session = Session::start(rules, Some(Id::new(scene)), 1).unwrap();
        session.options.one_tap = true;
        let mut story =
            Self { session, choices: choices.to_vec(), told: Vec::new(), closed: Vec::new() };
        story.play(Command::Track { tracking: Tracking::Map });
        story
    }

    /// The starter, won as far as the start of `scene`.
    fn up_to(scene: &str, choices: &[&'static str]) -> Self {
        let mut story = Self::at(STARTER, "cargo-deck", choices);
        while story.scene() != scene {
            story.win();
            story.play(Command::NextScene);
        }
        story
    }

    fn rules(&self) -> &Rules {
        self.session.rules()
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    fn play(&mut self, command: Command) {
        self.session.play(&command).unwrap();
        while let Some(open) = passages::waiting(self.rules(), self.game()) {
            let passage = &self.session.rules()[open.passage];
            let key = |option: usize| format!("{}.{}", passage.id, passage.options[option].id);
            let (open, closed): (Vec<usize>, Vec<usize>) =
                (0..passage.options.len()).partition(|option| open.is_open[*option]);
            let wanted = open.iter().find(|option| self.choices.contains(&&*key(**option)));
            let option = wanted.or(open.first()).copied();
            self.closed.extend(closed.into_iter().map(key));
            self.told.push(passage.id.clone());
            self.session.play(&Command::Choose { option }).unwrap();
        }
    }

    fn scene(&self) -> &str {
        &self.rules()[self.game().scene.unwrap()].id
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game().ending.map(|ending| ending.outcome)
    }

    fn counter(&self, id: &str) -> i32 {
        self.game().counters[self.rules().counters.iter().position(|other| other.id == id).unwrap()]
    }

    fn set_counter(&mut self, id: &str, to: i32) {
        let counter = self.rules().counters.iter().position(|other| other.id == id).unwrap();
        self.play(Command::SetCounter { counter: Id::new(counter), to });
    }

    fn was_told(&self, passage: &str) -> bool {
        self.told.iter().any(|told| told == passage)
    }

    fn enemy(&self, card: &str) -> Option<FigureId> {
        let is_it = |id: &FigureId| self.rules()[self.game()[*id].enemy_card().unwrap()].id == card;
        self.game().board.iter().copied().find(is_it)
    }

    fn health(&self, card: &str) -> i32 {
        self.game()[self.enemy(card).unwrap()].stat(Stat::Health).unwrap()
    }

    fn hero(&self, name: &str) -> &Figure {
        &self.game()[find(self.game(), name)]
    }

    fn carries(&self, hero: &str, item: &str) -> bool {
        self.hero(hero).items().iter().any(|carried| self.rules()[carried.item].id == item)
    }

    fn has(&self, hero: &str, condition: &str) -> bool {
        conditions::all(self.rules(), self.hero(hero)).any(|id| self.rules()[id].id == condition)
    }

    fn defeat(&mut self, card: &str) {
        self.play(Command::Hit { enemy: self.enemy(card).unwrap(), damage: 99 });
    }

    fn clear_board(&mut self) {
        while let Some(&enemy) = self.game().board.first().filter(|_| self.outcome().is_none()) {
            self.play(Command::Hit { enemy, damage: 99 });
        }
    }

    /// Lets time pass with every enemy passing up its action, until that round or the scene's end.
    fn wait_for_round(&mut self, round: i32) {
        while self.game().round < round && self.outcome().is_none() {
            for enemy in self.game().board.clone() {
                self.play(Command::Skip { enemy, skips: true });
            }
            self.play(ROLL);
        }
    }

    /// Meets the scene's goal, after the rounds in which its passages are told.
    fn win(&mut self) {
        self.wait_for_round(4);
        let party: Vec<FigureId> = self.game().heroes().collect();
        match self.rules()[self.game().scene.unwrap()].win[0] {
            Goal::Reach(to) => {
                self.clear_board();
                self.play(Command::Move { figures: party, to, placed: true });
            }
            Goal::Last(rounds) => self.wait_for_round(rounds + 1),
            Goal::Master(ref encounter) => {
                let mut pending = self.game().pending.iter().map(|pending| pending.challenge);
                let task = Task::Listed(pending.find(|at| at.encounter == encounter.id()).unwrap());
                self.play(Command::Attempt { task, party, rolls: vec![Some(0); 5], looter: None });
            }
            _ => self.clear_board(),
        }
        assert_eq!(self.outcome(), Some(Outcome::Won), "{}", self.scene());
    }
}

#[test]
fn the_first_scenes_play_their_first_rounds_as_they_were_released() {
    for (released, pack) in RELEASED_PACKS.lines().zip([STARTER, FANTASY]) {
        for seed in 0..10 {
            let rounds = |pack: &str| {
                let mut session = session(pack, seed);
                session.options.one_tap = true;
                session.play(&Command::Track { tracking: Tracking::Map }).unwrap();
                let roll = |_| session.play(&ROLL).ok().map(|_| words::step_sentences(&session));
                (0..4).map(roll).collect::<Vec<_>>()
            };
            assert_eq!(rounds(pack), rounds(released));
        }
    }
}

#[test]
fn the_intercom_waits_from_round_6_until_the_players_answer_it() {
    let mut story = Story::at(STARTER, "cargo-deck", &["the-intercom.weeds"]);
    let button = |story: &Story| {
        let buttons = cues::buttons(story.rules(), story.game());
        buttons.into_iter().find(|cue| story.rules()[*cue].id == "answer")
    };
    story.wait_for_round(5);
    assert_eq!(button(&story), None);
    story.wait_for_round(6);
    assert!(story.told.is_empty());
    story.play(Command::Cue { cue: button(&story).unwrap() });
    assert_eq!((story.counter("alarm"), story.counter("trust"), button(&story)), (2, 1, None));
}

#[test]
fn each_pack_has_three_difficulties_and_its_default_changes_nothing() {
    for pack in [STARTER, FANTASY] {
        let rules = Rules::read(pack).unwrap();
        let [easy, usual, hard] = &rules.difficulties[..] else { panic!("{}", rules.name) };
        assert!(usual.default && easy.attack < 0 && hard.attack > 0);
        assert_eq!((usual.health, usual.attack, usual.rounds), (0, 0, 0));
        assert_eq!(usual.counters.iter().count(), 0);
    }
}

#[test]
fn the_starter_has_an_enemy_for_each_role_of_each_of_its_three_species() {
    let rules = Rules::read(STARTER).unwrap();
    let mut cells: Vec<_> = (rules.enemies.iter())
        .map(|enemy| (enemy.species.as_ref().unwrap().id().index(), enemy.role.id().index()))
        .collect();
    cells.sort_unstable();
    cells.dedup();
    assert_eq!(cells.len(), 9);
}

#[test]
fn each_course_set_at_the_helm_leads_to_an_ending_of_its_own() {
    for (choice, ending) in [
        ("the-helm.sun", "burning"),
        ("the-helm.moon", "landfall"),
        ("the-helm.gardeners", "third-shift"),
    ] {
        let mut story = Story::up_to("heart", &[choice]);
        story.win();
        story.play(Command::NextScene);
        assert_eq!(story.scene(), ending);
        story.win();
        assert_eq!(branches::next(story.rules(), story.game()), Some(Next::End));
    }
}

#[test]
fn the_gardeners_take_the_helm_only_from_friends() {
    let choices = ["under-the-ferns.sample", "the-confession.hush", "the-helm.gardeners"];
    let mut story = Story::up_to("heart", &choices);
    story.win();
    assert_eq!(story.closed, ["the-helm.gardeners"]);
}

#[test]
fn a_win_at_the_heart_that_the_players_declare_still_leads_to_an_ending() {
    let mut story = Story::at(STARTER, "heart", &[]);
    story.play(Command::EndScene { outcome: Outcome::Won });
    story.play(Command::NextScene);
    assert_eq!(story.scene(), "burning");
}

#[test]
fn a_loss_at_the_sealed_doors_leads_through_the_underdeck_to_the_garden() {
    let mut story = Story::up_to("sealed-doors", &["the-table.eat"]);
    story.wait_for_round(99);
    assert_eq!(story.outcome(), Some(Outcome::Lost));
    story.play(Command::NextScene);
    assert_eq!(story.scene(), "underdeck");
    story.win();
    assert_eq!(story.counter("trust"), 2);
    story.play(Command::NextScene);
    assert_eq!(story.scene(), "last-garden");
}

#[test]
fn the_harvester_falls_and_the_heartwood_fights_on_in_its_place() {
    let mut story = Story::at(STARTER, "heart", &[]);
    assert_eq!(story.enemy("heartwood"), None);
    story.defeat("harvester");
    assert_eq!((story.outcome(), &story.told[..]), (None, &["the-husk".to_owned()][..]));
    assert_eq!(story.game()[story.enemy("heartwood").unwrap()].section, Some(6));
    story.defeat("heartwood");
    assert!(story.was_told("the-helm"));
    assert_eq!(story.outcome(), Some(Outcome::Won));
}

#[test]
fn the_alarm_carries_over_and_a_full_one_starts_a_purge() {
    let mut story = Story::up_to("last-garden", &["a-family-matter.shut-out", "the-purge.cut"]);
    assert_eq!(story.counter("alarm"), 2);
    story.set_counter("alarm", 6);
    assert!(story.was_told("the-purge"));
    assert_eq!(story.counter("alarm"), 2);
}

#[test]
fn the_engineers_guest_stops_the_machines_and_a_closed_channel_wounds_the_harvester() {
    let mut story = Story::up_to("heart", &["a-family-matter.let-in", "the-lodger.lend"]);
    story.wait_for_round(2);
    assert!(story.has("Harvester 1", "stunned") && !story.was_told("one-of-a-kind"));

    let mut story = Story::up_to("heart", &["a-family-matter.shut-out"]);
    let whole = story.health("harvester");
    story.wait_for_round(2);
    assert_eq!(story.health("harvester"), whole - 2);
    assert!(!story.was_told("the-lodger"));
}

#[test]
fn the_medics_patient_brings_help_and_the_cutting_wounds_the_heartwood() {
    let second_phase = |choice| {
        let mut story = Story::up_to("heart", &[choice, "the-cutting.throw"]);
        story.defeat("harvester");
        story
    };
    let treated = second_phase("under-the-ferns.treat");
    assert!(treated.hero("Sprout").in_play && treated.enemy("slinger").is_none());
    let sampled = second_phase("under-the-ferns.sample");
    assert!(sampled.enemy("slinger").is_some());
    assert_eq!(sampled.health("heartwood"), treated.health("heartwood") - 2);
}

#[test]
fn the_marines_armour_draws_the_heartwood_and_the_sergeants_key_yields_a_charge() {
    let mut story = Story::up_to("heart", &["the-last-sentry.take"]);
    assert!(story.has("Marine", "plated") && !story.has("Marine", "taunting"));
    story.defeat("harvester");
    assert!(story.has("Marine", "taunting") && !story.carries("Marine", "mining-charge"));

    let mut story = Story::up_to("heart", &["the-last-sentry.relieve"]);
    story.defeat("harvester");
    assert!(story.carries("Marine", "mining-charge") && !story.has("Marine", "plated"));
}

#[test]
fn the_pilots_call_is_answered_in_the_last_scene() {
    let last_scene = |call| {
        let mut story = Story::up_to("third-shift", &[call, "the-helm.gardeners", DENY]);
        story.set_counter("alarm", 0);
        story.wait_for_round(2);
        story
    };
    const DENY: &str = "the-broker-collects.deny";
    let sold = last_scene("a-private-call.sell");
    assert!(sold.carries("Pilot", "mining-charge") && sold.counter("alarm") == 2);
    let refused = last_scene("a-private-call.hang-up");
    assert!(refused.was_told("the-long-way-round") && refused.counter("alarm") == 0);
}

#[test]
fn a_hero_who_stayed_at_home_has_no_story() {
    let mut story = Story::at(STARTER, "sealed-doors", &[]);
    story.play(Command::Remove { figure: find(story.game(), "Engineer") });
    story.win();
    assert_eq!(story.told, ["a-private-call"]);
}

#[test]
fn wages_on_the_writ_cost_two_bells_and_bring_the_dead_out_on_strike() {
    for (choice, bells, strikes) in
        [("a-grievance.amend", 2, true), ("a-grievance.refer", 0, false)]
    {
        let mut story = Story::at(FANTASY, "old-workings", &[choice]);
        story.wait_for_round(2);
        assert_eq!(story.counter("bell"), bells);
        story.win();
        story.play(Command::NextScene);
        story.wait_for_round(3);
        assert_eq!(story.enemy("skeleton").is_none(), strikes);
    }
}

#[test]
fn the_writ_lapses_at_eight_bells_and_a_late_party_can_backdate_it() {
    for (choice, outcome) in [("reception.wait", Some(Outcome::Lost)), ("reception.backdate", None)]
    {
        let mut story = Story::at(FANTASY, "counting-room", &[choice]);
        story.set_counter("bell", 5);
        story.wait_for_round(2);
        assert_eq!(story.outcome(), outcome);
    }
}

#[test]
fn the_loot_deck_holds_one_mail_coat_which_is_armour_while_it_is_carried() {
    let mut story = Story::at(FANTASY, "toll-bridge", &[]);
    let deck = story.rules().tables.iter().position(|table| table.id == "seized-goods").unwrap();
    let (ranger, before) = (find(story.game(), "Ranger"), story.hero("Ranger").items().len());
    let armour =
        |story: &Story| conditions::defence(story.rules(), story.hero("Ranger"), Id::new(0));
    assert_eq!(armour(&story), 3);
    for _ in 0..9 {
        story.play(Command::RollTable {
            table: Id::new(deck),
            figure: Some(ranger),
            section: None,
        });
    }
    let found = &story.hero("Ranger").items()[before..];
    let copies = |id| found.iter().filter(|carried| story.rules()[carried.item].id == id).count();
    assert_eq!(["potion-of-healing", "scroll-of-fireball", "mail-coat"].map(copies), [3, 2, 1]);
    assert_eq!(armour(&story), 4);
}
