//! Seeded puzzles that are crowded with one kind of rule, up to the limits and beyond.

use ninefold::sudoku::Random;

/// Lines and cages are tried at each of these lengths.
const LENGTHS: [usize; 6] = [2, 4, 6, 12, 25, 625];
/// Each puzzle names about as many cells as the limit allows.
const CELLS: usize = 10_000;
/// No larger grid can have a sandwich.
const SANDWICH_SIDE: usize = 16;

/// Each key that takes cells, with each number of cells that it is tried at.
pub fn shapes() -> Vec<(&'static str, usize)> {
    let long = "killer arrow pill-arrow whisper thermo renban region-sum palindrome between \
        extra-region";
    let short = [
        ("candidates minimum little-killer sandwich", 1),
        ("white black xv greater-than clone", 2),
        ("quadruple", 4),
    ];
    let all = LENGTHS.map(|length| (long, length)).into_iter().chain(short);
    all.flat_map(|(keys, length)| keys.split(' ').map(move |key| (key, length))).collect()
}

/// The start of a puzzle's line, and then its rules. None is malformed.
pub fn parts((key, length): (&str, usize), side: usize, random: &mut Random) -> Vec<String> {
    let side = if key == "sandwich" { side.min(SANDWICH_SIDE) } else { side };
    let (mut parts, mut named) = (vec![format!("sudoku{side}:")], 0);
    for count in 0.. {
        let cells: Vec<usize> = match key {
            "sandwich" if count == 4 * side => break,
            "sandwich" if count % 2 == 0 => (0..side).map(|at| count / 4 * side + at).collect(),
            "sandwich" => (0..side).map(|at| at * side + count / 4).collect(),
            "little-killer" => {
                (count % side..side).zip(0..).map(|(column, row)| row * side + column).collect()
            }
            "pill-arrow" => (0..length.max(3)).map(|_| random.below(side * side)).collect(),
            _ => (0..length).map(|_| random.below(side * side)).collect(),
        };
        named += cells.len();
        if named > CELLS {
            break;
        }
        // A sum near the middle of its range can be made in the most ways.
        let middling = cells.len() * (side + 1) / 2 + random.below(3);
        let numbers = match key {
            "killer" | "little-killer" => vec![middling],
            "sandwich" => vec![middling / 2],
            "white" | "black" | "whisper" => vec![1 + random.below(side / 4)],
            "pill-arrow" => vec![2],
            "xv" => vec![10],
            "candidates" => (0..4 * side).map(|_| 1 + random.below(side)).collect(),
            "quadruple" => (0..4).map(|_| 1 + random.below(side)).collect(),
            _ => vec![],
        };
        let numbers: String = numbers.iter().map(|number| format!(":{number}")).collect();
        let cells: String =
            cells.iter().map(|at| format!("r{}c{}", at / side + 1, at % side + 1)).collect();
        parts.push(format!("/{key}{numbers}:{cells}"));
    }
    parts
}
