use std::fs;

use serde_json::json;

use crate::support::*;

fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/pictures/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn its_plain_output_is_a_line_that_solve_reads() {
    let scanned = ninefold(&["scan", "-"], fs::read(fixture("newspaper.jpg")).unwrap());
    assert_eq!((scanned.code, scanned.err.as_str()), (0, ""));
    assert_eq!(ninefold(&["solve"], scanned.out).out.trim(), EASY_SOLVED);
}

#[test]
fn json_keeps_the_entries_apart() {
    for name in ["pen.webp", "app.png"] {
        let record = &ninefold(&["scan", "--json", &fixture(name)], "").json()[0];
        let fields = ["file", "puzzle", "verdict", "solution"].map(|field| &record[field]);
        assert_eq!(json!(fields), json!([fixture(name), EASY, "unique", EASY_SOLVED]));
        assert!(record["entries"].as_str().unwrap().starts_with("004600002072"));
        assert!(record["unsure"].is_array());
    }
}

#[test]
fn a_variant_has_the_fields_of_solve_and_a_line_that_reads_back() {
    let record = &ninefold(&["scan", "--json", &fixture("jigsaw-colours.png")], "").json()[0];
    let solved = &ninefold(&["solve", "--json"], record["puzzle"].as_str().unwrap()).json()[0];
    assert_eq!((&record["size"], &record["rules"]), (&json!(6), &json!(["jigsaw"])));
    assert_eq!((&record["verdict"], &record["values"]), (&json!("unique"), &solved["values"]));
    assert_eq!(record["entries"], "0".repeat(36));
}

#[test]
fn doubtful_cells_are_named_and_so_is_what_was_not_read() {
    let record = &ninefold(&["scan", "--json", &fixture("thermo.png")], "").json()[0];
    assert!(record["warning"].as_str().unwrap().contains("lines or dots"));
    assert!(record["unsure"][0].as_str().unwrap().starts_with('r'), "{record}");
}

#[test]
fn a_bad_file_costs_only_itself() {
    let ran = ninefold(&["scan", "--json", "missing.png", "-", &fixture("two.jpg")], "text");
    let [missing, text, two] = &ran.json()[..] else { panic!("{}", ran.out) };
    assert_eq!((ran.code, &missing["verdict"]), (2, &json!("unreadable")));
    assert!(missing["error"].as_str().unwrap().contains("No such file"));
    assert!(text["error"].as_str().unwrap().contains("isn't a JPEG, PNG or WebP"));
    assert!(two["warning"].as_str().unwrap().contains("more than one puzzle"));
}

#[test]
fn the_other_commands_point_to_it() {
    for (command, name) in [("solve", "newspaper.jpg"), ("check", "pen.webp"), ("rate", "app.png")]
    {
        let ran = ninefold(&[command, &fixture(name)], "");
        assert_eq!(ran.code, 2);
        assert!((ran.out + &ran.err).contains("`ninefold scan`"), "{command}");
    }
}
