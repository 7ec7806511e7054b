//! Checkers that share no code with the solvers, and seeded inputs.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use ninefold::sudoku::{
    AnyPuzzle, Cell, Digit, Grid, Puzzle, Random, TitledPuzzle, formats, generate,
};
use proptest::test_runner::{Config, RngSeed};

/// Has no solution, and stalls solvers that guess by fewest candidates alone.
pub const STALLER: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

pub const FOUR_SOLUTIONS: &str =
    "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5";

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

pub fn puzzle(text: &str) -> Puzzle {
    grid(text).try_into().unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

/// No digit stands twice in a row, a column or a box.
pub fn is_legal(grid: &Grid) -> bool {
    let text = grid.to_string().into_bytes();
    (0..81).filter(|&a| text[a] != b'0').all(|a| {
        (0..a)
            .filter(|&b| text[a] == text[b])
            .all(|b| a / 9 != b / 9 && a % 9 != b % 9 && (a / 27, a % 9 / 3) != (b / 27, b % 9 / 3))
    })
}

pub fn titled(clues: Grid, title: &str, credit: &str) -> TitledPuzzle {
    TitledPuzzle { title: title.into(), credit: credit.into(), ..clues.into() }
}

pub fn solves(solution: &Grid, clues: &Grid) -> bool {
    let (solved, given) = (solution.to_string(), clues.to_string());
    let keeps_clues = solved.chars().zip(given.chars()).all(|(s, g)| g == '0' || g == s);
    keeps_clues && !solved.contains('0') && is_legal(solution)
}

/// Some cells of a full grid, one of them perhaps changed: any verdict but a clash.
pub fn random_puzzle(seed: u64, clues: usize) -> Puzzle {
    let mut random = Random::new(seed);
    let full = generate::full_grid(&mut random);
    let kept = &random.shuffled(Cell::all())[..clues];
    let mut grid = Grid::from_fn(|cell| full[cell].filter(|_| kept.contains(&cell)));
    if let Some(&cell) = kept.first() {
        grid[cell] = random.shuffled(grid.candidates(cell)).pop();
    }
    grid.try_into().unwrap()
}

/// The same puzzle with its digits renamed and its rows and columns permuted.
pub fn disguised(grid: &Grid, random: &mut Random) -> Grid {
    let digits: Vec<Digit> = random.shuffled(Digit::all());
    let mut lines = || -> Vec<usize> {
        let thirds = random.shuffled(0..3);
        thirds.into_iter().flat_map(|third| random.shuffled(third * 3..third * 3 + 3)).collect()
    };
    let (rows, columns) = (lines(), lines());
    let transpose = random.below(2) == 1;
    Grid::from_fn(|cell| {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let from = if transpose { Cell::at(column, row) } else { Cell::at(row, column) };
        grid[from.unwrap()].map(|digit| digits[digit.index()])
    })
}

/// From 8 to 30 digits at random, without a clash. Most have many solutions or none.
pub fn sparse(random: &mut Random) -> Grid {
    let (mut grid, clues) = (Grid::EMPTY, 8 + random.below(23));
    for cell in random.shuffled(Cell::all()).into_iter().take(clues) {
        grid[cell] = random.shuffled(grid.candidates(cell)).pop();
    }
    grid
}

/// The folder of public puzzle sets: `NINEFOLD_DATA`, or an argument that names a folder of sets.
pub fn data_folder() -> Option<PathBuf> {
    let argument = || env::args_os().map(PathBuf::from).find(|path| path.join("sets").is_dir());
    env::var_os("NINEFOLD_DATA").map(PathBuf::from).or_else(argument)
}

/// What a picture in the public data shows.
pub struct Pictured {
    pub file: PathBuf,
    pub kind: String,
    pub puzzle: AnyPuzzle,
    /// Each cell that a person has filled in, with its digit, if those are listed.
    pub entries: Vec<(usize, u8)>,
}

/// The pictures that a folder's `truth.tsv` lists.
pub fn pictured(folder: &Path) -> Vec<Pictured> {
    let table = fs::read_to_string(folder.join("truth.tsv")).unwrap();
    let mut rows = table.lines().map(|line| line.split('\t'));
    let header = rows.next().unwrap();
    let read = |row: std::str::Split<'_, char>| {
        let field =
            |name| header.clone().zip(row.clone()).find(|own| own.0 == name).map(|own| own.1);
        let text = field("puzzle").or(field("clues")).unwrap();
        let puzzle = ninefold::sudoku::formats::read(text.as_bytes()).remove(0).puzzle.unwrap();
        let visible = field("visible").unwrap_or_default().bytes().map(|digit| digit - b'0');
        let entries =
            visible.enumerate().filter(|&(cell, digit)| digit != puzzle.clue(cell)).collect();
        Pictured {
            file: folder.join(field("file").unwrap()),
            kind: field("kind").unwrap().into(),
            puzzle,
            entries,
        }
    };
    rows.map(read).collect()
}

/// Whether they differ at most in the order of their rules, and of each rule's cells.
pub fn is_same_puzzle(one: &AnyPuzzle, other: &AnyPuzzle) -> bool {
    let parts = |puzzle: &AnyPuzzle| {
        let part = |part: &str| {
            let (head, cells) = part.split_once(":r").unwrap_or((part, ""));
            let mut cells: Vec<String> = cells.split('r').map(String::from).collect();
            cells.sort();
            (head.to_owned(), cells)
        };
        puzzle.to_string().split('/').map(part).collect::<std::collections::BTreeSet<_>>()
    };
    parts(one) == parts(other)
}

/// A line of the Sudoku Exchange bank: its puzzle, and its rating in tenths.
pub fn rated(line: &str) -> (Grid, u8) {
    let fields: Vec<&str> = line.split_whitespace().collect();
    (grid(fields[1]), fields[2].replace('.', "").parse().unwrap())
}

/// The same for a line of the hardest puzzles, where `ED=` leads three ratings, the puzzle's first.
pub fn rated_deep(line: &str) -> (Grid, u8) {
    let (clues, ratings) = line.split_once(" ED=").unwrap();
    (grid(clues), ratings.split('/').next().unwrap().replace('.', "").parse().unwrap())
}

pub fn of_numbers(numbers: &[u8; 81]) -> Grid {
    Grid::from_fn(|cell| Digit::new(numbers[cell.index()]))
}

/// Grids, from the empty one to full ones, on which a great many arrangements tie. Most have clashes.
pub fn patterned() -> Vec<Grid> {
    let parts: [fn(usize) -> usize; 5] =
        [|_| 0, |line| line, |line| line / 3, |line| line % 3, |line| line % 3 * 3 + line / 3];
    let mut grids = vec![Grid::EMPTY];
    for (down, across) in
        parts.iter().flat_map(|down| parts.iter().map(move |across| (down, across)))
    {
        for (modulus, kept) in [(9, 9), (3, 3), (9, 1), (3, 1), (9, 3)] {
            for fill in [0, 9] {
                let digit = |at: usize| {
                    Some((down(at / 9) + across(at % 9)) % modulus)
                        .filter(|&rest| rest < kept)
                        .map_or(fill, |rest| rest as u8 + 1)
                };
                grids.push(of_numbers(&std::array::from_fn(digit)));
            }
        }
    }
    grids
}

/// The graded puzzles, each with its kind, source and grade, such as "killer solo basic".
pub fn graded(data: &Path) -> Vec<(String, AnyPuzzle)> {
    let text = fs::read_to_string(data.join("graded/puzzles.tsv")).unwrap();
    let entry = |row: &str| {
        let (group, code) = row.rsplit_once('\t').unwrap();
        (group.replace('\t', " "), formats::read(code.as_bytes()).remove(0).puzzle.unwrap())
    };
    text.lines().skip(1).map(entry).collect()
}

/// The clues of a plain puzzle of any size, to be written in many ways.
pub struct Sample {
    pub side: usize,
    pub clues: Vec<u8>,
}

impl Sample {
    pub fn of(classic: &str) -> Self {
        Self { side: 9, clues: grid(classic).to_numbers().into() }
    }

    /// A diagonal and a third of the other cells have clues. It has a solution, and may have several.
    pub fn random(side: usize, random: &mut Random) -> Self {
        let tall = (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows)).unwrap();
        let digits = random.shuffled(1..=side as u8);
        let clue = |cell: usize| {
            let (row, column) = (cell / side, cell % side);
            let digit = digits[(row % tall * (side / tall) + row / tall + column) % side];
            if row == column || random.below(3) == 0 { digit } else { 0 }
        };
        Self { side, clues: (0..side * side).map(clue).collect() }
    }

    pub fn puzzle(&self) -> AnyPuzzle {
        format!("sudoku{}:{}", self.side, self.line(".")).parse().unwrap()
    }

    pub fn solved(&self) -> Self {
        Self { clues: ninefold::sudoku::analysis::solve(&self.puzzle()).values.unwrap(), ..*self }
    }

    pub fn line(&self, blank: &str) -> String {
        self.spelled(blank, "@", "", "@", "")
    }

    /// The grid with each cell, row and the whole spelled by the caller. `@` stands for the cell or
    /// the row, and `№` and `§` for the row's number and letter. Cells that touch are letters from
    /// 10 up.
    pub fn spelled(&self, blank: &str, cell: &str, between: &str, row: &str, rows: &str) -> String {
        let spell = |&digit: &u8| match digit {
            0 => cell.replace('@', blank),
            10.. if between.is_empty() && cell == "@" => char::from(b'A' + digit - 10).into(),
            _ => cell.replace('@', &digit.to_string()),
        };
        let line = |(at, cells): (usize, &[u8])| {
            let letter = char::from(b'A' + at as u8).to_string();
            let labelled = row.replace('№', &(at + 1).to_string()).replace('§', &letter);
            labelled.replace('@', &cells.iter().map(spell).collect::<Vec<_>>().join(between))
        };
        self.clues.chunks(self.side).enumerate().map(line).collect::<Vec<_>>().join(rows)
    }
}
