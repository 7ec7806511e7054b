//! Each path of the engine beside the `sudoku` crate, and its slowest verdicts.
//!
//! `cargo bench --bench engine -- DATA`, or with the folder in `NINEFOLD_DATA`.

#[allow(dead_code)]
#[path = "../tests/core/support.rs"]
mod support;

use std::{
    env, fs,
    hint::black_box,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use ninefold::sudoku::{
    Grid, Random,
    engine::{self, Answer, Verdict},
};
use support::{STALLER, data_folder, disguised, grid, sparse};

/// Each set, and how many of its puzzles make a round. A short set is repeated.
const SETS: [(&str, usize); 6] = [
    ("kaggle10k", 100_000),
    ("17clue", 49_158),
    ("serg", 50_000),
    ("top1465", 14_650),
    ("hardest11plus", 5_000),
    ("hardest1106", 3_000),
];
/// Other forms of the easy puzzles: a name, the first line, and each row.
const TABLES: [(&str, &str, &str); 4] = [
    ("CSV with solutions and no header", "", "PUZZLE,SOLUTION"),
    ("CSV with solutions and a header", "puzzle,solution,clues\n", "PUZZLE,SOLUTION,24"),
    ("CSV with titles", "puzzle,title,credit\n", r#"PUZZLE,"Monday","The Paper""#),
    (
        "JSON Lines",
        "",
        r#"{"id": 7, "puzzle": "PUZZLE", "solution": "SOLUTION", "title": "Monday"}"#,
    ),
];
const ROUNDS: usize = 7;
/// About as many as `ninefold solve` gives the engine at a time.
const BATCH: usize = 1024;

fn main() {
    slowest_verdicts();
    let Some(data) = data_folder() else {
        return println!("No data folder: the sets are skipped.");
    };
    let peer = build_peer();
    println!("{:24} {:>10} {:>10} {:>7} {:>11}", "a second", "ours", "peer", "ratio", "one by one");
    for (set, count) in SETS {
        let (grids, file) = shuffled(&data, set, count);
        let expected = output(&peer, &["solve"], &file);
        for path in engine::InstructionSet::available() {
            check(&path.solve_all(&grids), &expected);
            let all = || grids.chunks(BATCH).for_each(|some| _ = black_box(path.solve_all(some)));
            let each = || grids.iter().for_each(|grid| _ = black_box(path.solve(grid)));
            let [ours, theirs, single] = medians([
                &|| seconds(all),
                &|| output(&peer, &["time"], &file).trim().parse().unwrap(),
                &|| seconds(each),
            ]);
            let [rate, peer_rate] = [ours, theirs].map(|seconds| count as f64 / seconds);
            println!(
                "{:24} {rate:10.0} {peer_rate:10.0} {:6.2}× {:10.2}×",
                format!("{set}, {path:?}"),
                theirs / ours,
                theirs / single
            );
        }
    }
    if let Some(binary) = option_env!("CARGO_BIN_EXE_ninefold").filter(|_| cfg!(feature = "ssr")) {
        whole_processes(binary.as_ref(), &peer, &data);
    }
}

fn whole_processes(binary: &Path, peer: &Path, data: &Path) {
    let threads = |count| ["solve", "--threads", count];
    let (grids, easy) = shuffled(data, "kaggle10k", 1_000_000);
    assert!(output(binary, &threads("1"), &easy) == output(peer, &["solve"], &easy));
    let [ours, theirs] =
        medians([&|| run(binary, &threads("1"), &easy), &|| run(peer, &["solve"], &easy)]);
    println!(
        "A million easy puzzles, whole process: {ours:.3} s, peer {theirs:.3} s, {:.2}×",
        theirs / ours
    );

    for (name, header, row) in TABLES {
        let answers = engine::solve_all(&grids).into_iter().flat_map(|answer| answer.solution);
        let rows = grids.iter().zip(answers).map(|(clues, solution)| {
            row.replace("PUZZLE", &clues.dotted()).replace("SOLUTION", &solution.to_string()) + "\n"
        });
        let file = easy.with_extension("table");
        fs::write(&file, header.to_owned() + &rows.collect::<String>()).unwrap();
        assert!(output(binary, &threads("1"), &file) == output(binary, &threads("1"), &easy));
        let [seconds] = medians([&|| run(binary, &threads("1"), &file)]);
        println!("The same from {name}: {:.2} µs a puzzle", seconds * 1e6 / grids.len() as f64);
    }

    let (_, hard) = shuffled(data, "hardest11plus", 48_766);
    let [one, two] =
        medians([&|| run(binary, &threads("1"), &hard), &|| run(binary, &threads("2"), &hard)]);
    println!("hardest11plus: {one:.3} s on one thread, {two:.3} s on two, {:.2}×", one / two);
}

fn slowest_verdicts() {
    let mut random = Random::new(5);
    let shuffles: Vec<Grid> = (0..10_000).map(|_| disguised(&grid(STALLER), &mut random)).collect();
    let grids: Vec<Grid> = (0..100_000).map(|_| sparse(&mut random)).collect();
    for (name, grids) in [("shuffles of the unsolvable puzzle", shuffles), ("sparse grids", grids)]
    {
        for path in engine::InstructionSet::available() {
            // The least of three timings, so that a pause of the machine isn't taken for the engine's.
            let once = |grid| seconds(|| _ = black_box(path.solve(grid)));
            let time = |grid| (0..3).map(|_| once(grid)).fold(f64::MAX, f64::min);
            let slowest = grids.iter().map(time).fold(0.0, f64::max);
            println!("Slowest of {} {name}, {path:?}: {:.3} ms", grids.len(), slowest * 1e3);
        }
    }
}

fn check(answers: &[Answer], expected: &str) {
    assert_eq!(answers.len(), expected.lines().count());
    for (answer, line) in answers.iter().zip(expected.lines()) {
        let solution = answer.solution.filter(|_| answer.verdict == Verdict::Unique);
        assert_eq!(solution.map_or(answer.verdict.name().into(), |grid| grid.to_string()), line);
    }
}

/// Puzzles of a set, in random order and each in a random disguise, and a file of them.
fn shuffled(data: &Path, set: &str, count: usize) -> (Vec<Grid>, PathBuf) {
    let text = fs::read_to_string(data.join(format!("sets/{set}.txt"))).unwrap();
    let mut random = Random::new(1);
    let lines = random.shuffled(text.lines());
    let grids: Vec<Grid> =
        lines.iter().cycle().take(count).map(|line| disguised(&grid(line), &mut random)).collect();
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{set}.txt"));
    fs::write(&file, grids.iter().map(|grid| grid.dotted() + "\n").collect::<String>()).unwrap();
    (grids, file)
}

fn build_peer() -> PathBuf {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peer");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--quiet",
        "--release",
        "--bin",
        "peer",
        "--manifest-path",
        "benches/peer/Cargo.toml",
    ]);
    cargo.env("CARGO_TARGET_DIR", &target).env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-cpu=native");
    assert!(cargo.status().unwrap().success());
    target.join("release/peer")
}

/// The median of each measure, over rounds in which they take turns.
fn medians<const N: usize>(measures: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let rounds = [(); ROUNDS].map(|()| measures.map(|measure| measure()));
    std::array::from_fn(|index| {
        let mut times = rounds.map(|round| round[index]);
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    })
}

fn seconds(work: impl FnOnce()) -> f64 {
    let clock = Instant::now();
    work();
    clock.elapsed().as_secs_f64()
}

fn run(program: &Path, args: &[&str], file: &Path) -> f64 {
    let mut command = Command::new(program);
    seconds(|| {
        assert!(command.args(args).arg(file).stdout(Stdio::null()).status().unwrap().success())
    })
}

fn output(program: &Path, args: &[&str], file: &Path) -> String {
    String::from_utf8(Command::new(program).args(args).arg(file).output().unwrap().stdout).unwrap()
}
