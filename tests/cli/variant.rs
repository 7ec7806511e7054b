use serde_json::json;

use crate::support::*;

const KILLER: &str = "sudoku4:1.2............./killer:4:r4c2r4c4/thermo:r4c4r4c2";

#[test]
fn solve_adds_the_size_the_rules_and_the_values() {
    let ran = ninefold(&["solve", "--json"], format!("{KILLER}\n{EASY}"));
    let expected = json!({
        "puzzle": KILLER, "size": 4, "rules": ["killer", "thermo"], "verdict": "unique",
        "solution": "1423321441322341", "values": [1, 4, 2, 3, 3, 2, 1, 4, 4, 1, 3, 2, 2, 3, 4, 1],
    });
    let classic = json!({ "puzzle": EASY, "verdict": "unique", "solution": EASY_SOLVED });
    assert_eq!((ran.code, ran.json()), (0, vec![expected, classic]));
    assert_eq!(ninefold(&["solve", "--json"], &ran.out).out, ran.out);
    assert_eq!(ninefold(&["solve", "2x2:1a2j3a1"], "").out, "1423321441322341\n");
}

#[test]
fn the_time_limit_gives_unknown() {
    let ran = ninefold(&["solve", "--json", "--time-limit", "0", "sudoku25:/anti-knight"], "");
    assert_eq!(
        (ran.code, &ran.json()[0]["verdict"], &ran.json()[0]["values"]),
        (1, &json!("unknown"), &json!(null))
    );
}

#[test]
fn a_solution_that_came_with_it_and_differs_is_warned_of() {
    let mut theirs = ninefold(&["convert", "--to", "json", KILLER], "").json().remove(0);
    theirs["solution"] = json!(vec![1; 16]);
    assert!(ninefold(&["solve", "--json"], theirs.to_string()).json()[0]["warning"].is_string());
    assert!(ninefold(&["solve"], theirs.to_string()).err.contains("isn't the one that came with"));
}

#[test]
fn every_form_keeps_the_prose_the_solution_and_so_the_warning() {
    let line = format!("{KILLER}/text:No+1s+touch./solution:{}", "1".repeat(16));
    for form in ["line", "json", "fpuzzles", "sudokupad"] {
        let converted = ninefold(&["convert", "--to", form, &line], "");
        assert_eq!(converted.err, "", "{form}");
        assert_eq!(ninefold(&["convert"], &converted.out).out.trim(), line, "{form}");
        assert!(ninefold(&["solve"], &converted.out).err.contains("Its text may add a rule"));
    }
}

#[test]
fn convert_says_once_what_a_form_leaves_out() {
    let mut theirs = ninefold(&["convert", "--to", "json", EASY], "").json().remove(0);
    (theirs["title"], theirs["ruleset"]) = (json!("Monday"), json!("No 1s touch."));
    theirs["solution"] = json!(EASY_SOLVED);
    let ran = ninefold(&["convert"], format!("{theirs}\n{theirs}"));
    assert_eq!((ran.code, ran.out), (0, format!("{EASY}\n{EASY}\n")));
    let loss = "leaves out the title, the setter's prose and the setter's solution";
    assert_eq!(ran.err.matches(loss).count(), 1, "{}", ran.err);
    assert_eq!(ninefold(&["convert", "--to", "sudokupad"], theirs.to_string()).err, "");

    let mut wordy = ninefold(&["convert", "--to", "json", KILLER], "").json().remove(0);
    wordy["ruleset"] = json!("a".repeat(70_000));
    assert!(ninefold(&["convert"], wordy.to_string()).err.contains("can't read this form back"));
}

#[test]
fn trace_names_the_rule_of_a_forced_move() {
    let line = "sudoku4:1.............../killer:4:r1c1r1c2";
    let trace = ninefold(&["trace", "--json", "--moves", "--at", "1", line], "").json().remove(0);
    assert_eq!(
        (&trace["size"], &trace["solved"], &trace["board"]),
        (&json!(4), &json!(true), &json!("13.............."))
    );
    let first = json!({ "kind": "forced", "cell": "r1c2", "digit": 3, "depth": 0, "rule": "the cage of 4 at r1c1" });
    assert_eq!(trace["move_list"][0], first);
}

#[test]
fn check_names_the_sum_to_change() {
    let ran = ninefold(&["check", &KILLER.replace("killer:4", "killer:9")], "");
    assert_eq!(ran.code, 1);
    assert!(ran.out.contains("Change the cage of 9 at r4c2 to 4."), "{}", ran.out);
}

#[test]
fn check_counts_any_kind_and_lists_its_true_candidates() {
    let thermo = "sudoku4:/thermo:r1c1r1c2r1c3r1c4";
    let records =
        ninefold(&["check", "--json", "--candidates"], format!("{thermo}\n{EASY}")).json();
    let fields = |at: usize| json!(["solutions", "complete"].map(|field| &records[at][field]));
    assert_eq!([0, 1].map(fields), [json!([12, true]), json!([1, true])]);
    assert_eq!(
        json!([records[0]["candidates"][4], records[1]["candidates"][2]]),
        json!([[3, 4], [4]])
    );
    assert_eq!(records[0]["differing"].as_array().unwrap().len(), 12);
    assert!(ninefold(&["check", "--json", thermo], "").json()[0].get("candidates").is_none());
    let plain = ninefold(&["check", "--candidates", thermo], "").out;
    assert!(
        plain.starts_with("multiple: 12 solutions") && plain.contains("\n  34   34   12   12\n"),
        "{plain}"
    );

    let late = ninefold(&["check", "--json", "--time-limit", "0", "sudoku6:"], "").json().remove(0);
    assert_eq!((&late["verdict"], &late["complete"]), (&json!("multiple"), &json!(false)));
}

#[test]
fn generated_puzzles_are_unique_as_lines_and_as_links() {
    let made = ninefold(
        &["generate", "--size", "6", "--kind", "killer", "--count", "3", "--seed", "1"],
        "",
    )
    .out;
    let links = ninefold(&["convert", "--to", "sudokupad"], &made).out;
    assert_eq!((ninefold(&["solve"], &links).code, links.lines().count()), (0, 3));
    assert_eq!(ninefold(&["convert"], &links).out, made);
    assert_eq!(ninefold(&["generate", "--size", "7"], "").code, 2);
}

#[test]
fn a_variant_is_rated_and_explained_with_what_each_step_uses() {
    let made = ninefold(
        &["generate", "--json", "--kind", "killer", "--level", "medium", "--seed", "1"],
        "",
    );
    let made: serde_json::Value = serde_json::from_str(&made.out).unwrap();
    let answer = |command: &str| -> serde_json::Value {
        let ran = ninefold(&[command, "--json", made["puzzle"].as_str().unwrap()], "");
        assert_eq!(ran.code, 0, "{command}: {}", ran.out);
        serde_json::from_str(&ran.out).unwrap()
    };
    let (rated, explained, open) = (answer("rate"), answer("explain"), answer("steps"));
    for own in [&made, &rated, &explained] {
        let fields = ["size", "rules", "level", "lower_bound"].map(|field| &own[field]);
        assert_eq!(json!(fields), json!([9, ["killer"], "medium", false]));
        assert_eq!(own["rating"], rated["rating"]);
    }
    for steps in [&explained["steps"], &open["steps"]].map(|steps| steps.as_array().unwrap()) {
        assert!(steps.iter().all(|step| step["uses"][0].is_string()));
        assert!(
            steps.iter().any(|step| step["uses"][0].as_str().unwrap().starts_with("the cage of"))
        );
    }
}

#[test]
fn a_rating_that_runs_out_of_time_says_so() {
    for command in ["rate", "explain"] {
        let ran = ninefold(&[command, "--time-limit", "0", KILLER], "");
        assert!(ran.code == 1 && ran.out.contains("the time ran out"), "{}", ran.out);
    }
    let refused = ninefold(&["generate", "--size", "16", "--level", "extreme"], "");
    assert!(refused.code == 2 && refused.err.contains("easy, medium or hard"), "{}", refused.err);
}
