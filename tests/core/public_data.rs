//! Checks on public puzzle sets, which `scripts/test DATA` runs. `NINEFOLD_DATA` names their folder.

use std::{collections::HashSet, fs, ops::RangeInclusive, thread};

use ninefold::sudoku::{
    Grid, Random,
    analysis::{self, Answer},
    canon::canonical,
    engine::{self, Verdict},
    formats,
    logic::{self, Difficulty, Solver, Technique},
    search::{BUDGET, Search, Strategy},
    variant::formats::Symbols,
};
use ninefold::vision::{self, Photo, Scan};

use crate::{
    engine::check_every_path,
    logic::{checked_steps, checked_steps_of},
    support::*,
};

fn read(name: &str) -> Vec<u8> {
    let folder = data_folder().expect("NINEFOLD_DATA should name the folder of public data");
    fs::read(folder.join(name)).unwrap()
}

fn lines(name: &str) -> Vec<String> {
    String::from_utf8(read(name)).unwrap().lines().map(String::from).collect()
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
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
        let lines = lines(&format!("sets/{set}.txt"));
        let grids: Vec<_> = lines.iter().map(|line| grid(line)).collect();
        assert!(check_every_path(&grids).iter().all(|answer| answer.verdict == verdict), "{set}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn exact_counts() {
    for line in lines("sets/tdoku_test.txt") {
        let fields: Vec<&str> = line.split(':').collect();
        assert_eq!(
            engine::solutions(&puzzle(fields[0]), 10_000).len().to_string(),
            fields[1],
            "{line}"
        );
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn total_moves_on_top95() {
    let lines = lines("sets/norvig_top95.txt");
    let total = |strategy| -> u64 {
        let moves = |line: &String| {
            let mut search = Search::new(&puzzle(line), strategy);
            search.run_to(BUDGET);
            search.counts().moves()
        };
        lines.iter().map(moves).sum()
    };
    assert_eq!(total(Strategy::MOST_CROWDED), 2_676_968);
    assert_eq!(total(Strategy::FEWEST_CANDIDATES), 2_132_965);
    assert_eq!(total(Strategy::HIDDEN_SINGLES), 56_010);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn sample_files_give_the_listed_results() {
    for row in lines("formats/expected.tsv").iter().skip(1) {
        let name = row.split('\t').next().unwrap();
        let records = formats::read(&read(&format!("formats/{name}")));
        let grids: Result<Vec<_>, _> = records
            .into_iter()
            .map(|record| record.puzzle.map(|puzzle| puzzle.classic().unwrap()))
            .collect();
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
#[ignore = "needs NINEFOLD_DATA"]
fn awkward_files_give_the_listed_results() {
    for row in lines("misreads/expected.tsv").iter().skip(1) {
        let [name, puzzles, reports, may_refuse, _] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let records = formats::read(&read(&format!("misreads/{name}")));
        let found: Vec<Grid> =
            records.iter().filter_map(|record| record.classic().copied()).collect();
        let expected: Vec<Grid> = puzzles.split_whitespace().map(grid).collect();
        let has_reports = found.len() < records.len();
        if may_refuse == "yes" && found.is_empty() {
            assert!(
                records.iter().all(|record| record.puzzle != Err(formats::ReadError::NoPuzzle)),
                "{name}"
            );
            continue;
        }
        let missing = expected.iter().filter(|clues| !found.contains(clues)).count();
        let in_order = expected.iter().filter(|clues| found.contains(clues));
        assert!(in_order.eq(&found), "{name}: {records:?}");
        // A row whose quotation mark is left open may be reported in place of being read.
        let excused = if name.contains("open-quote") { records.len() - found.len() } else { 0 };
        assert_eq!(missing, excused, "{name}");
        assert!(reports == "any" || has_reports == (reports == "some"), "{name}: {records:?}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn files_of_other_shapes_give_a_listed_outcome() {
    for row in lines("shapes/expected.tsv").iter().skip(1).filter(|row| !row.contains(".png")) {
        let [name, right, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let records = formats::read(&read(&format!("shapes/{name}")));
        let puzzles = records.iter().flat_map(formats::Record::titled);
        let answered: Vec<_> = puzzles.map(|it| (analysis::solve(&it.puzzle), it)).collect();
        let outcome = |(answer, _): &(Answer, _)| match (answer.verdict, &answer.values) {
            (Verdict::Unique, Some(values)) => Symbols::USUAL.write(values),
            (verdict, _) => verdict.name().replace("clash", "none"),
        };
        let outcomes = answered.iter().map(outcome).collect::<Vec<_>>().join(",");
        let in_symbols =
            |digits: &str| digits.chars().filter_map(|it| records[0].symbols().digit(it)).collect();
        let is_right = |listed: &str| match listed {
            "refused" => answered.is_empty(),
            _ if answered.is_empty() => false,
            "warned" => answered.iter().all(|(answer, titled)| titled.warning(answer).is_some()),
            _ if answered.len() < records.len() => false,
            _ => {
                let listed = listed.trim_start_matches("solution:");
                listed == outcomes || answered[0].0.values == Some(in_symbols(listed))
            }
        };
        assert!(right.split(' ').any(is_right), "{name}: {records:?}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn every_variant_gets_its_answer_or_is_refused_or_warned_of() {
    for_each(&lines("variants/puzzles.jsonl"), |line| {
        let entry: serde_json::Value = serde_json::from_str(line).unwrap();
        let (records, name) =
            (formats::read(entry["input"].as_str().unwrap().as_bytes()), &entry["name"]);
        let [record] = &records[..] else { panic!("{name}: {records:?}") };
        let Ok(titled) = record.titled() else {
            return assert!(entry["supported"] == false, "{name}: {record:?}");
        };
        let answer = crate::variant::answer(&crate::variant::general(&titled.puzzle));
        let warning = titled.warning(&answer);
        if entry["supported"] == false {
            return assert!(warning.is_some(), "{name}");
        }
        let (side, rules) = (titled.puzzle.side(), titled.puzzle.rule_names());
        assert_eq!(record.classic().is_some(), side == 9 && rules.is_empty(), "{name}");
        assert_eq!(entry["size"], side, "{name}");
        assert_eq!(entry["verdict"], answer.verdict.name().replace("clash", "none"), "{name}");
        let solution = answer.values.filter(|_| answer.verdict == Verdict::Unique);
        assert_eq!(entry["solution"], serde_json::json!(solution), "{name}");
    });
}

/// Does the work for each line, on two threads.
fn for_each<T: Send>(lines: &[String], work: impl Fn(&str) -> T + Sync) -> Vec<T> {
    let half = |first| lines.iter().skip(first).step_by(2).map(|line| work(line)).collect();
    thread::scope(|scope| {
        let other = scope.spawn(|| half(0));
        let mut results: Vec<T> = half(1);
        results.extend(other.join().unwrap());
        results
    })
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn logic_alone_finishes_the_bank() {
    for_each(&lines("bank/sample.txt"), |line| {
        let steps = checked_steps(rated(line).0);
        assert!(steps.iter().all(|step| step.technique != Technique::Trial), "{line}");
    });
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn logic_alone_finishes_the_graded_puzzles_and_ratings_rise_with_their_grades() {
    const GRADES: [&str; 4] = ["basic", "intermediate", "advanced", "extreme"];
    let all = graded(&data_folder().unwrap());
    let places: Vec<String> = (0..all.len()).map(|place| place.to_string()).collect();
    let results = for_each(&places, |place| {
        let (group, puzzle) = &all[place.parse::<usize>().unwrap()];
        let steps = checked_steps(puzzle);
        let hardest = Difficulty::of(&steps);
        assert!(!hardest.is_lower_bound(), "{puzzle}");
        assert_eq!(logic::rate(puzzle).map(|own| own.rating), Some(hardest.rating), "{puzzle}");
        (group.as_str(), hardest.rating, steps.iter().any(|step| step.proof.is_some()))
    });
    let killers = || results.iter().filter(|result| result.0.starts_with("killer"));
    assert!(100 * killers().filter(|result| !result.2).count() >= 98 * killers().count());
    for kind in ["jigsaw", "diagonal", "6x6"] {
        let median = |grade| {
            let own = results.iter().filter(|result| result.0 == format!("{kind} solo {grade}"));
            let mut ratings: Vec<_> = own.map(|result| result.1).collect();
            ratings.sort();
            ratings.get(ratings.len() / 2).copied()
        };
        let medians: Vec<_> = GRADES.into_iter().filter_map(median).collect();
        assert!(medians.len() > 2 && medians.is_sorted_by(|a, b| a < b), "{kind}: {medians:?}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn nested_chains_finish_the_hardest_near_their_listed_ratings() {
    const SAMPLED: usize = 5;
    let sample: Vec<String> = lines("logic/hardest.txt").into_iter().step_by(SAMPLED).collect();
    let gaps = for_each(&sample, |line| {
        let (clues, theirs) = rated_deep(line);
        let ours = Difficulty::of(checked_steps_of(clues, Solver::new(clues).unwrap().deep()));
        assert!(!ours.is_lower_bound(), "{line}");
        ours.rating.0.abs_diff(theirs)
    });
    assert!(gaps.iter().filter(|&&gap| gap <= 2).count() * 100 >= gaps.len() * 85, "{gaps:?}");
}

/// The bank's rating of each puzzle and ours, in tenths.
fn ratings(name: &str) -> Vec<(u8, u8)> {
    for_each(&lines(name), |line| {
        let (clues, theirs) = rated(line);
        (theirs, logic::rate(clues).unwrap().rating.0)
    })
}

/// Holds the percentages that are equal and within 0.2, rounded as docs/performance.md gives them.
#[track_caller]
fn assert_agreement(ratings: &[(u8, u8)], band: RangeInclusive<u8>, claimed: [f64; 2]) {
    const CLOSE: u8 = 2;
    const ROUNDING: f64 = 0.05;
    let in_band = ratings.iter().filter(|(theirs, _)| band.contains(theirs));
    let gaps: Vec<u8> = in_band.map(|(theirs, ours)| ours.abs_diff(*theirs)).collect();
    for (widest, claimed) in [0, CLOSE].into_iter().zip(claimed) {
        let count = gaps.iter().filter(|&&gap| gap <= widest).count();
        let percent = 100.0 * count as f64 / gaps.len() as f64;
        assert!(percent + ROUNDING >= claimed, "{band:?}: {percent}% are within {widest} tenths");
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn ratings_agree_with_the_bank_in_each_band() {
    let ratings = ratings("bank/even.txt");
    let claims = [
        (0..=44, [100.0, 100.0]),
        (45..=54, [98.6, 100.0]),
        (55..=64, [100.0, 100.0]),
        (65..=75, [99.0, 100.0]),
        (76..=84, [86.2, 100.0]),
        (85..=u8::MAX, [81.5, 95.1]),
        (0..=u8::MAX, [95.4, 99.3]),
    ];
    for (band, claimed) in claims {
        assert_agreement(&ratings, band, claimed);
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn ratings_agree_with_the_whole_sample() {
    assert_agreement(&ratings("bank/sample.txt"), 0..=u8::MAX, [96.3, 99.3]);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn real_pictures_are_read_and_none_is_silently_wrong() {
    check_pictures("photos", &[("photo", 95), ("screenshot", 95), ("handwritten-mixed", 80)]);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn pictures_of_other_kinds_are_read_and_none_passes_for_a_classic() {
    let kinds = [("small", 80), ("jigsaw", 75), ("killer", 80), ("large", 75), ("diagonal", 100)];
    check_pictures("pictures", &kinds);
}

/// Each kind of picture comes with the least percentage of them that must be right.
fn check_pictures(folder: &str, kinds: &[(&str, usize)]) {
    let all = pictured(&data_folder().unwrap().join(folder));
    let (mut entered, mut entries_read) = (0, 0);
    for &(kind, least_percent) in kinds {
        let is_right = |Pictured { file, puzzle, entries, .. }: &&Pictured| {
            entered += entries.len();
            let photo = Photo::decode(&fs::read(file).unwrap()).unwrap();
            vision::scan(&photo).is_ok_and(|Scan { board, .. }| {
                assert_eq!(
                    board.puzzle.classic().is_some(),
                    puzzle.classic().is_some(),
                    "{file:?}"
                );
                let is_right = is_same_puzzle(&board.puzzle, puzzle);
                let is_unique = || analysis::solve(&board.puzzle).verdict == Verdict::Unique;
                assert!(is_right || !board.unsure().is_empty() || !is_unique(), "{file:?}");
                entries_read +=
                    entries.iter().filter(|&&(cell, digit)| board.entries[cell] == digit).count();
                is_right
            })
        };
        let own: Vec<&Pictured> = all.iter().filter(|one| one.kind == kind).collect();
        let right = own.iter().copied().filter(is_right).count();
        assert!(100 * right >= least_percent * own.len(), "{kind}: {right} of {}", own.len());
    }
    assert!(10 * entries_read >= 9 * entered, "{entries_read} of {entered} entries");
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn a_pair_of_pencil_marks_is_no_digit() {
    let photo = Photo::decode(&read("photos/kubiesa-02_22_iphone_14_0.jpg")).unwrap();
    let entries = vision::scan(&photo).unwrap().board.entries;
    let [r2c3, r4c1] = [11, 27];
    assert_eq!([entries[r2c3], entries[r4c1]], [0, 0]);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn drawn_pictures_of_other_shapes_give_the_listed_solutions() {
    for row in lines("shapes/expected.tsv").iter().filter(|row| row.contains(".png")) {
        let [name, right, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let photo = Photo::decode(&read(&format!("shapes/{name}"))).unwrap();
        let values = analysis::solve(&vision::scan(&photo).unwrap().board.puzzle).values;
        assert_eq!(format!("solution:{}", Symbols::USUAL.write(&values.unwrap())), right, "{name}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn each_17_clue_puzzle_has_a_form_of_its_own_that_its_disguises_share() {
    let (mut random, mut forms) = (Random::new(17), HashSet::new());
    for clues in formats::Record::grids(&formats::read(&read("sets/17clue.txt"))) {
        let form = canonical(&clues);
        assert!(forms.insert(form), "{clues}");
        assert_eq!(canonical(&disguised(&clues, &mut random)), form, "{clues}");
    }
    assert_eq!(forms.len(), 49_158);
}
