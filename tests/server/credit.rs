use serde_json::{Value, json};

use crate::support::*;

const COOKIE: &str = "Cookie: ninefold_key=0123456789abcdef0123456789abcdef";

/// Saves the same clues as the same visitor each time.
fn save(server: &Server, captions: &str) -> Reply {
    server.ask("POST", "/api/save_puzzle", &[COOKIE], &format!("clues={}{captions}", clues(1)))
}

fn captions(puzzle: &Value) -> Value {
    json!([puzzle["title"], puzzle["credit"]])
}

/// The title and credit of each puzzle that a search finds.
fn found(server: &Server, words: &str) -> Value {
    let listing = server.get(&format!("/api/list_puzzles?q={words}")).json();
    listing["puzzles"].as_array().unwrap().iter().map(captions).collect()
}

#[test]
fn a_credit_is_checked_and_cleaned_like_a_title() {
    let home = Home::new();
    let server = home.serve(&[]);
    let longest = "%C3%A9".repeat(100);
    let refusal = save(&server, &format!("&title=Monday&credit={longest}x"));
    let message = "Not saved: a credit can have 100 characters, and this has 101.";
    assert_eq!((refusal.status, &refusal.json()["message"]), (422, &json!(message)));
    assert_eq!(found(&server, "monday"), json!([]));

    let saved = save(&server, "&credit=+The%0AGazette%09").json();
    assert_eq!(captions(&saved), json!(["", "The Gazette"]));
    assert_eq!(save(&server, &format!("&credit={longest}")).status, 200);
}

#[test]
fn saving_again_fills_in_only_what_was_missing() {
    let orders = [
        [("", ["", ""]), ("&credit=Gazette", ["", "Gazette"])],
        [
            ("&title=Monday", ["Monday", ""]),
            ("&title=Friday&credit=Gazette", ["Monday", "Gazette"]),
        ],
    ];
    let both = ["Monday", "Gazette"];
    for saves in orders {
        let home = Home::new();
        let server = home.serve(&[]);
        for (sent, kept) in
            saves.into_iter().chain([("&title=Monday&credit=Herald", both), ("", both)])
        {
            assert_eq!(captions(&save(&server, sent).json()), json!(kept), "{sent}");
        }
        assert_eq!(found(&server, "gazette+monday"), json!([both]));
        assert_eq!(found(&server, "herald"), json!([]));
    }
}

#[test]
fn a_renamed_puzzle_is_still_found_by_its_credit() {
    let home = Home::new();
    let server = home.serve(&[]);
    let id = &save(&server, "&title=Monday&credit=Gazette").json()["id"];
    let renamed =
        server.ask("POST", "/api/rename_puzzle", &[COOKIE], &format!("id={id}&title=Friday"));
    assert_eq!(captions(&renamed.json()), json!(["Friday", "Gazette"]));
    assert_eq!(found(&server, "gazette"), json!([["Friday", "Gazette"]]));
    assert_eq!(found(&server, "monday"), json!([]));
}
