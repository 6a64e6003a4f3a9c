//! What an attack waits for: a target, the card that was drawn, or a verdict.

use engine::Command;
use engine::game::{DrawnAttack, Need, Pile, Waiting};
use engine::pack::{Card, Id, Pick};
use leptos::either::EitherOf4;
use leptos::prelude::*;
use words::t;

use super::targets::Targets;
use crate::play::pieces::{Keyed, Letter, MarkerView, OptionButton, Verdict, plays};
use crate::play::state::{GameView, Preference, use_play};
use crate::ui::pieces::{CardButton, CardView};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Header {
    marker: MarkerView,
    attack: String,
    against: String,
    /// Whom the attack prefers while that matters, or else its deck.
    note: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Answers {
    Targets,
    /// Each card of the deck, and whether it is among the discards.
    Cards(Vec<(Id<Card>, CardView, bool)>),
    Verdict(usize, DrawnAttack),
}

#[component]
pub fn Question() -> impl IntoView {
    let play = use_play();
    let header = play.memo(|view| {
        view.game.waiting.as_ref().map(|waiting| header(view, waiting)).unwrap_or_default()
    });
    let answers = play.memo(answers);
    let changes = Memo::new(move |before: Option<&usize>| {
        answers.track();
        before.map_or(0, |count| count + 1)
    });
    let chore = play.memo(move |view| {
        words::card_instructions(view.session).filter(|_| play.app.prefers(Preference::RealCards))
    });
    view! {
        {move || chore.get().map(|chore| view! { <p class="chore">{chore}</p> })}
        <header>
            <h2>
                {move || view! { <Letter marker=header.read().marker.clone() /> }}
                {move || header.read().attack.clone()} " "
                <span>{move || header.read().against.clone()}</span>
            </h2>
            <small>{move || header.read().note.clone()}</small>
        </header>
        <Keyed key=changes>{match answers.get() {
            Some(Answers::Targets) => EitherOf4::A(view! { <Targets /> }),
            Some(Answers::Cards(cards)) => EitherOf4::B(view! { <Cards cards /> }),
            Some(Answers::Verdict(attack, drawn)) => EitherOf4::C(view! { <Verdict attack drawn /> }),
            None => EitherOf4::D(()),
        }}</Keyed>
    }
}

#[component]
fn Cards(cards: Vec<(Id<Card>, CardView, bool)>) -> impl IntoView {
    let enter = |card| plays(Command::EnterCard { card });
    let cards = cards
        .into_iter()
        .map(|(id, card, is_spent)| view! { <CardButton card is_spent {..enter(Some(id))} /> })
        .collect_view();
    view! {
        <div class="options hand" role="group" aria-label=t!("play-card-drawn")>
            {cards}
            <OptionButton title=t!("play-draw") detail=t!("play-draw-detail") keys="0" {..enter(None)} />
        </div>
    }
}

fn header(view: &GameView, waiting: &Waiting) -> Header {
    let (rules, game, strike) = (view.rules, view.game, waiting.strike);
    let (attack, deck) = (&rules[strike.attack], rules.deck_of(strike.attack.role));
    let defence = &rules[attack.against.id()].name;
    let (left, size) = (game[deck].left(), game[deck].size());
    let deck_count = t!("play-deck-count", deck = &rules[deck].name, left = left, size = size);
    Header {
        marker: MarkerView::of(rules, &game[strike.enemy]),
        attack: t!("play-attacker", enemy = &game[strike.enemy].name, attack = &attack.name),
        against: match (&waiting.need, strike.modifier) {
            (Need::Card { targets }, _) => match targets[..] {
                [only] => t!("play-which-card-on", target = &game[only].name),
                _ => t!("play-which-card"),
            },
            (_, 0) => t!("play-against", defence = defence),
            (_, modifier) => {
                t!("play-modifier-against", modifier = format!("{modifier:+}"), defence = defence)
            }
        },
        note: match attack.pick {
            _ if attack.area || !matches!(waiting.need, Need::Target { .. }) => deck_count,
            Pick::Rate => deck_count,
            Pick::Nearest => t!("play-prefers-nearest"),
            Pick::Farthest => t!("play-prefers-farthest"),
            Pick::Weakest => t!("play-prefers-weakest"),
            Pick::MostHurt => t!("play-prefers-most-hurt"),
        },
    }
}

fn answers(view: &GameView) -> Option<Answers> {
    let (rules, game) = (view.rules, view.game);
    let waiting = game.waiting.as_ref()?;
    Some(match waiting.need {
        Need::Target { .. } => Answers::Targets,
        Need::Card { .. } => {
            let attack = waiting.strike.attack;
            let deck = rules.deck_of(attack.role);
            let cards = Id::each(&rules[deck].cards).filter_map(|(id, _)| {
                let (pile, _) = game[deck].find(id)?;
                let card = CardView::new(rules, attack.role, id, Some(attack.column));
                Some((id, card, pile == Pile::Discards))
            });
            Answers::Cards(cards.collect())
        }
        Need::Verdict => {
            let attack = game.awaited_answer()?;
            Answers::Verdict(attack, game.unanswered[attack])
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    fn header_of(test: &TestGame) -> Header {
        header(&test.view(), test.view().game.waiting.as_ref().unwrap())
    }

    #[test]
    fn the_header_names_the_attack_the_defence_and_the_deck() {
        let Header { attack, against, note, .. } = header_of(&TestGame::starter().rolled(2));
        assert_eq!([attack, against, note], ["Mutant 1: Throw", "vs Fortitude", "Mover 12/12"]);
    }

    #[test]
    fn with_real_cards_each_kind_of_card_is_offered() {
        let mut test = TestGame::starter();
        test.session.options.real_cards = true;
        let targets = vec![test.id("Pilot")];
        let test = test.rolled(2).after(Command::Target { targets });
        assert_eq!(header_of(&test).against, "on Pilot. Which card?");
        let Some(Answers::Cards(cards)) = answers(&test.view()) else { panic!("no cards") };
        assert_eq!(cards.len(), test.view().rules.roles[0].cards.len());
        assert!(cards.iter().all(|(_, card, is_spent)| card.lit.is_some() && !is_spent));
    }

    #[test]
    fn an_attack_says_whom_it_prefers() {
        assert_eq!(header_of(&TestGame::story().rolled(1)).note, "Prefers the nearest");
    }
}
