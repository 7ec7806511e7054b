//! Seeded small puzzles with any rules.

use ninefold::sudoku::{Random, variant::Solver};

use super::{
    checker::{At, Plain},
    parsed,
};

pub const KEYS: [&str; 33] = [
    "killer",
    "white",
    "black",
    "all-white",
    "all-black",
    "non-consecutive",
    "arrow",
    "pill-arrow",
    "whisper",
    "thermo",
    "renban",
    "odd",
    "even",
    "candidates",
    "xv",
    "all-xv",
    "region-sum",
    "little-killer",
    "anti-knight",
    "anti-king",
    "rising",
    "falling",
    "palindrome",
    "quadruple",
    "sandwich",
    "extra-region",
    "windoku",
    "greater-than",
    "minimum",
    "maximum",
    "between",
    "clone",
    "disjoint-groups",
];

/// Empty grids, and how many clues leave each few enough fillings to list. Only the first two
/// have boxes.
const GRIDS: [(&str, usize); 4] = [
    ("sudoku4:................", 0),
    ("sudoku6:....................................", 9),
    ("sudoku5:.........................", 5),
    ("sudoku5:........................./regions:1112211222333334455544455", 2),
];

/// It has a few rules of each of these kinds. Most are made to fit a grid that the clues are from,
/// so that every verdict comes up.
pub fn line(keys: &[&str], random: &mut Random) -> String {
    let needs_boxes = keys.iter().any(|key| ["windoku", "disjoint-groups"].contains(key));
    let (empty, fewest_clues) = GRIDS[random.below(if needs_boxes { 2 } else { GRIDS.len() })];
    let side = Plain::of(empty).side;
    let with_clues = |digits: &[u8]| {
        let clues: String =
            digits.iter().map(|&digit| b".123456"[usize::from(digit)] as char).collect();
        empty.replacen(&".".repeat(digits.len()), &clues, 1)
    };
    let switches: String =
        keys.iter().map(|key| rule(key, side, random)).filter(|rule| !rule.contains(':')).collect();
    let full = |line: &str| Solver::new(&parsed(line)).run_until(|| false).unwrap().values;
    let mut first_row = random.shuffled(1..=side as u8);
    first_row.resize((side * side) as usize, 0);
    let grid =
        full(&(with_clues(&first_row) + &switches)).or_else(|| full(&format!("{empty}{switches}")));
    let grid = grid.or_else(|| full(&with_clues(&first_row))).unwrap();

    let mut clues = grid.clone();
    let kept = fewest_clues + random.below(4);
    random.shuffled(0..grid.len())[kept..].iter().for_each(|&cell| clues[cell] = 0);
    let mut line = with_clues(&clues);
    for key in keys {
        for _ in 0..1 + random.below(if *key == "sandwich" { 2 } else { 4 }) {
            let tries = if random.below(12) == 0 { 1 } else { 40 };
            let rules: Vec<String> = (0..tries).map(|_| rule(key, side, random)).collect();
            let fits = |rule: &&String| Plain::of(&format!("{empty}{rule}")).obeys_rules(&grid);
            line += rules.iter().find(fits).unwrap_or(&rules[0]);
        }
    }
    line
}

fn rule(key: &str, side: i32, random: &mut Random) -> String {
    let length = 2 + random.below(4);
    let mut from = |least: i32, most: i32| least + random.below((most - least + 1) as usize) as i32;
    let start = (from(0, side - 1), from(0, side - 1));
    let numbers = match key {
        "killer" if from(0, 5) > 0 => vec![from(3, 3 * side)],
        "little-killer" => vec![from(1, 3 * side)],
        "sandwich" => vec![from(0, 2 * side)],
        "white" | "black" if from(0, 2) == 0 => vec![from(2, 3)],
        "whisper" => vec![from(2, 3)],
        "pill-arrow" => vec![2],
        "xv" => vec![5 * from(1, 2)],
        "candidates" | "quadruple" => (0..from(1, 4)).map(|_| from(1, side)).collect(),
        _ => vec![],
    };
    let is_inside = |cell: &At| (0..side).contains(&cell.0) && (0..side).contains(&cell.1);
    let cells: Vec<At> = match key {
        "odd" | "even" | "candidates" | "minimum" | "maximum" => vec![start],
        "white" | "black" | "xv" | "greater-than" => walk(start, 2, side, random),
        "clone" => vec![start, (from(0, side - 1), from(0, side - 1))],
        "quadruple" => [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(r, c)| (start.0.min(side - 2) + r, start.1.min(side - 2) + c))
            .into(),
        "sandwich" if start.1 % 2 == 0 => (0..side).map(|at| (start.0, at)).collect(),
        "sandwich" => (0..side).map(|at| (at, start.0)).collect(),
        "little-killer" => {
            let right = 2 * from(0, 1) - 1;
            (0..side).map(|at| (at, start.1 + right * at)).filter(is_inside).collect()
        }
        "pill-arrow" => {
            let pill = (start.0, start.1.min(side - 2));
            [vec![pill], walk((pill.0, pill.1 + 1), length + 3, side, random)].concat()
        }
        "killer" | "arrow" | "whisper" | "thermo" | "renban" | "palindrome" | "extra-region"
        | "between" => walk(start, length, side, random),
        "region-sum" => walk(start, 2 * length - 1, side, random),
        _ => vec![],
    };
    let numbers: String = numbers.iter().map(|number| format!(":{number}")).collect();
    let names: String =
        cells.iter().map(|(row, column)| format!("r{}c{}", row + 1, column + 1)).collect();
    format!("/{key}{numbers}{}{names}", if names.is_empty() { "" } else { ":" })
}

/// It never turns straight back, but it may cross itself.
fn walk(start: At, length: usize, side: i32, random: &mut Random) -> Vec<At> {
    let mut cells = vec![start];
    while cells.len() < length {
        let (last, step) =
            (cells[cells.len() - 1], [(0, 1), (1, 0), (0, -1), (-1, 0)][random.below(4)]);
        let next = (last.0 + step.0, last.1 + step.1);
        if (0..side).contains(&next.0)
            && (0..side).contains(&next.1)
            && cells.iter().rev().nth(1) != Some(&next)
        {
            cells.push(next);
        }
    }
    cells
}

/// One with several kinds of rule.
pub fn mix(random: &mut Random) -> String {
    let keys = &random.shuffled(KEYS)[..2 + random.below(3)];
    line(keys, random)
}
