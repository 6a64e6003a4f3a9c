//! The games of a version, and stepping through one on the play screens.

use design::playtest::{BEST_RATING, Playtest, shelf, wording};
use engine::pack::Outcome;
use leptos::html;
use leptos::prelude::*;
use words::t;

use super::Page;
use crate::studio::lab::widgets::{Panel, reveal_soon};
use crate::ui::Button;
use crate::ui::browser::storage::{self, NO_DRAFT};
use crate::ui::browser::trials;

/// So many games are listed at first, and so many more at each tap.
const PAGE: usize = 10;

/// The short facts that tell a game from its neighbours.
fn brief(game: &Playtest) -> String {
    let overrules = game.overrules.total();
    let facts = [
        Some(t!("playtest-heroes", count = game.party.len())),
        game.difficulty.as_ref().map(|difficulty| difficulty.name.clone()),
        game.minutes.map(|minutes| t!("playtest-minutes", count = minutes)),
        (overrules > 0).then(|| t!("playtest-overrules", count = overrules)),
        game.rating.map(|rating| t!("playtest-rated", rating = rating, best = BEST_RATING)),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn step_through(page: Page, id: &str) {
    let studio = page.studio;
    let Some(result) = storage::read(|stores| shelf::open(stores, id)) else { return };
    let session = match result.replay() {
        Ok(session) => session,
        Err(why) => return studio.messages.toast(t!("playtest-cannot-replay", why = why)),
    };
    let name =
        t!("playtest-game-name", game = wording::short(id), outcome = wording::outcome(&result));
    let draft = if page.rules.is_some() { studio.key() } else { NO_DRAFT.to_owned() };
    studio.playtests.watched.set_value(Some(result.game));
    studio.storage_error.set(trials::watch(name, session, &draft));
}

#[component]
pub fn Games(games: Memo<Vec<Playtest>>) -> impl IntoView {
    let studio = expect_context::<Page>().studio;
    let watched = studio.playtests.watched.get_value();
    let at = games.read_untracked().iter().position(|game| Some(&game.game) == watched.as_ref());
    let shown = RwSignal::new((at.unwrap_or(0) + 1).next_multiple_of(PAGE));
    let listed = move || games.read().iter().take(shown.get()).cloned().collect::<Vec<_>>();
    let hidden = move || games.read().len().saturating_sub(shown.get());
    let remove_all = move |_| {
        let ids: Vec<String> = games.read().iter().map(|game| game.game.clone()).collect();
        studio.remove_playtests(&ids);
    };
    view! {
        <Panel title=t!("playtest-games")>
            <ul class="played">
                <For each=listed key=Playtest::file let:game><GameRow game /></For>
            </ul>
            <div class="buttons">
                <Show when=move || hidden() != 0>
                    <Button
                        label=move || t!("playtest-show-more", count = hidden())
                        on:click=move |_| *shown.write() += PAGE
                    />
                </Show>
                <Button icon="trash" label=t!("playtest-remove-version") kind="danger" on:click=remove_all />
            </div>
        </Panel>
    }
}

#[component]
fn GameRow(game: Playtest) -> impl IntoView {
    let page: Page = expect_context();
    let (id, playtests) = (StoredValue::new(game.game.clone()), page.studio.playtests);
    let row = NodeRef::<html::Li>::new();
    if playtests.watched.write_value().take_if(|watched| *watched == game.game).is_some() {
        reveal_soon(row);
    }
    let has_history = move || playtests.with_history.read().contains(&*id.read_value());
    let facts = wording::facts(&game);
    view! {
        <li node_ref=row>
            <Headline game />
            <details>
                <summary>{t!("playtest-details")}</summary>
                <Facts facts />
                <Button
                    icon="trash"
                    label=t!("playtest-remove")
                    kind="danger"
                    on:click=move |_| page.studio.remove_playtests(&[id.get_value()])
                />
            </details>
            <Show when=has_history>
                <Button
                    icon="eye"
                    label=t!("playtest-step-through")
                    on:click=move |_| step_through(page, &id.get_value())
                />
            </Show>
        </li>
    }
}

/// How a game went, and what its players wrote.
#[component]
pub fn Headline(game: Playtest) -> impl IntoView {
    let (is_won, is_lost) = (game.outcome == Outcome::Won, game.outcome == Outcome::Lost);
    let (outcome, brief) = (wording::outcome(&game), brief(&game));
    let note = Some(game.note).filter(|note| !note.is_empty());
    view! {
        <div class="how-it-went">
            <b class:won=is_won class:lost=is_lost>{outcome}</b>
            <small>{brief}</small>
            {note.map(|note| view! { <blockquote dir="auto">{note}</blockquote> })}
        </div>
    }
}

#[component]
pub fn Facts(facts: Vec<(String, String)>) -> impl IntoView {
    let fact = |(term, description)| view! { <div><dt>{term}</dt><dd>{description}</dd></div> };
    view! { <dl class="facts">{facts.into_iter().map(fact).collect_view()}</dl> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_games_line_leaves_out_what_is_not_known() {
        let file = include_str!("../../../../tests/formats/2/result.json");
        let mut game = design::playtest::read(file).results.remove(0);
        assert_eq!(brief(&game), "2 heroes · Fair · 14 minutes · 2 overrules · Rated 4 of 5");
        (game.minutes, game.rating, game.overrules) = Default::default();
        game.party.clear();
        assert_eq!(brief(&game), "Party not entered · Fair");
    }
}
