//! What the page of a passage shows.

use engine::game::Event;
use engine::pack::{Person, Speaker};
use words::story;

use crate::play::state::GameView;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub title: String,
    pub speaker: Option<String>,
    /// Its own, or else its speaker's. They may be empty.
    pub picture: String,
    pub icon: String,
    pub paragraphs: Vec<String>,
    /// What has happened at the table, which the page hides.
    pub news: String,
    pub options: Vec<OptionView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionView {
    /// Its place in the passage.
    pub index: usize,
    pub name: String,
    pub hint: String,
    pub is_open: bool,
}

impl Page {
    pub fn of(view: &GameView) -> Option<Self> {
        let (rules, open) = (view.rules, view.passage()?);
        let passage = &rules[open.passage];
        let fill = |text: &str| story::paragraphs(view.game, text, open.actor, open.target);
        let options = passage.options.iter().zip(open.is_open.iter().copied()).enumerate();
        let options = options.map(|(index, (option, is_open))| OptionView {
            index,
            name: option.name.clone(),
            hint: words::paragraph(fill(&option.hint)),
            is_open,
        });
        let of_person = |person: &Person| (person.picture.clone(), person.icon.clone());
        let has_own = !(passage.picture.is_empty() && passage.icon.is_empty());
        let (picture, icon) = match passage.spoken_by.filter(|_| !has_own) {
            None => (passage.picture.clone(), passage.icon.clone()),
            Some(Speaker::Hero(hero)) => of_person(&rules.heroes[hero.index()]),
            Some(Speaker::Npc(npc)) => of_person(&rules.npcs[npc.index()]),
            Some(Speaker::Enemy(enemy)) => {
                (rules[enemy].picture.clone(), rules[enemy].icon.clone())
            }
        };
        Some(Self {
            title: passage.name.clone(),
            speaker: story::speaker(rules, open.passage).map(str::to_owned),
            picture,
            icon,
            paragraphs: fill(&passage.text),
            news: news(view),
            options: options.filter(|option| option.is_open || !option.hint.is_empty()).collect(),
        })
    }

    /// With no option open, the players just go on.
    pub fn continues(&self) -> bool {
        self.options.iter().all(|option| !option.is_open)
    }

    /// What a voice reads: the story, and the choices that are open.
    pub fn script(&self) -> Vec<String> {
        let open = self.options.iter().filter(|option| option.is_open);
        let options = open.flat_map(|option| [&option.name, &option.hint]);
        let parts = [&self.title].into_iter().chain(&self.paragraphs).chain(options);
        parts.filter(|part| !part.is_empty()).cloned().collect()
    }
}

/// What led to the passage within its turn or tap, and what it has done itself.
fn news(view: &GameView) -> String {
    let tells = |event: &Event| matches!(event, Event::PassageTold { .. });
    let mut is_told = false;
    let steps = view
        .session
        .standing_backward()
        .take_while(|step| !std::mem::replace(&mut is_told, step.events.iter().any(tells)));
    let events = steps.flat_map(|step| step.events.iter().rev()).take_while(|event| {
        !matches!(
            event,
            Event::RoundStarted { .. }
                | Event::PhaseEnded
                | Event::DieRolled { .. }
                | Event::ActionTaken { .. }
                | Event::EncounterEnded { .. }
                | Event::OptionTaken { .. }
        )
    });
    let mut is_before_telling = false;
    let news = events.filter(|event| {
        is_before_telling |= tells(event);
        match event {
            Event::CueFired { .. } | Event::SpawnFailed { .. } => false,
            // Refills and die rolls would spoil the reading, and the table shows what came of them.
            Event::StatChanged { .. } | Event::TestRolled { .. } => !is_before_telling,
            _ => true,
        }
    });
    let latest_first: Vec<&Event> = news.collect();
    words::notes(view.session, latest_first.into_iter().rev())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    fn page(test: &TestGame) -> Page {
        Page::of(&test.view()).unwrap()
    }

    #[test]
    fn a_closed_option_is_shown_only_if_it_has_a_hint() {
        let page = page(&TestGame::story().cued("Knock"));
        let options: Vec<_> =
            page.options.iter().map(|option| (option.index, option.is_open)).collect();
        assert_eq!(options, [(0, true), (2, true), (3, false)]);
        assert!(!page.continues());
        assert_eq!(page.script().last().unwrap(), "Walk on");
    }

    #[test]
    fn a_page_names_its_speaker_and_tells_what_it_hides() {
        let test = TestGame::story().cued("Knock");
        assert_eq!(page(&test).speaker.as_deref(), Some("Scout"));
        assert!(page(&test).paragraphs[1].starts_with("Scout knows that tune."));
        assert_eq!(page(&test).news, "");
        let next = page(&test.chose(0));
        assert!(next.continues());
        assert!(next.news.starts_with("Tide goes from 0 to 1"), "{}", next.news);
        assert!(!next.news.contains("Promise"));
    }
}
