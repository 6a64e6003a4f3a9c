//! The graph of a story, the warnings about it, and one scene of it as a link.

use std::sync::Arc;

use design::link::LinkPayload;
use design::plot::Graph;
use design::{all_errors, warnings, warnings_despite_errors};
use engine::Rules;
use engine::pack::Id;
use serde_json::{Value, json};

use crate::kit::edited;

fn mill() -> Value {
    serde_json::from_str(include_str!("../inputs/packs/branching.json")).unwrap()
}

fn rules<const N: usize>(edits: [(&str, Value); N]) -> Rules {
    Rules::check(&edited(mill(), edits)).unwrap()
}

fn warned<const N: usize>(edits: [(&str, Value); N]) -> Vec<String> {
    warnings(&rules(edits)).into_iter().map(|warning| warning.place).collect()
}

fn counter(id: &str, from: i32, to: i32) -> Value {
    json!({ "counter": { "id": id, "from": from, "to": to } })
}

fn arrows(graph: &Graph) -> Vec<String> {
    let name = |node: usize| &graph.nodes[node].name;
    (graph.arrows.iter())
        .map(|way| format!("{} > {} > {} @ {}", name(way.from), way.label, name(way.to), way.at))
        .collect()
}

#[test]
fn the_graph_has_branches_the_order_passages_and_what_options_decide() {
    let rules = rules([]);
    let all = [
        "The Yard > Then, if Went below is marked > The Cellar @ scenes[0].next[0]",
        "The Yard > Lost > The Cellar @ scenes[0].next[1]",
        "The Yard > Otherwise > The Loft @ episodes[0].scenes",
        "The Loft > Then > The end @ scenes[1].next[0]",
        "The Cellar > Then > The end @ episodes[0].scenes",
        "The Yard > Doors > Two doors @ scenes[0].cues[0].effects",
        "Two doors > Listen > Scratching @ passages[0].options[1]",
        "Two doors > Go down > The Cellar @ passages[0].options[0]",
    ];
    assert_eq!(arrows(&Graph::of_episode(&rules, Id::new(0), true)), all);
    assert_eq!(arrows(&Graph::of_episode(&rules, Id::new(0), false)), all[..5]);
    assert_eq!(
        arrows(&Graph::outside_scenes(&rules)[0]),
        ["Cook > Memory > Old bread @ heroes[0].cues[0].effects"]
    );
}

#[test]
fn a_sound_story_has_no_warnings() {
    assert_eq!(warned([]), [""; 0]);
}

#[test]
fn branches_that_cover_every_value_leave_the_order_unused() {
    let next = |to| json!([{ "scene": "cellar", "only_if": counter("below", 1, 1) }, to]);
    let rest = json!({ "scene": null, "only_if": counter("below", 0, 0) });
    assert_eq!(warned([("scenes/0/next", next(rest))]), ["scenes[1]"]);
    let some = json!({ "scene": null, "only_if": counter("noise", 0, 0) });
    assert_eq!(warned([("scenes/0/next", next(some))]), [""; 0]);
}

#[test]
fn a_branch_that_is_never_taken_is_a_warning() {
    let warned_of = |second: Value| warned([("scenes/0/next/1", second)]);
    let again = json!({ "scene": "loft", "only_if": counter("below", 1, 9) });
    assert_eq!(warned_of(again), ["scenes[0].next[1]"]);
    let beyond = json!({ "scene": "loft", "only_if": counter("noise", 7, 9) });
    assert_eq!(warned_of(beyond), ["scenes[0].next[1].only_if"]);
    let over = || ("scenes/0/next/1", json!({ "scene": "loft", "outcome": "over" }));
    assert_eq!(warned([over()]), ["scenes[0].next[1].outcome"]);
    let ends = json!([{ "do": "end_scene", "outcome": "over" }]);
    assert_eq!(warned([over(), ("passages/1/effects", ends)]), [""; 0]);
}

#[test]
fn a_circle_with_no_way_out_is_one_warning_and_so_is_a_scene_that_nothing_ends() {
    let back = || ("scenes/2/next", json!([{ "scene": "yard" }]));
    assert_eq!(warned([back()]), [""; 0]);
    assert_eq!(warned([back(), ("scenes/1/next", json!([]))]), ["scenes[2].next[0]"]);
    assert_eq!(warned([("scenes/2/win", json!([]))]), ["scenes[2].win"]);
}

#[test]
fn an_option_that_is_never_open_is_a_warning_and_so_is_what_only_it_tells() {
    let listen = |only_if| warned([("passages/0/options/1/only_if", only_if)]);
    let both = json!({ "all": [counter("noise", 0, 1), counter("noise", 3, 6)] });
    assert_eq!(listen(both), ["passages[0].options[1].only_if", "passages[1]"]);
    assert_eq!(listen(json!({ "not": counter("noise", 0, 5) })), [""; 0]);
    assert_eq!(warned([("heroes/0/cues", json!([]))]), ["passages[2]"]);
}

#[test]
fn any_other_proviso_that_never_holds_is_a_warning() {
    let both = json!({ "all": [{ "difficulty": "fair" }, { "difficulty": "hard" }] });
    assert_eq!(warned([("scenes/1/lose", json!([both]))]), ["scenes[1].lose[0]"]);
}

#[test]
fn a_counter_that_nothing_reads_or_changes_is_a_warning() {
    let hidden = || ("counters/1/shown", json!(false));
    assert_eq!(warned([hidden()]), ["counters[1]"]);
    let health = ("enemies/1/health", json!({ "base": 1, "of": { "counter": "noise" } }));
    assert_eq!(warned([hidden(), health]), [""; 0]);
    let silent = || ("passages/1/effects", json!([]));
    assert_eq!(warned([silent()]), [""; 0]);
    assert_eq!(warned([silent(), ("difficulties", json!([]))]), ["counters[1]"]);
    let loud = ("heroes/0/cues/0/when", json!({ "reaches": { "counter": "noise", "value": 2 } }));
    assert_eq!(warned([silent(), loud]), ["heroes[0].cues[0].when"]);
}

#[test]
fn an_inherited_value_is_warned_of_once_where_it_is_written() {
    let idle = json!([{ "id": "idle", "name": "Idle", "when": "raised" }]);
    assert_eq!(warned([("enemies/0/cues", idle)]), ["enemies[0].cues[0].when"]);
    let calm = || ("enemies/0/cubes", json!([]));
    assert_eq!(warned([calm()]), ["cubes[0]", "roles[0].actions.red"]);
    assert_eq!(warned([calm(), ("enemies/1/cubes", json!(["red"]))]), [""; 0]);
}

#[test]
fn what_a_passage_does_and_a_difficulty_allows_counts_for_other_warnings() {
    let anger = json!([{ "do": "add_cube", "cube": "red", "to": "enemies" }]);
    assert_eq!(warned([("enemies/0/cubes", json!([])), ("passages/2/effects", anger)]), [""; 0]);
    let late = || ("scenes/0/cues/0/when", json!({ "round": 4 }));
    let limit = || ("scenes/0/rounds", json!(3));
    assert_eq!(warned([late(), limit()]), ["scenes[0].cues[0].when"]);
    assert_eq!(warned([late(), limit(), ("difficulties/0/rounds", json!(1))]), [""; 0]);
}

#[test]
fn a_faulty_effect_does_not_make_its_passage_seem_untold() {
    let pack = edited(mill(), [("heroes/0/cues/0/effects/0/passage", json!("braed"))]);
    let errors = all_errors(&pack, Rules::check(&pack).unwrap_err());
    assert_eq!(warnings_despite_errors(&pack, &errors), []);
}

#[test]
fn a_scenes_link_has_all_that_it_needs_and_its_branches_end_the_game() {
    let whole = Arc::new(rules([("scenes/0/next/1/scene", json!("yard"))]));
    let yard = LinkPayload::scene(&whole, Id::new(0));
    let yard = yard.rules();
    assert_eq!((yard.scenes.len(), yard.enemies.len(), yard.passages.len()), (1, 2, 3));
    assert_eq!((yard.counters.len(), yard.difficulties.len()), (2, 2));
    let leads_on = yard.scenes[0].next.iter().map(|branch| branch.scene.is_some());
    assert_eq!(leads_on.collect::<Vec<_>>(), [false, true]);

    let loft = LinkPayload::scene(&whole, Id::new(1));
    let passages: Vec<&str> = loft.rules().passages.iter().map(|told| told.id.as_str()).collect();
    assert_eq!((loft.rules().enemies.len(), passages), (1, vec!["bread"]));
}
