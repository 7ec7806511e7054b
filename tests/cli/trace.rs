use serde_json::{Value, json};

use crate::support::*;

fn trace(flags: &[&str]) -> Value {
    let ran = ninefold(&[&["trace", "--json", "--strategy", "backtracking"], flags].concat(), EASY);
    assert_eq!(ran.code, 0);
    ran.json().remove(0)
}

#[test]
fn counts_moves_and_boards() {
    let run = trace(&["--moves", "--at", "2"]);
    let counts = ["forced", "guesses", "backtracks", "moves", "depth"].map(|name| &run[name]);
    assert_eq!(json!(counts), json!([0, 4208, 4157, 8365, 51]));
    assert_eq!(run["solved"], true);
    assert_eq!(run["board"], format!("5312{}", &EASY[4..]));
    assert_eq!(run["move_list"].as_array().unwrap().len(), 8365);
    let backtrack = json!({ "kind": "backtrack", "cell": "r1c8", "digit": 9, "depth": 4 });
    assert_eq!(run["move_list"][5], backtrack);
    assert_eq!(trace(&["--at", "99999"])["board"], EASY_SOLVED);
}

#[test]
fn stops_at_max_moves() {
    let run = trace(&["--max-moves", "10"]);
    assert_eq!(
        json!([run["solved"], run["moves"], run["outcome"]]),
        json!([false, 10, "over-budget"])
    );
}

#[test]
fn a_strategy_is_three_choices() {
    let fields = |run: Value| {
        json!(
            ["strategy", "propagation", "cell_order", "value_order", "moves"]
                .map(|name| &run[name])
        )
    };
    assert_eq!(fields(trace(&[])), json!(["backtracking", "none", "first", "low-first", 8365]));
    assert_eq!(
        fields(trace(&["--propagation", "naked-singles", "--cell-order", "most-crowded"])),
        json!(["most-crowded", "naked-singles", "most-crowded", "low-first", 51])
    );
    let mix = trace(&["--value-order", "least-constraining"]);
    assert_eq!(json!([mix["strategy"], mix["solved"]]), json!(["custom", true]));
    assert_ne!(mix["moves"], 8365);
}

#[test]
fn stops_when_its_time_is_up() {
    let run = trace(&["--time-limit", "0"]);
    assert_eq!(
        json!([run["solved"], run["moves"], run["outcome"]]),
        json!([false, 0, "out-of-time"])
    );
    let run = trace(&["--time-limit", "600"]);
    assert_eq!(json!([run["moves"], run["outcome"]]), json!([8365, "solved"]));
}

#[test]
fn an_unknown_strategy_lists_the_known_ones() {
    let ran = ninefold(&["trace", "--strategy", "magic", EASY], "");
    assert_eq!(ran.code, 2);
    assert!(ran.err.contains("hidden-singles"));
}
