//! `peer time FILE` prints the seconds that it takes to count each puzzle's solutions up to two.
//! `peer solve FILE` prints each puzzle's solution, or `multiple`, or `none`.

use std::{
    env, fs,
    hint::black_box,
    io::{self, BufWriter, Write},
    time::Instant,
};

use sudoku::Sudoku;

fn main() -> io::Result<()> {
    let args: Vec<String> = env::args().collect();
    let text = fs::read_to_string(&args[2])?;
    let puzzles = text.lines().map(|line| Sudoku::from_str_line(line).expect("81 cells"));
    let mut out = BufWriter::with_capacity(1 << 18, io::stdout().lock());
    if args[1] == "time" {
        let puzzles: Vec<Sudoku> = puzzles.collect();
        let count = |some: &[Sudoku]| {
            some.iter().for_each(|puzzle| _ = black_box(puzzle.solutions_count_up_to(2)))
        };
        count(&puzzles[..100]);
        let clock = Instant::now();
        count(&puzzles);
        writeln!(out, "{}", clock.elapsed().as_secs_f64())?;
    } else {
        let mut solutions = [[0; 81]; 2];
        for puzzle in puzzles {
            match puzzle.solutions_up_to_buffer(&mut solutions, 2) {
                0 => out.write_all(b"none")?,
                1 => out.write_all(&solutions[0].map(|digit| b'0' + digit))?,
                _ => out.write_all(b"multiple")?,
            }
            out.write_all(b"\n")?;
        }
    }
    out.flush()
}
