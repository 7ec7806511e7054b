//! Reads JSON, or if it is damaged, each of the records in it that is still whole.

use std::ops::Range;

use jsonc_parser::{Scanner, ScannerOptions, tokens::Token};

use super::{
    brackets::{self, Extent},
    json,
    line_index::LineIndex,
};
use crate::sudoku::{
    formats::{
        error::ReadError,
        limits::{LINE_LIMIT, TooDeep},
        line::SHORTEST_RUN,
        names,
        record::Record,
        text,
        token::is_cell,
        variant_signs,
    },
    variant::PuzzleError,
};

/// Looking for whole records may go over the text this many times, and no more.
const MOST_PASSES: usize = 64;

/// Gives no records for a list with no keys that doesn't parse, which is likely source code.
pub fn read(text: &str, start: usize, index: &LineIndex) -> Result<Vec<Record>, TooDeep> {
    let name = text[..start].trim_end_matches([' ', '=']).rsplit(' ').next().unwrap_or_default();
    // Source code has many objects that aren't records.
    if !name.is_empty() && text.chars().filter(|&c| is_cell(c)).count() < SHORTEST_RUN {
        return Ok(Vec::new());
    }
    let extent = brackets::extent(&text[start..]);
    let mut fault = Some(text.trim_end().len());
    if let Extent::Closed(length) = extent {
        let end = start + length;
        match json::read(text, start..end, index) {
            _ if names::is_solution(name) => return Ok(Vec::new()),
            Ok(records) if is_only_punctuation(&text[end..]) => return Ok(records),
            // More follows on its last line.
            Ok(_) => fault = None,
            Err(at) => fault = Some(at),
        }
    }
    let has_keys = brackets::code(&text[start..]).any(|(_, byte)| byte == b':');
    let (mut records, mut taken) = (Vec::new(), start);
    for (range, whole) in whole_records(text, start, index) {
        records.extend(remains(text, taken..range.start, has_keys, index));
        records.extend(whole);
        taken = range.end;
    }
    let is_too_deep = matches!(extent, Extent::TooDeep);
    if records.is_empty() && !has_keys && !is_too_deep {
        return Ok(records);
    }
    records.extend(remains(text, taken..text.len(), has_keys, index));
    if is_too_deep && !records.iter().any(Record::is_read) {
        return Err(TooDeep);
    }
    if let Some(fault) = fault.filter(|_| records.iter().all(Record::is_read)) {
        let line = index.line_at(fault);
        let at = records.partition_point(|record| record.line <= line);
        records.insert(at, damaged(line));
    }
    Ok(records)
}

/// The offset of the last `{`, if the text opens more objects than it closes. After a whole record,
/// that is the start of a record that was cut short.
fn unclosed(text: &str) -> Option<usize> {
    let places = |brace| brackets::code(text).filter(move |&(_, byte)| byte == brace);
    let (at, _) = places(b'{').last()?;
    (places(b'{').count() > places(b'}').count()).then_some(at)
}

fn damaged(line: u64) -> Record {
    Record::refused(line, ReadError::DamagedJson)
}

fn is_only_punctuation(text: &str) -> bool {
    brackets::code(text).all(|(_, byte)| b",;#".contains(&byte))
}

/// The outermost objects and list items that can be parsed and hold a puzzle.
fn whole_records(text: &str, start: usize, index: &LineIndex) -> Vec<(Range<usize>, Vec<Record>)> {
    let (mut found, mut taken, mut budget) = (Vec::new(), start, text.len() * MOST_PASSES);
    for at in memchr::memchr2_iter(b'{', b'[', text.as_bytes()) {
        if at < taken {
            continue;
        }
        // A list under a key isn't a record, and may well be a solution.
        let is_keyed = at > start && text[..at].trim_end().ends_with(':');
        if is_keyed && text[at..].starts_with('[') {
            continue;
        }
        let (length, is_closed) = match brackets::extent(&text[at..]) {
            Extent::Closed(length) => (length, true),
            Extent::Unclosed => (text.len() - at, false),
            Extent::TooDeep => (LINE_LIMIT.min(text.len() - at), false),
        };
        let Some(left) = budget.checked_sub(length) else { break };
        budget = left;
        if is_closed
            && let Ok(records) = json::read(text, at..at + length, index)
            && records.iter().any(|record| is_open_puzzle(record) || is_refused_variant(record))
        {
            taken = at + length;
            found.push((at..taken, records));
        }
    }
    found
}

fn is_open_puzzle(record: &Record) -> bool {
    record.is_read() && !record.is_full_grid()
}

fn is_refused_variant(record: &Record) -> bool {
    matches!(
        record.puzzle,
        Err(ReadError::UnreadableVariant { .. }
            | ReadError::Puzzle(PuzzleError::Unsupported { .. }))
    )
}

/// Reads what lies between whole records as text. Its keys can't be trusted to tell a puzzle from
/// its solution, so a full grid is left out.
fn remains(text: &str, range: Range<usize>, has_keys: bool, index: &LineIndex) -> Vec<Record> {
    let (line, text) = (index.line_at(range.start), &text[range.clone()]);
    if is_only_punctuation(text) {
        return Vec::new();
    }
    let mut entries = text.split([',', '\n', '{']).filter_map(names::entry);
    if let Some(error) = entries.find_map(|(key, value)| variant_signs::in_entry(key, value)) {
        let first_key = text.lines().take_while(|line| !line.contains([':', '='])).count();
        return vec![Record::refused(line + first_key as u64, error)];
    }
    let mut records = text::read_lines((line..).zip(text.lines()));
    records.retain(|record| !(has_keys && record.is_full_grid()));
    let taken: Vec<u64> = records.iter().map(|record| record.line).collect();
    let unsound =
        (line..).zip(text.lines()).filter(|(at, text)| !is_sound(text, *at == index.first));
    records.extend(
        unsound.filter(|(at, _)| taken.binary_search(at).is_err()).map(|(at, _)| damaged(at)),
    );
    records.sort_by_key(|record| record.line);
    if let Some(at) = unclosed(text).filter(|_| line > index.first) {
        let line = index.line_at(range.start + at);
        let is_reported = records.last().is_some_and(|last| last.line >= line);
        records.extend((!is_reported).then(|| damaged(line)));
    }
    records
}

/// Whether the line could be one of an undamaged document: all JSON, and with no object that
/// starts on it and breaks off. The first line may start one that holds all the rest.
fn is_sound(line: &str, is_first: bool) -> bool {
    let line = json::without_python(line);
    let (mut scanner, mut tokens) = (Scanner::new(&line, &ScannerOptions::default()), Vec::new());
    loop {
        match scanner.scan() {
            Ok(Some(token)) => tokens.push(token),
            Ok(None) => break,
            Err(_) => return false,
        }
    }
    let is_key = |at: usize| tokens.get(at + 1) == Some(&Token::Colon);
    let has_word = (0..tokens.len()).any(|at| matches!(tokens[at], Token::Word(_)) && !is_key(at));
    let count = |wanted: Token| tokens.iter().filter(|&token| *token == wanted).count();
    let opens_value =
        matches!(tokens[..], [.., Token::OpenBrace] | [.., Token::Colon, Token::OpenBracket]);
    let is_cut = count(Token::OpenBrace) > count(Token::CloseBrace) && !opens_value;
    !has_word && (is_first || !is_cut)
}
