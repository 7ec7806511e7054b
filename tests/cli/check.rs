use serde_json::json;

use crate::support::*;

#[test]
fn a_unique_puzzle_has_nothing_to_mend() {
    let ran = ninefold(&["check", "--json", EASY], "");
    let record = &ran.json()[0];
    assert_eq!((ran.code, &record["solutions"], &record["repairs"]), (0, &json!(1), &json!([])));
}

#[test]
fn a_clash_is_named_and_its_repair_comes_first() {
    let typed = format!("3{}", &EASY[1..]);
    let ran = ninefold(&["check", "--json", &typed], "");
    let record = &ran.json()[0];
    assert_eq!((ran.code, &record["clashes"]), (1, &json!(["r1c1", "r1c2"])));
    let repair =
        json!({ "kind": "change", "cell": "r1c1", "digit": 5, "to": null, "puzzle": EASY });
    assert_eq!(record["repairs"][0], repair);
    assert!(ninefold(&["check", &typed], "").out.contains("Check r1c1: with a 5 there"));
}

#[test]
fn what_was_set_aside_is_said_on_standard_error() {
    let ran = ninefold(&["check"], format!(":0000:1:{}:::", EASY.replacen('0', "+4", 1)));
    assert_eq!(ran.err, "ninefold: line 1: A player's digits were set aside.\n");
}

#[test]
fn minimality_and_symmetry_are_reported() {
    let seventeen = ninefold::sudoku::classics::ANTI_BACKTRACKING.clues().to_string();
    let lines = [EASY, &seventeen, &starting("1")].join("\n");
    let records = ninefold(&["check", "--json"], &lines).json();
    let facts = |at: usize| json!([records[at]["minimal"], records[at]["symmetries"]]);
    assert_eq!(
        [0, 1, 2].map(facts),
        [json!([false, ["rotational"]]), json!([true, []]), json!([null, ["diagonal"]])]
    );
    assert!(records[0]["redundant"].as_array().unwrap().contains(&json!("r1c1")));
    assert_eq!(records[1]["redundant"], json!([]));
    assert!(
        ninefold(&["check", &seventeen], "")
            .out
            .ends_with("It is minimal. Its pattern has no symmetry.\n")
    );
}

#[test]
fn disguises_share_a_canonical_form_and_a_variant_has_none() {
    let ran = ninefold(
        &["canon", "--json"],
        [EASY, &turned(EASY), &starting("9"), "sudoku4:"].join("\n"),
    );
    let records = ran.json();
    assert_eq!(
        (&records[0]["puzzle"], &records[0]["canonical"]),
        (&json!(EASY), &records[1]["canonical"])
    );
    assert_eq!(records[2]["canonical"], turned(&starting("1")));
    assert_eq!((ran.code, &records[3]["verdict"]), (2, &json!("unreadable")));
}
