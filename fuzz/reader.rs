//! The reader never panics, reads the same in pieces as whole, loses no line, and what it reads can
//! be written. Any variant that it reads can be compiled and drawn, and its picture is small.
#![no_main]

use ninefold::sudoku::{
    classics,
    formats::{self, Format, Reader, Record},
    variant::Solver,
};

const PIECE: usize = 13;
const MOST_BYTES_DRAWN: usize = 2_000_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = formats::read(bytes);
    assert!(!whole.is_empty());
    reads_the_same_in_pieces(bytes, &whole);
    can_be_written(&whole[0]);
    can_be_compiled_and_drawn(&whole[0]);
    is_accounted_for_among_puzzles(bytes);
});

fn reads_the_same_in_pieces(bytes: &[u8], whole: &[Record]) {
    let (mut reader, mut records) = (Reader::default(), Vec::new());
    bytes.chunks(PIECE).for_each(|piece| reader.push(piece, &mut records));
    reader.finish(&mut records);
    assert_eq!(records, whole);
}

fn can_be_written(record: &Record) {
    let Some(titled) = record.classic().and(record.titled().ok()) else { return };
    for format in Format::ALL {
        let text = format.header().to_owned() + &format.write(&titled);
        let again = formats::read(text.as_bytes());
        assert!(matches!(&again[..], [only] if only.puzzle == record.puzzle), "{text}");
    }
}

/// libFuzzer's `-timeout` and `-malloc_limit_mb` report a puzzle that costs too much.
fn can_be_compiled_and_drawn(record: &Record) {
    let Ok(titled) = record.titled() else { return };
    let Some(puzzle) = titled.puzzle.variant() else { return };
    assert_eq!(titled.line().parse().as_ref(), Ok(puzzle));
    assert!(ninefold::picture::svg(&titled.untitled()).len() < MOST_BYTES_DRAWN);
    puzzle.broken_rules();
    Solver::new(puzzle).run_until(|| true);
}

/// In a file of one-line puzzles, the bytes cost no puzzle after them, and each of their lines is
/// reported unless it could be a comment, a header or a solution.
fn is_accounted_for_among_puzzles(bytes: &[u8]) {
    let clues = classics::WIKIPEDIA.clues();
    let inner = String::from_utf8_lossy(bytes).replace('\r', "\n");
    let text = format!("{clues}\n{clues}\n{inner}\n{clues}\n");
    let records = formats::read(text.as_bytes());
    let last = text.lines().count() as u64;
    assert!(records.is_sorted_by_key(|record| record.line));
    assert!(
        matches!(records.last(), Some(end) if end.line == last && end.classic() == Some(&clues))
    );

    // A quoted field of a table may go on over several lines.
    for (number, line) in (1..).zip(text.lines()).filter(|_| !text.contains('"')) {
        let is_one_word = line.len() < 81 && line.chars().all(|c| c.is_ascii_alphanumeric());
        let is_known = ["sol", "answer", "milli"].iter().any(|w| line.to_lowercase().contains(w));
        if is_one_word && !line.is_empty() && !is_known {
            assert!(records.iter().any(|record| record.line == number), "line {number}");
        }
    }
}
