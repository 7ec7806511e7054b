//! Checks on public puzzle sets, which run when `NINEFOLD_DATA` names their folder.

use std::{fs, io::Write, thread};

use ninefold::sudoku::{
    engine::{self, Verdict},
    formats,
    logic::{self, Technique},
    search::{BUDGET, Search, Strategy},
};

use crate::{engine::check_every_path, logic::checked_steps, support::*};

/// A file of the data folder, or `None` after saying that the check is skipped.
pub fn read(name: &str) -> Option<Vec<u8>> {
    let Some(folder) = data_folder() else {
        // Written past the test harness, which hides a passing test's `eprintln!`.
        _ = writeln!(std::io::stderr(), "skipped: {name} (NINEFOLD_DATA is not set)");
        return None;
    };
    Some(fs::read(folder.join(name)).unwrap())
}

pub fn lines(name: &str) -> Option<Vec<String>> {
    Some(String::from_utf8(read(name)?).unwrap().lines().map(String::from).collect())
}

#[test]
fn verdicts_of_the_sets() {
    let unique = [
        "kaggle10k",
        "17clue",
        "top1465",
        "hardest1106",
        "hardest11plus",
        "norvig_top95",
        "norvig_10k",
    ];
    let sets = unique.map(|set| (set, Verdict::Unique));
    for (set, verdict) in sets.into_iter().chain([("serg", Verdict::Multiple)]) {
        let lines = lines(&format!("sets/{set}.txt")).unwrap_or_default();
        let grids: Vec<_> = lines.iter().map(|line| grid(line)).collect();
        assert!(check_every_path(&grids).iter().all(|answer| answer.verdict == verdict), "{set}");
    }
}

#[test]
fn exact_counts() {
    for line in lines("sets/tdoku_test.txt").unwrap_or_default() {
        let fields: Vec<&str> = line.split(':').collect();
        assert_eq!(
            engine::solutions(&puzzle(fields[0]), 10_000).len().to_string(),
            fields[1],
            "{line}"
        );
    }
}

#[test]
fn total_moves_on_top95() {
    let Some(lines) = lines("sets/norvig_top95.txt") else { return };
    let total = |strategy| -> u64 {
        let moves = |line: &String| {
            let mut search = Search::new(&puzzle(line), strategy);
            search.run_to(BUDGET);
            search.counts().moves()
        };
        lines.iter().map(moves).sum()
    };
    assert_eq!(total(Strategy::MostCrowded), 2_676_968);
    assert_eq!(total(Strategy::FewestCandidates), 2_132_965);
    assert_eq!(total(Strategy::HiddenSingles), 56_010);
}

#[test]
fn sample_files_give_the_listed_results() {
    for row in lines("formats/expected.tsv").unwrap_or_default().iter().skip(1) {
        let name = row.split('\t').next().unwrap();
        let records = formats::read(&read(&format!("formats/{name}")).unwrap());
        let grids: Result<Vec<_>, _> = records.into_iter().map(|record| record.clues).collect();
        let grids = grids.unwrap_or_else(|cause| panic!("{name}: {cause}"));
        let answers = engine::solve_all(&grids);
        let counts =
            [Verdict::Unique, Verdict::Multiple, Verdict::None, Verdict::Clash].map(|verdict| {
                answers.iter().filter(|answer| answer.verdict == verdict).count().to_string()
            });
        assert_eq!(&format!("{name}\t{}\t{}\t{}", grids.len(), counts.join("\t"), grids[0]), row);
    }
}

#[test]
fn logic_alone_finishes_the_bank() {
    let lines = lines("bank/sample.txt").unwrap_or_default();
    let check = |half: usize| {
        for line in lines.iter().skip(half).step_by(2) {
            let steps = checked_steps(&rated(line).0);
            assert!(steps.iter().all(|step| step.technique != Technique::Trial), "{line}");
        }
    };
    thread::scope(|scope| {
        scope.spawn(|| check(0));
        check(1);
    });
}

#[test]
fn ratings_agree_with_the_bank() {
    // Ratings are in tenths.
    const HARDEST_LOW: u8 = 44;
    const CLOSE: u8 = 2;
    const PERCENT_EQUAL: usize = 97;
    const PERCENT_CLOSE: usize = 85;
    let Some(lines) = lines("bank/even.txt") else { return };
    let both = lines.iter().map(|line| rated(line));
    let both: Vec<(u8, u8)> =
        both.map(|(clues, theirs)| (logic::rate(&clues).unwrap().rating.0, theirs)).collect();
    let low: Vec<_> = both.iter().filter(|(_, theirs)| *theirs <= HARDEST_LOW).collect();
    assert!(
        low.iter().filter(|(ours, theirs)| ours == theirs).count() * 100
            >= low.len() * PERCENT_EQUAL
    );
    assert!(
        both.iter().filter(|(ours, theirs)| ours.abs_diff(*theirs) <= CLOSE).count() * 100
            >= both.len() * PERCENT_CLOSE
    );
}
