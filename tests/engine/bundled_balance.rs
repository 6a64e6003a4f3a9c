use std::sync::Arc;

use engine::Rules;
use lab::study::{EpisodeStudy, Grid, Study};

use crate::studies::*;

const PACKS: [&str; 2] = [
    include_str!("../../public/packs/starter.json"),
    include_str!("../../public/packs/fantasy.json"),
];

/// It fails if a rate's whole interval is out of bounds. `docs/figures.md` has a finer measurement.
#[test]
fn each_scene_is_won_about_85_65_and_40_times_in_100() {
    for text in PACKS {
        let rules = Arc::new(Rules::read(text).unwrap());
        let grid =
            played(&rules, Grid::new(Arc::clone(&rules), &[1, 2, 3, 4].map(party), 300)).json();
        let cells = grid["cells"].as_array().unwrap();
        assert_eq!(cells.len(), rules.scenes.len() * 12);
        for cell in cells {
            let difficulty = rules
                .difficulties
                .iter()
                .position(|listed| cell["difficulty"] == *listed.id)
                .unwrap();
            let (aim, within) =
                ([0.85, 0.65, 0.40][difficulty], if cell["heroes"] == 1 { 0.15 } else { 0.10 });
            let [low, high] = [0, 1].map(|end| cell["wins"]["interval"][end].as_f64().unwrap());
            assert!(low <= aim + within && high >= aim - within, "{cell}");
        }
    }
}

#[test]
fn no_scene_is_hopeless_for_a_party_that_has_played_the_ones_before_it() {
    for text in PACKS {
        let rules = Arc::new(Rules::read(text).unwrap());
        let episode =
            played(&rules, EpisodeStudy::new(Arc::clone(&rules), 0, &party(4), 3, 400)).json();
        for (id, scene) in episode["scenes"].as_object().unwrap() {
            let [won, reached] =
                ["won_at_once", "reached"].map(|field| scene[field].as_f64().unwrap());
            assert!(won > 0.4 * reached, "{id}: {scene}");
        }
    }
}
