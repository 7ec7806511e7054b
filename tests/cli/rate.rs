use ninefold::sudoku::classics;
use serde_json::json;

use crate::support::*;

#[test]
fn explain_gives_the_same_rating_as_rate() {
    let beyond_logic = classics::AI_ESCARGOT.clues().to_string();
    let input = [EASY, &beyond_logic, &format!("{:0<81}", &EASY[..72]), &starting("11")].join("\n");
    let mut rated = ninefold(&["rate", "--json"], &input).json();
    let kinds: Vec<_> =
        rated.iter().map(|one| json!([one["verdict"], one["level"], one["lower_bound"]])).collect();
    let expected = json!([
        ["unique", "easy", false],
        ["unique", "extreme", true],
        ["multiple", null, false],
        ["clash", null, false],
    ]);
    assert_eq!(json!(kinds), expected);
    let mut explained = ninefold(&["explain", "--json"], &input).json();
    explained.iter_mut().for_each(|one| _ = one.as_object_mut().unwrap().remove("steps"));
    for only_from_rate in ["title", "ep", "ed"] {
        rated.iter_mut().for_each(|one| _ = one.as_object_mut().unwrap().remove(only_from_rate));
    }
    assert_eq!(explained, rated);
}

const CHAINS: &str =
    "080900370000680010100200900800070030900000007050010009004002006090068000078005090";

#[test]
fn the_familiar_order_changes_the_steps_and_not_the_rating() {
    let [scale, familiar] = ["scale", "familiar"].map(|order| {
        ninefold(&["explain", "--json", "--order", order, CHAINS], "").json().remove(0)
    });
    assert_eq!(scale, ninefold(&["explain", "--json", CHAINS], "").json()[0]);
    assert!(scale["rating"] == familiar["rating"] && scale["steps"] != familiar["steps"]);
    let chain = scale["steps"]
        .as_array()
        .unwrap()
        .iter()
        .find(|step| step["technique"] == "Forcing chain")
        .unwrap();
    let first = json!({ "cell": "r2c1", "digit": 2, "holds": true, "rule": "assume", "from": [], "text": "Suppose that r2c1 is 2." });
    assert_eq!((&chain["proof"][0], &chain["proof"][1]["from"]), (&first, &json!([0])));
}

#[test]
fn steps_go_by_the_players_digits_and_marks() {
    let placed_in_r1c3 = |line: &str| {
        let steps = ninefold(&["steps", "--json"], line).json().remove(0)["steps"].clone();
        let is_there = |step: &&serde_json::Value| step["place"][0]["cell"] == "r1c3";
        steps.as_array().unwrap().iter().find(is_there).map(|step| step["technique"].clone())
    };
    assert_eq!(placed_in_r1c3(EASY), None);
    assert_eq!(placed_in_r1c3(&format!(":0000:x:{EASY}:113 213:::")), Some(json!("Naked single")));
    assert!(ninefold(&["steps"], format!("53+1{}", &EASY[3..])).out.contains("no solution"));
}

#[test]
fn deep_goes_on_into_nested_chains_with_their_inner_proofs() {
    let clues = classics::AI_ESCARGOT.clues().to_string();
    let rated = ninefold(&["rate", "--deep", "--json", &clues], "").json().remove(0);
    assert_eq!((&rated["rating"], &rated["lower_bound"]), (&json!(10.6), &json!(false)));
    let explained = ninefold(&["explain", "--deep", "--json", &clues], "").json().remove(0);
    assert_eq!(explained["rating"], rated["rating"]);
    let proofs =
        explained["steps"].as_array().unwrap().iter().flat_map(|step| step["proof"].as_array());
    let nested = proofs.flatten().find(|statement| statement["rule"] == "nested").unwrap();
    assert_eq!(nested["proof"][0]["rule"], "assume");
}

#[test]
fn generate_makes_puzzles_that_need_a_technique() {
    let made =
        ninefold(&["generate", "--technique", "swordfish", "--count", "3", "--seed", "1"], "").out;
    let explained = ninefold(&["explain", "--json"], &made).json();
    let needs_it = |one: &&serde_json::Value| {
        one["steps"].as_array().unwrap().iter().any(|step| step["technique"] == "Swordfish")
    };
    assert_eq!(explained.iter().filter(needs_it).count(), 3);
    let refused = ninefold(&["generate", "--technique", "sword"], "");
    assert!(refused.code == 2 && refused.err.contains("the techniques are"), "{}", refused.err);
}

#[test]
fn a_rating_comes_with_the_title_and_how_the_puzzle_opens() {
    let escargot = ninefold::sudoku::classics::AI_ESCARGOT.clues();
    let input = format!("{escargot} Snail\n{EASY_SOLVED}");
    let records = ninefold(&["rate", "--json"], &input).json();
    let facts = |at: usize| ["title", "ep", "ed"].map(|field| records[at][field].to_string());
    assert_eq!([0, 1].map(facts), [["\"Snail\"", "1.2", "1.2"], ["\"\"", "null", "null"]]);
    assert!(
        ninefold(&["rate"], &input)
            .out
            .lines()
            .next()
            .unwrap()
            .ends_with("; EP 1.2, ED 1.2; Snail")
    );
}
