use std::{collections::HashSet, thread, time::Duration};

use ninefold::sudoku::{
    AnyPuzzle, Grid, classics,
    search::{Outcome, Search, Strategy},
    trace::Trace,
};

use crate::support::*;

#[test]
fn a_starter_is_solved_within_200_moves_after_two_backtracks_or_more() {
    let home = Home::new();
    let server = home.serve(&[]);
    let mut ids = HashSet::new();
    for _ in 0..60 {
        let puzzle = server.get("/api/random_puzzle?starter=true").json();
        let clues: Grid = puzzle["clues"].as_str().unwrap().parse().unwrap();
        let mut search = Search::new(&clues.try_into().unwrap(), Strategy::default());
        search.run_to(200);
        assert!(search.outcome(200) == Some(Outcome::Solved) && search.counts().backtracks >= 2);
        ids.insert(puzzle["id"].to_string());
    }
    assert!(ids.len() > 20);
    let chosen = server.get("/api/random_puzzle?starter=true&level=extreme").json();
    assert_eq!(chosen["level"], "extreme");
}

#[test]
fn the_link_behind_load_leads_to_a_stored_puzzles_page() {
    let home = Home::new();
    let server = home.serve(&[]);
    let reply = server.get("/puzzles/random");
    assert_eq!(reply.status, 303);
    assert!(server.get(reply.header("location").unwrap()).text().contains("data-state=\"puzzle\""));
}

#[test]
fn a_saved_puzzle_that_needs_nested_chains_gets_its_exact_rating() {
    let home = Home::new();
    let server = home.serve(&[]);
    let form = format!("clues={}", classics::AI_ESCARGOT.clues());
    let id = server.ask("POST", "/api/save_puzzle", &[], &form).json()["id"].clone();
    let exact = (0..1200).find_map(|_| {
        thread::sleep(Duration::from_millis(50));
        let puzzle = server.get(&format!("/api/get_puzzle?id={id}")).json();
        puzzle["rating"].as_f64().filter(|_| puzzle["lower_bound"] == false)
    });
    assert_eq!(exact, Some(10.6));
}

#[test]
fn load_gives_a_killer_that_can_be_followed_and_keeps_to_a_level() {
    let home = Home::new();
    let server = home.serve(&[]);
    for _ in 0..30 {
        let stored = server.get("/api/random_puzzle?kind=killer").json();
        let killer: AnyPuzzle = stored["clues"].as_str().unwrap().parse().unwrap();
        assert!(Trace::record(&killer, Strategy::HIDDEN_SINGLES).unwrap().counts.moves() <= 5_500);
    }
    let jigsaw = server.get("/api/random_puzzle?kind=jigsaw&level=expert").json();
    assert_eq!((&jigsaw["level"], &jigsaw["rules"][0]), (&"expert".into(), &"jigsaw".into()));
}

#[test]
fn the_variants_of_an_older_database_are_rated() {
    let home = Home::new();
    std::fs::write(home.db(), include_bytes!("fixtures/library-3.db")).unwrap();
    let server = home.serve(&[]);
    let rating = (0..1200).find_map(|_| {
        thread::sleep(Duration::from_millis(50));
        server.get("/api/get_puzzle?id=1232").json()["rating"].as_f64()
    });
    assert!(rating.is_some());
}
