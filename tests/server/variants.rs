//! Other sizes and rules in the library.

use std::{fs, thread, time::Duration};

use ninefold::sudoku::variant::Puzzle;
use serde_json::{Value, json};

use crate::support::*;

const SMALL: &str = "sudoku4:1.2..........3.1/odd:r1c1";
const ENDLESS: &str =
    "sudoku25:/anti-knight/anti-king/non-consecutive/disjoint-groups/rising/falling";
/// It owns puzzle 1008 of the fixtures.
const KEY: &str = "Cookie: ninefold_key=0123456789abcdef0123456789abcdef";
const POLL: Duration = Duration::from_millis(50);

fn post(server: &Server, call: &str, fields: &[(&str, &str)]) -> Reply {
    let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    server.ask(
        "POST",
        &format!("/api/{call}"),
        &[KEY, "Content-Type: application/x-www-form-urlencoded"],
        &body,
    )
}

fn save(server: &Server, clues: &str) -> Reply {
    post(server, "save_variant", &[("clues", clues)])
}

fn get_as_owner(server: &Server, call: &str) -> Value {
    server.ask("GET", &format!("/api/{call}"), &[KEY], "").json()
}

/// A database of version 3 in which `KEY` has these unchecked puzzles, each titled "Old ID".
fn stored_by_version_3(puzzles: &[(i64, &str)]) -> Home {
    let home = Home::new();
    fs::write(home.db(), include_bytes!("fixtures/library-3.db")).unwrap();
    let mut db = Sql::open(&home.db());
    for (id, clues) in puzzles {
        db.run(&format!(
            "INSERT INTO puzzles (id, clues, title, credit, owner)
             SELECT {id}, '{clues}', 'Old {id}', '', owner FROM puzzles WHERE id = 1008"
        ));
    }
    db.close();
    home
}

#[test]
fn a_program_sees_variants_only_if_it_asks() {
    let home = Home::new();
    let server = home.serve(&[]);
    let saved = save(&server, SMALL).json();
    let facts = ["clues", "size", "rules", "verdict"].map(|field| saved[field].clone());
    assert_eq!(facts, [json!(SMALL), json!(4), json!(["odd-even"]), json!("unique")]);
    // Its rating comes in the background, so the rest may have changed by the second save.
    assert_eq!(save(&server, &SMALL.replace('.', "0")).json()["id"], saved["id"]);

    let total =
        |query: &str| server.get(&format!("/api/list_puzzles?{query}")).json()["total"].clone();
    let queries = [
        "",
        "q=killer",
        "kind=any",
        "kind=variant",
        "kind=4x4",
        "kind=odd-even",
        "kind=any&q=killer",
        "kind=killer&level=easy",
        "kind=any&q=4x4",
    ];
    assert_eq!(queries.map(total), [1007, 0, 1468, 461, 21, 1, 70, 10, 20].map(Value::from));
    let random = |query: &str| server.get(&format!("/api/random_puzzle?{query}"));
    assert!((0..50).all(|_| random("").json().get("size").is_none()));
    assert_eq!(
        (random("kind=odd-even").json()["id"].clone(), random("kind=any").status),
        (saved["id"].clone(), 200)
    );
    assert_eq!([random("kind=thermo").status, random("kind=nonsense").status], [404, 400]);
    assert_eq!(post(&server, "save_puzzle", &[("clues", SMALL)]).status, 400);
}

#[test]
fn what_cannot_be_kept_is_refused_by_its_cause() {
    let home = Home::new();
    let server = home.serve(&[]);
    let long = format!("{SMALL}/text:{}", "a".repeat(60_000));
    let cases = [
        ("sudoku4:", "the grid is empty"),
        ("sudoku4:/odd:r5c1", "off the 4×4 grid"),
        ("sudoku4:2.............../odd:r1c1", "the clues break the odd cell at r1c1"),
        ("sudoku4:/thermo:r1c1r1c2/thermo:r1c2r1c1", "no solution"),
        (&long, "can have 60000 characters"),
        ("sudoku26:", "from 4 to 25 rows"),
    ];
    for (clues, cause) in cases {
        let reply = save(&server, clues);
        assert!(reply.status / 100 == 4 && reply.text().contains(cause), "{}", reply.text());
    }
}

#[test]
fn a_puzzle_that_takes_too_long_is_kept_as_unchecked_through_a_delete_and_a_backup() {
    let (home, copy) = (Home::new(), Home::new());
    let server = home.serve(&[]);
    let saved = save(&server, ENDLESS).json();
    assert_eq!(saved["verdict"], "unknown");
    assert_eq!(server.get("/api/random_puzzle?kind=25x25").status, 404);
    let id = saved["id"].to_string();
    assert_eq!(post(&server, "delete_puzzle", &[("id", &id)]).status, 200);
    assert_eq!(post(&server, "restore_puzzle", &[("id", &id)]).json(), saved);
    assert!(home.run(&["backup", copy.db().to_str().unwrap()]).status.success());
    assert_eq!(
        copy.serve(&[]).ask("GET", &format!("/api/get_puzzle?id={id}"), &[KEY], "").json(),
        saved
    );
}

#[test]
fn unchecked_puzzles_are_settled_and_one_with_no_solution_is_listed_only_for_its_owner() {
    let unsolvable = "sudoku4:................/thermo:r1c1r1c2/thermo:r1c2r1c1";
    let loose = "sudoku4:................/odd:r1c1";
    let home = stored_by_version_3(&[(2001, SMALL), (2002, loose), (2003, unsolvable)]);
    let server = home.serve(&[]);
    let get = |id| server.get(&format!("/api/get_puzzle?id={id}")).json();
    let verdicts = || [2001, 2002, 2003].map(|id| get(id)["verdict"].clone());
    while verdicts().contains(&json!("unknown")) {
        thread::sleep(POLL);
    }
    assert_eq!(verdicts(), ["unique", "multiple", "none"]);

    assert_eq!(post(&server, "delete_puzzle", &[("id", "2003")]).status, 200);
    assert_eq!(post(&server, "restore_puzzle", &[("id", "2003")]).json()["verdict"], "none");
    let total = |query| get_as_owner(&server, &format!("list_puzzles?{query}"))["total"].clone();
    assert_eq!(["kind=4x4", "kind=thermo", "kind=4x4&mine=true"].map(total), [2, 0, 3]);
    assert_eq!(server.get("/puzzles/2003").status, 200);
    assert!(server.ask("GET", "/puzzles?mine=true", &[KEY], "").text().contains("No solution"));
    assert!(String::from_utf8(home.run(&["export"]).stdout).unwrap().contains(unsolvable));
}

#[test]
fn stored_repeats_are_merged_and_each_puzzle_keeps_its_id_title_and_owner() {
    let repeating = |times| format!("{SMALL}{}/text:Hello", "/odd:r1c1".repeat(times));
    let [merged, twice, often, deleted] = [0, 1, 6000, 2].map(repeating);
    let home =
        stored_by_version_3(&[(2001, &merged), (2002, &twice), (2003, &often), (2004, &deleted)]);
    let mut db = Sql::open(&home.db());
    db.run("INSERT INTO deleted SELECT *, unixepoch() FROM puzzles WHERE id = 2004");
    db.run("DELETE FROM puzzles WHERE id = 2004");
    db.close();

    let server = home.serve(&[]);
    assert_eq!(post(&server, "restore_puzzle", &[("id", "2004")]).status, 200);
    for id in 2001..=2004 {
        let puzzle = get_as_owner(&server, &format!("get_puzzle?id={id}"));
        let facts = ["clues", "title", "mine"].map(|field| puzzle[field].clone());
        assert_eq!(facts, [json!(merged), json!(format!("Old {id}")), json!(true)]);
    }
    assert_eq!(save(&server, &often).json()["id"], 2004);
}

#[test]
fn a_stored_puzzle_that_is_beyond_the_limits_is_listed_served_and_exported() {
    let whispers =
        (1..=25).flat_map(|row| (1..25).map(move |column| (row, column))).map(|(r, c)| {
            (1..=9).map(|gap| format!("/whisper:{gap}:r{r}c{c}r{r}c{}", c + 1)).collect::<String>()
        });
    let clues = format!("sudoku25:{}{}", ".".repeat(625), whispers.collect::<String>());
    assert!(clues.parse::<Puzzle>().is_err());
    let home = stored_by_version_3(&[(2001, &clues)]);
    let server = home.serve(&[]);
    let listed = &server.get("/api/list_puzzles?kind=25x25").json()["puzzles"][0];
    assert_eq!((&listed["size"], &listed["rules"]), (&json!(25), &json!(["whisper"])));
    assert_eq!(listed["clues"], clues);
    for path in ["/puzzles?visitors=true&q=Old", "/puzzles/2001"] {
        let page = server.get(path);
        assert!(page.status == 200 && page.text().contains("Old 2001"));
    }
    let exported = home.run(&["export", "--kind", "whisper"]).stdout;
    assert!(String::from_utf8(exported).unwrap().contains(&clues));
}
