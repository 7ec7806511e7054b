use serde_json::json;

use crate::support::*;

#[test]
fn a_unique_puzzle_gives_just_its_digits() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("{EASY}\r\n")).unwrap();
    let ran = ninefold(&["solve", EASY, "-", file.path().to_str().unwrap()], EASY);
    assert_eq!((ran.code, ran.out), (0, format!("{EASY_SOLVED}\n").repeat(3)));
}

#[test]
fn every_verdict_in_input_order() {
    const ROUNDS: usize = 1500;
    let puzzles = [EASY.into(), starting("1"), starting("123456780000000009"), starting("11")];
    let ran = ninefold(
        &["solve", "--json", "--threads", "2"],
        (puzzles.join("\n") + "\n").repeat(ROUNDS),
    );
    let records = ran.json();
    assert_eq!((ran.code, records.len()), (1, ROUNDS * puzzles.len()));
    assert_eq!(records[0], json!({ "puzzle": EASY, "verdict": "unique", "solution": EASY_SOLVED }));
    for (index, record) in records.iter().enumerate() {
        assert_eq!(record["puzzle"], puzzles[index % 4]);
        assert_eq!(record["verdict"], ["unique", "multiple", "none", "clash"][index % 4]);
        assert_eq!(record["solution"].is_null(), index % 4 >= 2);
    }
}

#[test]
fn a_bad_record_is_reported_and_the_rest_are_solved() {
    let ran = ninefold(&["solve", "--json"], format!("{EASY}\n{}\n{EASY}\n", &EASY[1..]));
    let records = ran.json();
    assert_eq!((ran.code, records.len()), (2, 3));
    assert_eq!((&records[1]["verdict"], &records[1]["line"]), (&json!("unreadable"), &json!(2)));
    assert!(records[1]["error"].as_str().unwrap().contains("80"));
}

#[test]
fn a_missing_file_is_named() {
    let ran = ninefold(&["solve", "nowhere.txt", EASY], "");
    assert_eq!((ran.code, ran.out.trim()), (2, EASY_SOLVED));
    assert!(ran.err.contains("nowhere.txt"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(&["solve"]).spawn().unwrap();
    drop(child.stdout.take());
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), EASY.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_solution_is_printed_as_a_grid_with_its_boxes() {
    let ran = ninefold(&["solve", "--grid", "sudoku4:1.2..........3.1"], "");
    let band = |top: &str, bottom: &str| format!("+-----+-----+\n| {top} |\n| {bottom} |\n");
    let bands = band("1 4 | 2 3", "3 2 | 1 4") + &band("4 1 | 3 2", "2 3 | 4 1");
    assert_eq!((ran.code, ran.out), (0, bands + "+-----+-----+\n\n"));
}

#[test]
fn every_command_warns_of_what_was_not_understood() {
    let json = ninefold(&["convert", "--to", "json", EASY], "").out;
    let shaded = json.replacen("{}", r##"{"c":"#A8A8A8"}"##, 1);
    for command in ["solve", "check", "rate", "explain", "steps", "trace", "canon"] {
        let warning = &ninefold(&[command, "--json"], &shaded).json()[0]["warning"];
        assert!(warning.as_str().is_some_and(|it| it.contains("shaded cells")), "{command}");
        assert!(ninefold(&[command], &shaded).err.contains("shaded cells"), "{command}");
        assert!(ninefold(&[command, "--json"], &json).json()[0].get("warning").is_none());
    }
}

#[test]
fn a_typed_puzzle_is_answered_before_the_input_ends() {
    use std::io::{BufRead, BufReader, Write};

    let mut child = command(&["solve"]).spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "{EASY}").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), EASY_SOLVED);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_shell_gets_completions_and_help_has_examples_and_exit_codes() {
    assert!(ninefold(&["completions", "bash"], "").out.contains("--candidates"));
    for arguments in [&["--help"][..], &["solve", "--help"]] {
        let help = ninefold(arguments, "").out;
        assert!(help.contains("ninefold solve --grid") && help.contains("Exit codes"), "{help}");
    }
}
