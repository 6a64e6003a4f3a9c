use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use engine::Rules;

use crate::table::*;

const PROGRAM: &str = env!("CARGO_BIN_EXE_understudy");

/// A folder of the test's own, with these files.
pub fn folder(test: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    folder
}

/// The exit status, standard output and standard error.
pub fn run(folder: &Path, line: &str) -> (i32, String, String) {
    let output = Command::new(PROGRAM).current_dir(folder).args(line.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_pack_may_be_named_by_a_bundled_name() {
    let said = "The Long Quiet can be played, and has no warnings.\n";
    assert_eq!(run(&folder("bundled", &[]), "check starter"), (0, said.into(), String::new()));
}

#[test]
fn a_problem_goes_to_standard_error_with_its_place_and_the_status_is_1() {
    let folder =
        folder("problem", &[("a.json", "{\"format\": 1, \"id\": \"a\",\n\"name\": \"\"}")]);
    for (line, said) in [
        ("check a.json", "a.json: line 2, name: the name is empty"),
        (
            "check b.json",
            "b.json: there is no such file; the bundled packs are starter and fantasy",
        ),
        ("csv export starter --deck movr", "the nearest is \"Mover\""),
        ("csv export starter", "--enemies"),
        ("csv import starter a.json --enemies --write", "--write needs a pack that is a file"),
    ] {
        let (status, out, error) = run(&folder, line);
        assert!(status == 1 && out.is_empty() && error.contains(said), "{line}: {error}");
    }
}

#[test]
fn a_warning_has_its_line_and_is_no_failure() {
    let pack = "{\"format\": 1, \"id\": \"a\", \"name\": \"A\",\n\"tables\": [{\"id\": \"t\", \"name\": \"T\", \"rows\": []}]}";
    let (status, _, error) = run(&folder("warning", &[("a.json", pack)]), "check a.json");
    assert!(
        status == 0 && error.starts_with("a.json: warning: line 2, tables[0].rows: "),
        "{error}"
    );
}

#[test]
fn an_import_changes_the_file_only_with_write_and_only_if_every_row_is_right() {
    let files = [("a.json", STARTER), ("good.csv", "7,8,9"), ("bad.csv", "7,8,9\n7,8,x")];
    let folder = folder("import", &files);
    let saved = || fs::read_to_string(folder.join("a.json")).unwrap();
    let (_, printed, _) = run(&folder, "csv import a.json good.csv --deck mover");
    assert_eq!(Rules::read(&printed).unwrap().roles[0].cards[0].numbers, [7, 8, 9]);
    let (status, _, error) = run(&folder, "csv import a.json bad.csv --deck mover --write");
    assert!(status == 1 && error.starts_with("bad.csv: line 2 column 3: "), "{error}");
    assert_eq!(saved(), STARTER);
    assert_eq!(run(&folder, "csv import a.json good.csv --deck mover --write").0, 0);
    assert_eq!(saved(), printed);
    assert!(run(&folder, "csv export a.json --deck mover").1.ends_with("\n7,8,9,1,,\n"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let output = Command::new(PROGRAM).arg("schema").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn odds_are_printed_as_tables_or_as_the_reference_json() {
    let folder = folder("odds", &[("a.json", include_str!("../reference/pack.json"))]);
    let parse = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(
        parse(&run(&folder, "odds a.json --json").1),
        parse(include_str!("../reference/odds.json"))
    );
    let (status, tables, _) = run(&folder, "odds a.json");
    assert!(
        status == 0
            && tables.contains("  Scout  40% (2/5)   60% (3/5)")
            && tables.contains("5837/16384"),
        "{tables}"
    );
}

#[test]
fn one_seed_gives_one_result_on_any_number_of_threads() {
    let simulate = |more: &str| {
        run(
            &folder("simulate", &[]),
            &format!(
                "simulate starter --scene cargo-deck --policy fight --trials 250 --heroes 3,2 --json {more}"
            ),
        )
    };
    let (status, out, error) = simulate("--seed 9 --threads 1");
    assert_eq!((status, error.as_str()), (0, ""));
    assert_eq!(simulate("--seed 9 --threads 3").1, out);
    assert_ne!(simulate("--seed 8").1, out);
    let json: serde_json::Value = serde_json::from_str(&out).unwrap();
    assert_eq!([&json["trials"], &json["heroes"], &json["parties"][0]["heroes"]], [250, 3, 2]);
    assert!(json["hits_per_trial"]["mean"].as_f64() > Some(0.0) && json["policy"] == "fight");
}

#[test]
fn two_versions_are_compared_and_a_wrong_scene_policy_or_party_is_refused() {
    let folder = folder("against", &[]);
    assert!(
        run(&folder, "simulate starter --against starter --trials 20 --heroes 2")
            .1
            .contains("Within noise")
    );
    for (more, said) in [
        ("--scene cargo-dek", "the nearest is \"cargo-deck\""),
        ("--policy brave", "objective, fight, idle"),
        ("--heroes 5", "A party of 5 cannot be played: it must be from 1 to 4."),
        ("--heroes 0", "from 1 to 4"),
        ("--trials 0", "--trials"),
        ("--against fantasy", "no scene with the id \"cargo-deck\""),
    ] {
        let (status, out, error) = run(&folder, &format!("simulate starter {more}"));
        assert!(status == 1 && out.is_empty() && error.contains(said), "{more}: {error}");
    }
}

#[test]
fn a_pack_with_nothing_to_simulate_says_what_it_lacks() {
    let empty = r#"{"format": 1, "id": "a", "name": "A"}"#;
    let unpeopled =
        r#"{"format": 1, "id": "a", "name": "A", "scenes": [{"id": "s", "name": "S"}]}"#;
    let folder = folder("empty", &[("a.json", empty), ("b.json", unpeopled)]);
    assert_eq!(run(&folder, "simulate a.json").2, "a.json: The pack has no scene to simulate.\n");
    assert_eq!(run(&folder, "simulate b.json").2, "b.json: The pack has no heroes to simulate.\n");
}

#[test]
fn results_as_csv_have_a_row_of_plain_numbers_for_each_figure() {
    let folder = folder("results", &[("a.json", include_str!("../reference/pack.json"))]);
    let odds = run(&folder, "odds a.json --csv").1;
    assert!(odds.starts_with("Table,Row,Measure,Value,Low,High,Ways,Out of\n"), "{odds}");
    assert!(odds.contains(",0.211875,,,339,1600\n"), "{odds}");

    let simulate = |format| {
        run(
            &folder,
            &format!("simulate starter --trials 40 --heroes 2,3 --against starter {format}"),
        )
        .1
    };
    let (csv, json) = (simulate("--csv"), simulate("--json"));
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let row = |start: &str| -> Vec<f64> {
        let rest = csv
            .lines()
            .find_map(|line| line.strip_prefix("The Cargo Deck,objective,1,")?.strip_prefix(start));
        rest.unwrap().split(',').filter(|it| !it.is_empty()).map(|it| it.parse().unwrap()).collect()
    };
    let party = &json["parties"][0];
    let rate = [
        &party["win_rate"]["mean"],
        &party["win_rate"]["interval"][0],
        &party["win_rate"]["interval"][1],
    ];
    let shown = row("2,Wins in The Cargo Deck,2,Won,");
    assert!((0..3).all(|at| (shown[at] - rate[at].as_f64().unwrap()).abs() < 1e-6));
    assert_eq!(row("2,How the games ended,Won,Games,"), [party["won"].as_f64().unwrap()]);
    assert!(row("3,Two versions of The Cargo Deck,3,Change,")[1] < 0.0);
}

#[test]
fn odds_and_simulate_take_a_difficulty_and_choices() {
    let folder = folder("terms", &[("a.json", crate::lab_choices::GATE)]);
    let json = |line: &str| -> serde_json::Value {
        let line = format!("{line} --json --difficulty hard --choose gate=fight --choose gate=pay");
        serde_json::from_str(&run(&folder, &line).1).unwrap()
    };
    assert_eq!(json("odds a.json")["scenes"]["road"]["hits"].to_string(), r#"["1/4","3/4"]"#);
    let results = json("simulate a.json --trials 250 --against a.json");
    assert_eq!(results["choices"].to_string(), r#"{"gate.pay":0,"gate.fight":250,"gate.leave":0}"#);
    assert_eq!([&results["difficulty"], &results["against"]["difficulty"]], ["hard"; 2]);
    assert!(run(&folder, "simulate a.json --trials 9").1.contains("The gate: Leave"));
}

#[test]
fn a_difficulty_or_a_choice_that_cannot_be_played_is_refused() {
    let circle = crate::kit::edited(
        serde_json::from_str(crate::lab_choices::GATE).unwrap(),
        [("passages/0/options/1/effects", vec![crate::lab_choices::tell("gate")].into())],
    );
    let folder = folder("bad-terms", &[("a.json", &circle.to_string())]);
    for command in ["odds", "simulate"] {
        for (option, said) in [
            ("--difficulty hrad", r#"no difficulty "hrad"; the nearest is "hard""#),
            ("--choose gat=pay", r#"no passage "gat"; the nearest is "gate""#),
            (
                "--choose gate=pai",
                r#"in the passage "gate", there is no choice "pai"; the nearest is "pay""#,
            ),
            ("--choose gate", "write a passage's id"),
            ("--choose gate=fight", "Always choosing “Fight” in the passage “The gate”"),
        ] {
            let (status, out, error) = run(&folder, &format!("{command} a.json {option}"));
            assert!(status == 1 && out.is_empty() && error.contains(said), "{option}: {error}");
        }
    }
}

fn duel_folder(test: &str) -> PathBuf {
    let episodes = serde_json::json!([{ "id": "tale", "name": "Tale", "scenes": ["cave"] }]);
    folder(
        test,
        &[(
            "duel.json",
            &crate::kit::edited(crate::studies::duel(), [("episodes", episodes)]).to_string(),
        )],
    )
}

#[test]
fn each_study_prints_tables_csv_and_json_alike_on_any_number_of_threads() {
    let folder = duel_folder("studies");
    for (line, title) in [
        ("episode duel.json --trials 300", "How Tale ends"),
        ("grid duel.json --trials 300", "Wins in every scene"),
        ("skill duel.json --trials 10", "How much skill matters"),
        (
            "sweep duel.json enemies[0].health --from 3 --to 5 --trials 300",
            "Wins in Cave for 1 hero",
        ),
        ("balance duel.json --target 100% --allow rounds,health", "Wins in Cave"),
        ("streamline duel.json --trials 300", "The work of a round with cardboard"),
    ] {
        let (status, out, error) = run(&folder, line);
        assert!(status == 0 && out.starts_with(title), "{line}: {out}{error}");
        let csv = run(&folder, &format!("{line} --csv")).1;
        assert!(
            csv.contains(&format!("{title},")) && csv.matches("Measure").count() == 1,
            "{line}: {csv}"
        );
        let [one, three] =
            [1, 3].map(|threads| run(&folder, &format!("{line} --json --threads {threads}")).1);
        assert!(one == three && one.starts_with('{'), "{line}");
    }
}

#[test]
fn balance_writes_the_offer_that_is_named() {
    let folder = duel_folder("balance");
    let line = "balance duel.json --target 100 --allow rounds";
    let (status, _, error) = run(&folder, &format!("{line} --apply 9 --write"));
    assert!(status == 1 && error.ends_with("there is no offer 9 to apply\n"), "{error}");
    let (status, _, error) =
        run(&folder, "balance duel.json --target 80 --allow rounds --apply 1 --write");
    assert!(status == 1 && error.contains("nothing was changed; add --nearest"), "{error}");
    assert_eq!(run(&folder, &format!("{line} --apply 1 --write")).0, 0);
    assert!(run(&folder, "sweep duel.json").1.contains("scenes.cave.rounds = 6\n"));
    assert!(run(&folder, line).1.contains("The scene is there already"));
}

#[test]
fn a_study_that_cannot_be_made_says_why() {
    for (line, said) in [
        ("sweep starter enemies.brut.health", "enemies.brute.health"),
        ("balance starter --target 0.7", "a whole percentage"),
        ("balance starter --target milkrun=80", "the nearest is \"milk-run\""),
        ("balance starter --target 70,salvage=60", "two rates for one difficulty"),
        ("balance starter --target 70 --apply 1 --write", "--write needs a pack that is a file"),
        ("episode starter --episode long-quit", "long-quiet"),
        ("grid starter --difficulty salvage", "every difficulty"),
        ("skill starter --heroes 9", "9"),
    ] {
        let (status, out, error) = run(&folder("unmade", &[]), line);
        assert!(status == 1 && out.is_empty() && error.contains(said), "{line}: {error}");
    }
}
