//! `understudy playtests`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use super::{LIGHTHOUSE, games};

/// A folder of the test's own, with the pack, and these files under `results`.
fn folder(test: &str, files: &[(&str, String)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    fs::create_dir_all(folder.join("results/more")).unwrap();
    fs::write(folder.join("pack.json"), LIGHTHOUSE).unwrap();
    files
        .iter()
        .for_each(|(name, text)| fs::write(folder.join("results").join(name), text).unwrap());
    folder
}

/// The exit status, standard output and standard error.
fn run(folder: &Path, options: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_understudy"));
    let output =
        command.current_dir(folder).arg("playtests").args(options.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_folder_counts_each_game_once_and_names_the_file_that_is_bad() {
    let results = games(2, 3);
    let folder = folder(
        "playtests-folder",
        &[
            ("a.json", results[0].file()),
            ("b.json", results[1].file()[..80].to_owned()),
            (
                "more/chat.txt",
                results.iter().map(|own| format!("Here: {}\n", own.link())).collect(),
            ),
            (".DS_Store", String::new()),
        ],
    );
    let (status, out, error) = run(&folder, "results --pack pack.json --trials 50 --json");
    assert!(
        status == 0 && error.lines().count() == 1 && error.starts_with("results/b.json: line "),
        "{error}"
    );
    let json: Value = serde_json::from_str(&out).unwrap();
    assert_eq!([&json["games"], &json["duplicates"]], [3, 1]);
    assert_eq!(json["faults"][0]["file"], "results/b.json");
    let version = &json["versions"][0];
    assert_eq!((&version["current"], &version["won"]), (&json!(true), &json!(2)));
    assert_eq!(version["groups"][0]["win_rate"]["interval"], json!([0.094299, 0.991596]));
    assert!(version["groups"][0]["simulated"]["estimate"].is_number());

    let (_, out, _) = run(&folder, "results");
    assert!(
        out.contains("2 of 3 (9.4% to 99.2%)") && out.contains("Nothing is simulated"),
        "{out}"
    );
    assert!(out.ends_with("Games: 3. Duplicates: 1. Faults: 1.\n"));
    let (status, _, error) = run(&folder, "results/b.json");
    assert!(status == 1 && error.ends_with("the text ends too soon\n"));
}

#[test]
fn a_note_stays_text_on_a_terminal_and_in_a_spreadsheet() {
    let mut result = games(1, 1).remove(0);
    result.note = "=cmd|' /C calc'!A0 \u{1b}[2J\u{9b}31m\u{202e}\r\nGames: 99, \"so\"".into();
    result.scene.name = "@SUM(1)\u{1b}]0;x\u{7}".into();
    let folder = folder("playtests-note", &[("a.json", result.file())]);
    for options in ["results", "results --csv", "results --json"] {
        let (_, out, _) = run(&folder, options);
        let steers = |letter: char| letter == '\u{202e}' || (letter.is_control() && letter != '\n');
        assert!(out.contains("calc") && !out.contains(steers), "{out:?}");
    }
    assert!(run(&folder, "results").1.contains("\n  > Games: 99"));
    let (_, csv, _) = run(&folder, "results --csv");
    assert!(
        csv.contains(",\"'=cmd|' /C calc'!A0 ") && csv.contains("\nGames: 99, \"\"so\"\"\",1,"),
        "{csv}"
    );
    assert!(csv.contains("'@SUM(1)"), "{csv}");
}
