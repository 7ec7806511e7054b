use std::{fs, thread};

use serde_json::{Value, json};

use crate::support::*;

#[track_caller]
fn assert_refused_untouched(home: &Home, cause: &str) {
    let before = fs::read(home.db()).unwrap();
    for command in [&["serve", "--addr", "127.0.0.1:0"][..], &["export"], &["remove", "1"]] {
        let ran = home.run(command);
        let message = String::from_utf8(ran.stderr).unwrap();
        assert!(ran.status.code() == Some(2) && message.contains(cause), "{message}");
        assert!(fs::read(home.db()).unwrap() == before);
    }
}

#[test]
fn a_damaged_file_is_refused() {
    let home = Home::new();
    home.run(&["import", &clues(1).to_string()]);
    let whole = fs::read(home.db()).unwrap();
    let mut scribbled = whole.clone();
    scribbled[whole.len() / 2..][..20_000].fill(0x5a);
    for bytes in [b"Not a database".to_vec(), whole[..whole.len() / 2].to_vec(), scribbled] {
        fs::write(home.db(), bytes).unwrap();
        assert_refused_untouched(&home, "damaged");
    }
}

#[test]
fn a_newer_or_foreign_file_is_refused() {
    let (newer, foreign, migrated) = (Home::new(), Home::new(), Home::new());
    newer.run(&["import", &clues(1).to_string()]);
    let cases = [
        (newer, "UPDATE _sqlx_migrations SET version = version + 1000", "newer version"),
        (foreign, "CREATE TABLE recipes (name)", "another program"),
        (
            migrated,
            "CREATE TABLE _sqlx_migrations AS SELECT 1 AS version, x'01' AS checksum",
            "another program",
        ),
    ];
    for (home, change, cause) in cases {
        let mut db = Sql::open(&home.db());
        db.run(change);
        db.close();
        assert_refused_untouched(&home, cause);
    }
}

#[test]
fn several_first_starts_at_once_all_succeed() {
    for _ in 0..10 {
        let home = Home::new();
        let start = || home.serve(&[]).get("/api/list_puzzles").json()["total"].clone();
        thread::scope(|scope| {
            let starts = [(); 3].map(|()| scope.spawn(start));
            assert_eq!(starts.map(|start| start.join().unwrap()), [1007; 3]);
        });
    }
}

#[test]
fn a_start_that_was_killed_with_a_journal_open_is_recovered() {
    let (home, crashed) = (Home::new(), Home::new());
    fs::write(home.db(), include_bytes!("fixtures/library-1.db")).unwrap();
    let mut db = Sql::open(&home.db());
    // So small a cache makes SQLite write the file before it commits.
    db.run("PRAGMA journal_mode = DELETE");
    db.run("PRAGMA cache_size = 1; BEGIN; CREATE TABLE half AS SELECT zeroblob(500000)");
    for name in ["test.db", "test.db-journal"] {
        fs::copy(home.0.path().join(name), crashed.0.path().join(name)).unwrap();
    }
    assert_eq!(crashed.serve(&[]).save(1).status, 200);
}

/// A fixture is never made again. A release that changes the schema adds one of its own.
#[test]
fn a_database_of_every_release_opens_whole() {
    assert_opens_whole(include_bytes!("fixtures/library-1.db"));
    assert_opens_whole(include_bytes!("fixtures/library-2.db"));
    assert_opens_whole(include_bytes!("fixtures/library-3.db"));
    assert_opens_whole(include_bytes!("fixtures/library-4.db"));
    assert_opens_whole(include_bytes!("fixtures/library-5.db"));
    assert_opens_whole(include_bytes!("fixtures/library-6.db"));
}

#[test]
fn a_stored_unlisted_puzzle_keeps_its_link_and_its_devices() {
    let home = Home::new();
    fs::write(home.db(), include_bytes!("fixtures/library-6.db")).unwrap();
    let (server, joined) = (home.serve(&[]), format!("Cookie: ninefold_key={}", "b".repeat(32)));
    let own = &server.ask("GET", "/api/list_puzzles?mine=true&kind=any", &[&joined], "").json()["puzzles"]
        [0];
    assert_eq!((&own["title"], &own["link"]), (&json!("Unlisted"), &json!("/p/jxtaj4s2w9gw6csj")));
    assert_eq!(server.get(own["link"].as_str().unwrap()).status, 200);
    assert_eq!(server.get(&format!("/puzzles/{}", own["id"])).status, 404);
}

#[test]
fn a_stored_variant_keeps_its_rules() {
    let home = Home::new();
    fs::write(home.db(), include_bytes!("fixtures/library-3.db")).unwrap();
    let puzzle = home.serve(&[]).get("/api/get_puzzle?id=1232").json();
    assert_eq!((&puzzle["size"], &puzzle["rules"]), (&json!(6), &json!(["killer"])));
    assert_eq!(puzzle["clues"].as_str().unwrap().matches("/killer:").count(), 13);
}

#[test]
fn a_stored_puzzle_with_no_solution_stays_unlisted_and_equal_copies_both_stay() {
    let home = Home::new();
    fs::write(home.db(), include_bytes!("fixtures/library-4.db")).unwrap();
    let server = home.serve(&[]);
    assert_eq!(server.get("/api/get_puzzle?id=1233").json()["verdict"], "none");
    let listed = &server.get("/api/list_puzzles?kind=4x4").json()["puzzles"];
    let titles: Vec<_> = listed.as_array().unwrap().iter().map(|puzzle| &puzzle["title"]).collect();
    assert_eq!(titles, ["Twice", "Once"]);
}

fn assert_opens_whole(file: &[u8]) {
    let home = Home::new();
    fs::write(home.db(), file).unwrap();
    let server = home.serve(&[]);
    let list = |query: &str| -> Vec<Value> {
        let mut client = server.connect();
        let key = "0123456789abcdef".repeat(2);
        client.send(&format!("GET /api/list_puzzles?{query} HTTP/1.1\r\nHost: test\r\nCookie: ninefold_key={key}\r\n\r\n")).unwrap();
        client.reply().unwrap().json()["puzzles"].as_array().unwrap().clone()
    };
    let expected: Vec<Value> =
        serde_json::from_str(include_str!("fixtures/library-1.json")).unwrap();
    let listed = list("");
    for mut old in expected {
        let now = listed.iter().find(|puzzle| puzzle["id"] == old["id"]).unwrap();
        // The famous puzzles that had only a lower bound are now rated exactly.
        if old["lower_bound"] == true {
            let exact = json!({ "Inkala 2012": 10.8, "Easter Monster": 11.6, "Golden Nugget": 11.9, "Platinum Blonde": 10.6 });
            old["rating"] = exact[old["title"].as_str().unwrap()].clone();
            old["lower_bound"] = json!(false);
        }
        assert!(
            old.as_object().unwrap().iter().all(|(field, value)| now[field] == *value),
            "{now}"
        );
    }
    assert_eq!(
        (list("mine=true").len(), &list("q=%E7%8B%AC")[0]["title"]),
        (2, &json!("数独 <b>Été</b>"))
    );
    assert!(list("q=escargot").is_empty(), "a built-in puzzle that was removed stays removed");
}
