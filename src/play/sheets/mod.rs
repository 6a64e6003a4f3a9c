//! The sheets that slide over a screen.
//!
//! A sheet is modal, so only its own buttons change the game while it is open. It reads once what
//! they cannot change, and follows the rest. When another device changes the game,
//! `state/shared_sheets.rs` says whether the sheet stays.

mod add;
mod card;
mod countdown;
mod counters;
mod cues;
mod difficulty;
mod encounters;
mod figure;
mod help;
mod heroes;
mod hit;
mod journal;
mod menu;
mod outcome;
mod overrule;
mod parts;
mod report;
mod saved_game;
mod scene;
mod section;
mod settings;
mod sharing;
mod skip_turns;
mod slot;
mod tables;
mod together;

use engine::rules::Source;
use leptos::prelude::*;

use self::add::{AddEnemySheet, AddHeroSheet};
use self::card::CardSheet;
use self::counters::CountersSheet;
use self::cues::CuesSheet;
use self::difficulty::DifficultySheet;
use self::encounters::{AttemptSheet, ChecksSheet, EncountersSheet};
use self::figure::FigureSheet;
use self::help::{CreditsSheet, HowItWorksSheet, InstallSheet, KeysSheet};
use self::heroes::{AimSheet, HeroSheet, ItemSheet};
use self::hit::HitSheet;
use self::journal::JournalSheet;
use self::menu::MenuSheet;
use self::outcome::OutcomeSheet;
use self::overrule::OverruleSheet;
use self::report::ReportSheet;
use self::saved_game::{DeleteGameSheet, SavedGameSheet};
use self::scene::SceneSheet;
use self::section::SectionSheet;
use self::settings::SettingsSheet;
use self::sharing::{OpeningSheet, PasteSheet, PreviewSheet, ResultSheet, ShareSheet};
use self::skip_turns::SkipTurnsSheet;
use self::slot::SlotSheet;
use self::tables::{TableSheet, TablesSheet};
use self::together::{JoinSheet, TogetherSheet};
use crate::play::state::{GameView, HeroPage, SheetKind, WithGame, use_app, use_play};

/// The open sheet, if any. Each opening starts afresh.
#[component]
pub fn Sheets() -> impl IntoView {
    let app = use_app();
    view! {
        <For each=move || app.sheet.get() key=|(serial, _)| *serial let((_, kind))>
            <AnySheet kind />
        </For>
    }
}

#[component]
fn AnySheet(kind: SheetKind) -> impl IntoView {
    match kind {
        SheetKind::Menu => view! { <MenuSheet /> }.into_any(),
        SheetKind::Settings => view! { <SettingsSheet /> }.into_any(),
        SheetKind::HowItWorks => view! { <HowItWorksSheet /> }.into_any(),
        SheetKind::Keys => view! { <KeysSheet /> }.into_any(),
        SheetKind::Install => view! { <InstallSheet /> }.into_any(),
        SheetKind::Credits => view! { <CreditsSheet /> }.into_any(),
        SheetKind::Game(id) => view! { <SavedGameSheet id /> }.into_any(),
        SheetKind::DeleteGame(id) => view! { <DeleteGameSheet id /> }.into_any(),
        SheetKind::Report { title, lines, fix } => {
            view! { <ReportSheet title lines fix /> }.into_any()
        }
        SheetKind::Share(payload) => view! { <ShareSheet payload /> }.into_any(),
        SheetKind::Paste => view! { <PasteSheet /> }.into_any(),
        SheetKind::Opening => view! { <OpeningSheet /> }.into_any(),
        SheetKind::Preview(payload) => view! { <PreviewSheet payload /> }.into_any(),
        SheetKind::Join(invitation) => view! { <JoinSheet invitation /> }.into_any(),

        SheetKind::Together => in_game(kind, || view! { <TogetherSheet /> }.into_any()),
        SheetKind::Slot { enemy, slot } => {
            in_game(kind, move || view! { <SlotSheet enemy index=slot /> }.into_any())
        }
        SheetKind::Figure(id) => in_game(kind, move || {
            if use_play().peek(|view| heroes::has_pages(view, id)) {
                view! { <HeroSheet hero=id page=HeroPage::Card /> }.into_any()
            } else {
                view! { <FigureSheet id /> }.into_any()
            }
        }),
        SheetKind::Hero(hero, page) => in_game(kind, move || {
            if use_play().peek(|view| heroes::has_pages(view, hero)) {
                view! { <HeroSheet hero page /> }.into_any()
            } else {
                view! { <FigureSheet id=hero /> }.into_any()
            }
        }),
        SheetKind::Aim { user, source } => {
            in_game(kind, move || view! { <AimSheet user source /> }.into_any())
        }
        SheetKind::Item { hero, at } => {
            in_game(kind, move || view! { <ItemSheet hero at /> }.into_any())
        }
        SheetKind::Encounters => in_game(kind, || view! { <EncountersSheet /> }.into_any()),
        SheetKind::Encounter(task) => {
            in_game(kind, move || view! { <AttemptSheet task /> }.into_any())
        }
        SheetKind::Checks => in_game(kind, || view! { <ChecksSheet /> }.into_any()),
        SheetKind::Tables => in_game(kind, || view! { <TablesSheet /> }.into_any()),
        SheetKind::Table(table) => in_game(kind, move || view! { <TableSheet table /> }.into_any()),
        SheetKind::Hit => in_game(kind, || view! { <HitSheet /> }.into_any()),
        SheetKind::Cues => in_game(kind, || view! { <CuesSheet /> }.into_any()),
        SheetKind::Overrule => in_game(kind, || view! { <OverruleSheet /> }.into_any()),
        SheetKind::SkipTurns => in_game(kind, || view! { <SkipTurnsSheet /> }.into_any()),
        SheetKind::Outcome { ref choice, gift } => {
            let choice = choice.clone();
            in_game(kind, move || view! { <OutcomeSheet choice=choice.clone() gift /> }.into_any())
        }
        SheetKind::Scene => in_game(kind, || view! { <SceneSheet /> }.into_any()),
        SheetKind::Result => in_game(kind, || view! { <ResultSheet /> }.into_any()),
        SheetKind::Journal => in_game(kind, || view! { <JournalSheet /> }.into_any()),
        SheetKind::Counters => in_game(kind, || view! { <CountersSheet /> }.into_any()),
        SheetKind::Difficulty => in_game(kind, || view! { <DifficultySheet /> }.into_any()),
        SheetKind::Section(number) => {
            in_game(kind, move || view! { <SectionSheet number /> }.into_any())
        }
        SheetKind::AddEnemy => in_game(kind, || view! { <AddEnemySheet /> }.into_any()),
        SheetKind::AddHero => in_game(kind, || view! { <AddHeroSheet /> }.into_any()),
        SheetKind::Card { deck, pile, at } => {
            in_game(kind, move || view! { <CardSheet deck pile at /> }.into_any())
        }
    }
}

fn in_game(kind: SheetKind, sheet: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    view! { <GameSheet kind sheet=ViewFn::from(sheet) /> }.into_any()
}

/// Shows `sheet` for as long as a game is open and holds its subject.
#[component]
fn GameSheet(kind: SheetKind, sheet: ViewFn) -> impl IntoView {
    let (kind, sheet) = (StoredValue::new(kind), StoredValue::new(sheet));
    view! {
        <WithGame>
            <Show when={
                let play = use_play();
                move || play.with(|view| has_subject(view, &kind.read_value()))
            }>{sheet.read_value().run()}</Show>
        </WithGame>
    }
}

/// Whether what a sheet is about is still in the game.
fn has_subject(view: &GameView, kind: &SheetKind) -> bool {
    let game = view.game;
    match *kind {
        SheetKind::Slot { enemy, slot } => {
            game.in_play(enemy).is_some_and(|enemy| slot < enemy.slots.len())
        }
        SheetKind::Figure(id)
        | SheetKind::Hero(id, _)
        | SheetKind::Aim { user: id, source: Source::Ability(_) } => game.in_play(id).is_some(),
        SheetKind::Item { hero, at } | SheetKind::Aim { user: hero, source: Source::Item(at) } => {
            game.in_play(hero).is_some_and(|hero| at < hero.items().len())
        }
        SheetKind::Card { deck, pile, at } => at < game[deck][pile].len(),
        SheetKind::Checks => words::attempt_report(view.session).is_some(),
        SheetKind::Scene => game.scene.is_some(),
        SheetKind::Result => game.ending.is_some(),
        SheetKind::Section(number) => {
            game.scene_map(view.rules).is_some_and(|map| map.section(number).is_some())
        }
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use engine::Command;

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_sheet_goes_with_its_figure() {
        let test = TestGame::starter();
        let enemy = test.id("Mutant 1");
        let sheets = [SheetKind::Figure(enemy), SheetKind::Slot { enemy, slot: 0 }];
        assert!(sheets.iter().all(|kind| has_subject(&test.view(), kind)));
        let test = test.after(Command::Remove { figure: enemy });
        assert!(!sheets.iter().any(|kind| has_subject(&test.view(), kind)));
    }

    #[test]
    fn there_are_no_checks_without_an_attempt_and_no_section_off_the_map() {
        let test = TestGame::starter();
        assert!(!has_subject(&test.view(), &SheetKind::Checks));
        assert!(has_subject(&test.view(), &SheetKind::Section(8)));
        assert!(!has_subject(&test.view(), &SheetKind::Section(99)));
    }
}
