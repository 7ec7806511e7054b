//! JSON, and the literals of JavaScript and Python: grids as strings or lists, at any depth,
//! perhaps in objects that name them.

use std::{borrow::Cow, ops::Range};

use jsonc_parser::{
    CollectOptions, ParseOptions,
    ast::{Object, Value},
    common::Ranged,
};

use super::{
    brackets,
    cells::{self, CellFields},
    line_index::LineIndex,
};
use crate::sudoku::{
    Digits,
    formats::{
        error::ReadError,
        limits::LINE_LIMIT,
        line::{self, LONG, SHORTEST_RUN},
        marks::marks_of_digits,
        names::{self, CREDIT, PUZZLE, SOLUTION, TITLE},
        record::{Note, Record},
        text,
        token::{self, Notation},
        tokens, variant_signs,
    },
    variant::{
        PuzzleError,
        formats::{is_our_line, read_json},
    },
};

/// A list of more items than this is too long to be a row of any grid.
const MOST_IN_ROW: usize = 30;
/// The rows of the smallest grid.
const FEWEST_ROWS: usize = 4;
/// A list of this many digits under an unknown key is a damaged grid rather than other data.
const NEARLY_A_GRID: Range<usize> = 70..92;
/// A key that contains one of these has pencil marks or a player's digits, rather than clues.
const MARKS_KEYS: [&str; 3] = ["cand", "mark", "pencil"];
const ENTRIES_KEYS: [&str; 6] = ["user", "player", "progress", "current", "state", "entries"];
/// Keys for the clues alone, and for a board beside them that holds a player's digits too.
const GIVENS: &str = "givens clues puzzle initial";
const BOARD: &str = "board grid";
/// The keys of f-puzzles that set no rule. Its extensions add new ones all the time.
const FPUZZLES_PLAIN: &str = "size grid title author ruleset solution disabledlogic \
    truecandidatesoptions highlightconflicts successmessage metadata";
/// Python's words and comments, each with JSON of the same length, so that offsets don't change.
const PYTHON_WORDS: [(&str, &str); 5] =
    [("None", "null"), ("True", "true"), ("False", "false"), ("nan", "NaN"), ("# ", "//")];

/// Reads the list or object in this part of the text. The error is where the parser gave up.
pub fn read(text: &str, part: Range<usize>, index: &LineIndex) -> Result<Vec<Record>, usize> {
    let (start, text) = (part.start, without_python(&text[part]));
    // Without its commas, a list is NumPy's or MATLAB's, and its lines are its rows.
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    let parsed = jsonc_parser::parse_to_ast(&text, &CollectOptions::default(), &options);
    let value = parsed.map_err(|error| start + error.range().start)?.value.ok_or(start)?;
    let source = Source { text: &text, start, index };
    let items = elements(&value).unwrap_or_default();
    // A short list on one line may be a row, and only the lines around it can tell.
    let is_short =
        |item: &Value| is_scalar(item) && string(item).is_none_or(|it| it.len() < FEWEST_ROWS);
    if items.len() <= MOST_IN_ROW
        && !items.is_empty()
        && items.iter().all(is_short)
        && !text.contains('\n')
    {
        return Ok(Vec::new());
    }
    let records = source.walk(&value, true);
    Ok(match value {
        _ if records.is_empty() && are_cages(items) => {
            vec![Record::refused(source.line(&value), ReadError::variant("a list of cages"))]
        }
        Value::Object(_) if records.is_empty() => vec![source.empty_record(&value)],
        _ => records,
    })
}

pub fn without_python(text: &str) -> Cow<'_, str> {
    let mut json = Cow::Borrowed(text);
    for (at, _) in brackets::code(text).filter(|(_, byte)| b"NTFn#".contains(byte)) {
        let is_start = !text[..at].ends_with(char::is_alphanumeric);
        if let Some((word, ours)) =
            PYTHON_WORDS.iter().find(|(word, _)| text[at..].starts_with(word))
            && is_start
        {
            json.to_mut().replace_range(at..at + word.len(), ours);
        }
    }
    json
}

struct Source<'a> {
    text: &'a str,
    /// Where that text starts in the document.
    start: usize,
    index: &'a LineIndex,
}

impl Source<'_> {
    fn line(&self, value: &impl Ranged) -> u64 {
        self.index.line_at(self.start + value.start())
    }

    fn written(&self, value: &Value) -> &str {
        &self.text[value.start()..value.end()]
    }

    /// A string's content, and anything else as it is written.
    fn content<'a>(&'a self, value: &'a Value) -> &'a str {
        string(value).unwrap_or_else(|| self.written(value))
    }

    /// Reads the records in a value. `is_named` says that a puzzle is expected here, so that
    /// anything else is a bad record rather than other data.
    fn walk(&self, value: &Value, is_named: bool) -> Vec<Record> {
        match value {
            Value::Object(object) => self.object(object),
            Value::Array(list) => self
                .grid(value, &list.elements, is_named)
                .unwrap_or_else(|| self.collection(&list.elements, is_named)),
            _ if self.written(value).len() < LONG && !line::is_run(self.content(value)) => {
                line::read_code(self.line(value), self.content(value)).into_iter().collect()
            }
            _ => text::read_inner(self.line(value), self.content(value)),
        }
    }

    /// Gives `None` unless the list is the rows or the cells of a grid.
    fn grid(&self, list: &Value, items: &[Value], is_named: bool) -> Option<Vec<Record>> {
        let line = self.line(list);
        let cells: Vec<&Value> = match items.iter().all(|item| item.as_array().is_some()) {
            _ if items.len() < FEWEST_ROWS || list.width() > LINE_LIMIT => return None,
            true => items.iter().filter_map(elements).flatten().collect(),
            false => items.iter().collect(),
        };
        if let Some(parts) = self.cell_objects(&cells) {
            let is_grid = is_named
                || NEARLY_A_GRID.contains(&parts.len())
                || tokens::size_of_list(parts.len()).is_some();
            return is_grid.then(|| vec![cells::read(line, &parts)]);
        }
        let is_cell = |item: &Value| is_scalar(item) && item.width() < LONG;
        let is_row = |item: &Value| match elements(item) {
            Some(row) => row.len() <= MOST_IN_ROW && row.iter().all(is_cell),
            None => {
                is_cell(item)
                    && (self.content(item).len() <= MOST_IN_ROW
                        || !line::is_run(self.content(item)))
                    && self.content(item).len() >= FEWEST_ROWS
                    && (string(item).is_some() || item.width() >= 9)
            }
        };
        let flat = |cells: &[Value]| {
            let cells: Vec<&str> = cells.iter().map(|cell| self.written(cell)).collect();
            format!("[{}]", cells.join(", "))
        };
        let mut records = if items.iter().all(is_row) {
            let row = |item| elements(item).map_or_else(|| self.content(item).into(), flat);
            let rows: Vec<String> = items.iter().map(row).collect();
            text::read_inner(line, &rows.join("\n"))
        } else if items.iter().all(is_cell) && items.len() >= SHORTEST_RUN {
            text::read_inner(line, &flat(items))
        } else {
            return None;
        };
        let count = |cell: &&Value| match string(cell) {
            Some(row) if row.len() > 1 => row.chars().filter(|&c| token::is_cell(c)).count(),
            _ => usize::from(
                Notation::default()
                    .of_word(self.content(cell))
                    .is_some_and(|token| !token.is_marks()),
            ),
        };
        let is_nearly = NEARLY_A_GRID.contains(&cells.iter().map(count).sum());
        // Other data is often a small table, but seldom one with no repeat in any row or box.
        let is_puzzle = |record: &Record| {
            let puzzle = record.puzzle.as_ref();
            puzzle
                .is_ok_and(|puzzle| puzzle.variant().is_none_or(|it| it.broken_rules().is_empty()))
        };
        records.retain(|record| is_named || is_nearly || is_puzzle(record));
        Some(records)
    }

    fn cell_objects(&self, cells: &[&Value]) -> Option<Vec<CellFields>> {
        let parts = |cell: &&Value| match cell {
            Value::NullKeyword(_) => Some(CellFields::default()),
            _ => {
                let part = |(key, value): (&str, _)| (key.into(), self.content(value).into());
                Some(CellFields(entries(cell.as_object()?).map(part).collect()))
            }
        };
        cells.iter().map(parts).collect::<Option<Vec<_>>>().filter(|all| cells::are_cells(all))
    }

    /// Reads a list of records. If most of its items hold a puzzle, each of the rest is an error.
    fn collection(&self, items: &[Value], is_named: bool) -> Vec<Record> {
        let found: Vec<Vec<Record>> = items.iter().map(|item| self.walk(item, is_named)).collect();
        let puzzles =
            found.iter().filter(|records| !records.iter().all(Record::is_full_grid)).count();
        let are_objects = items.iter().all(|item| item.as_object().is_some());
        let is_missed = |item: &Value| {
            let is_cut_run = string(item)
                .is_some_and(|text| text.len() >= 9 && text.chars().all(token::is_cell));
            puzzles * 2 > items.len() || puzzles > 0 && (are_objects || is_cut_run)
        };
        let mut records = Vec::new();
        for (item, found) in items.iter().zip(found) {
            let is_lone_solution = || has_solution(item) && puzzles == 0;
            if found.is_empty() && (is_missed(item) || is_lone_solution()) {
                records.push(self.empty_record(item));
            }
            // An object's keys have already told its puzzle from its solution.
            let is_solution = |record: &Record| {
                item.as_object().is_none() && puzzles > 0 && record.is_full_grid()
            };
            records.extend(found.into_iter().filter(|record| !is_solution(record)));
        }
        self.join_map(&mut records, items.iter());
        records
    }

    /// If the records are one puzzle, it takes any of these values that is a map of regions. Returns
    /// whether one was.
    fn join_map<'v>(
        &self,
        records: &mut Vec<Record>,
        values: impl Iterator<Item = &'v Value<'v>>,
    ) -> bool {
        let is_lone = |record: &Record| record.puzzle == Err(ReadError::LoneMap);
        let mut puzzles = records.iter_mut().filter(|record| !is_lone(record));
        let (Some(puzzle), None) = (puzzles.next(), puzzles.next()) else { return false };
        let is_taken = puzzle.take_regions_among(values.map(|value| self.written(value)));
        records.retain(|record| !(is_taken && is_lone(record)));
        is_taken
    }

    fn empty_record(&self, value: &Value) -> Record {
        let error =
            if has_solution(value) { ReadError::LoneSolution } else { ReadError::NoPuzzleInRecord };
        Record::refused(self.line(value), error)
    }

    /// Reads an object. A plain grid is read by its keys even if f-puzzles or SudokuPad wrote it,
    /// because the keys may hold a player's position too.
    fn object(&self, object: &Object) -> Vec<Record> {
        let mut records = self.by_its_keys(object);
        let Some(theirs) = self.by_its_format(object) else { return records };
        let is_surely_theirs = named(object, "ruleset").is_some()
            || theirs.is_read() && !theirs.is_plain()
            || matches!(theirs.puzzle, Err(ReadError::Puzzle(PuzzleError::Unsupported { .. })));
        match &mut records[..] {
            [only] if only.is_read() && only.puzzle == theirs.puzzle => {
                only.take_setters_parts(&theirs)
            }
            [only] if only.is_read() && !is_surely_theirs && theirs.ignored().is_empty() => {}
            _ => return vec![theirs],
        }
        records
    }

    /// The record, if this is the JSON of f-puzzles or of SudokuPad.
    fn by_its_format(&self, object: &Object) -> Option<Record> {
        let first_row = elements(named(object, "grid cells")?)?.first()?;
        elements(first_row)?.first()?.as_object()?;
        let parsed = read_json(&Value::Object(object.clone()).into())?;
        Some(Record::of(self.line(object), parsed))
    }

    fn by_its_keys(&self, object: &Object) -> Vec<Record> {
        let mut records = self.named_puzzle(object).unwrap_or_else(|| self.other_keys(object));
        // Our one-line form holds all its rules, so other keys can't add any.
        let is_whole = named(object, PUZZLE).and_then(string).is_some_and(is_our_line);
        let others = || entries(object).filter(|(key, _)| !is_known(key));
        let has_map = self.join_map(&mut records, others().map(|(_, value)| value));
        if let Some(error) = self.rule(object, records.len() == 1, has_map).filter(|_| !is_whole) {
            return vec![Record::refused(self.line(object), error)];
        }
        let text = |wanted| named(object, wanted).and_then(string).unwrap_or_default();
        if let [only] = &mut records[..] {
            only.name(text(TITLE), "");
            if line::is_run(text(SOLUTION))
                && let Some(solution) = line::read_run(only.line, text(SOLUTION)).clues()
            {
                only.check_against(&solution);
            }
            // A table of numbers beside the grid, or a text of rules, may hold what the grid lacks.
            let may_be_rules = |(key, value): (&str, &Value)| {
                names::is("rules ruleset", key) && value.width() >= SHORTEST_RUN
                    || elements(value).is_some_and(|items| !items.iter().all(is_scalar))
            };
            if !has_map && named(object, PUZZLE).is_some() && others().any(may_be_rules) {
                only.doubt_surroundings();
            }
            self.take_position(object, only);
        }
        records.iter_mut().for_each(|record| record.name("", text(CREDIT)));
        records
    }

    /// The records under the likeliest key that has any. A board beside the clues holds a player's
    /// digits too, so the clues are tried first.
    fn named_puzzle(&self, object: &Object) -> Option<Vec<Record>> {
        let keys = ["givens", "clues"].into_iter().chain(PUZZLE.split(' '));
        let present =
            object.properties.iter().filter(|entry| names::is(PUZZLE, entry.name.as_str()));
        let mut unread: Vec<_> = present.collect();
        for key in keys {
            for entry in unread.extract_if(.., |entry| names::is(key, entry.name.as_str())) {
                let records = match string(&entry.value) {
                    Some(text) if text.len() >= 9 => {
                        text::read_inner(self.line(&entry.value), text)
                    }
                    _ => self.walk(&entry.value, true),
                };
                if !records.is_empty() {
                    return Some(records);
                }
            }
        }
        None
    }

    /// The records under any other keys. Full grids beside puzzles are their solutions.
    fn other_keys(&self, object: &Object) -> Vec<Record> {
        let mut records = Vec::new();
        for (key, value) in entries(object).filter(|(key, _)| !is_known(key)) {
            let error = variant_signs::in_entry(key, self.written(value));
            records.extend(self.walk(value, false).into_iter().map(|record| match &error {
                Some(error) if record.puzzle != Err(ReadError::LoneMap) => {
                    Record::refused(record.line, error.clone())
                }
                _ => record,
            }));
        }
        if records.iter().any(|record| record.is_read() && !record.is_full_grid()) {
            records.retain(|record| !record.is_full_grid());
        }
        records
    }

    /// Gives an error if a key sets a variant's rule. For a single puzzle, that key may be one
    /// level down.
    fn rule(&self, object: &Object, is_one_puzzle: bool, has_map: bool) -> Option<ReadError> {
        let is_fpuzzles = named(object, "size").is_some()
            && named(object, "grid").is_some_and(|grid| self.written(grid).contains("{}"));
        let in_entry = |(key, value): (&str, &Value)| {
            let written = self.written(value);
            // A key such as `killers` over a list of puzzles says nothing about the puzzles beside
            // it.
            let is_collection = || written.contains('{') && line::has_run(written);
            let error = variant_signs::in_entry(key, written);
            error.filter(|error| !(is_collection() || has_map && error.wants_regions()))
        };
        let unknown = |(key, value): (&str, &Value)| {
            let is_rule = !names::is(FPUZZLES_PLAIN, key) && string(value).is_none();
            (is_fpuzzles && is_rule && variant_signs::is_set(self.written(value)))
                .then(|| ReadError::variant(key))
        };
        let inner = entries(object).filter_map(|(_, value)| value.as_object()).flat_map(entries);
        let inner = inner.filter(|_| is_one_puzzle);
        entries(object)
            .chain(inner)
            .find_map(in_entry)
            .or_else(|| entries(object).find_map(unknown))
    }

    fn take_position(&self, object: &Object, puzzle: &mut Record) {
        for (key, value) in entries(object) {
            if let Some(note) =
                note_for(key).filter(|_| value.width() >= LONG || self.digits(value).is_some())
            {
                puzzle.note(note);
            }
            if may_hold_marks(key) {
                if let Some(marks) = self.marks(value) {
                    puzzle.take_marks(marks);
                }
            } else if note_for(key) == Some(Note::EntriesSetAside)
                && let Some(digits) = self.digits(value)
            {
                puzzle.take_entries(&digits);
            }
        }
        // A full board is left out, because it may be the solution.
        if let Some(board) = named(object, GIVENS).and_then(|_| self.digits(named(object, BOARD)?))
            && board.contains(&0)
            && puzzle.clues().is_some_and(|clues| board != clues && tokens::extends(&board, &clues))
        {
            puzzle.take_entries(&board);
        }
    }

    /// Reads one grid, written as a string or in lists.
    fn digits(&self, value: &Value) -> Option<Vec<u8>> {
        let has_objects = self.written(value).contains('{');
        if has_objects { None } else { text::only_digits(&self.walk(value, true)) }
    }

    /// Reads pencil marks from a list of cells, or from a list of rows.
    fn marks(&self, value: &Value) -> Option<Vec<Digits>> {
        let items = elements(value)?;
        let is_row = |row: &Value| elements(row).is_some_and(|cells| cells.len() == items.len());
        if !items.iter().all(is_row) {
            return items.iter().map(|cell| self.cell_marks(cell)).collect();
        }
        items.iter().filter_map(elements).flatten().map(|cell| self.cell_marks(cell)).collect()
    }

    /// Reads a list or a string of digits. A bare number could be digits or a mask, so it is
    /// refused.
    fn cell_marks(&self, cell: &Value) -> Option<Digits> {
        if ["null", "0"].contains(&self.written(cell)) {
            return Some(Digits::NONE);
        }
        let digit = |item| self.content(item).parse::<u8>().ok();
        match elements(cell) {
            Some(items) => {
                let marks: Digits = items.iter().map(digit).collect::<Option<_>>()?;
                (marks.len() == items.len()).then_some(marks)
            }
            None => marks_of_digits(string(cell)?),
        }
    }
}

/// Whether the key is that of a puzzle, or of something that we read beside one.
fn is_known(key: &str) -> bool {
    [PUZZLE, TITLE, CREDIT].iter().any(|wanted| names::is(wanted, key))
        || names::is_solution(key)
        || note_for(key).is_some()
}

/// Whether each item has a number and a list, as a cage has its sum and its cells.
fn are_cages(items: &[Value]) -> bool {
    let is_cage = |item: &Value| {
        let parts: Vec<&Value> = match item.as_object() {
            Some(object) => entries(object).map(|(_, value)| value).collect(),
            None => elements(item).unwrap_or_default().iter().collect(),
        };
        parts.iter().any(|part| part.as_number_lit().is_some())
            && parts.iter().any(|part| part.as_array().is_some())
    };
    items.len() >= FEWEST_ROWS && items.iter().all(is_cage)
}

/// The note for the grid under this key, if that holds pencil marks or a player's digits.
fn note_for(key: &str) -> Option<Note> {
    let key = key.to_ascii_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| key.contains(part));
    has(&MARKS_KEYS)
        .then_some(Note::MarksSetAside)
        .or(has(&ENTRIES_KEYS).then_some(Note::EntriesSetAside))
}

fn may_hold_marks(key: &str) -> bool {
    note_for(key) == Some(Note::MarksSetAside) || key.to_ascii_lowercase().contains("notes")
}

pub fn may_hold_position(key: &str) -> bool {
    note_for(key).is_some() || may_hold_marks(key)
}

fn has_solution(value: &Value) -> bool {
    let mut all = value.as_object().into_iter().flat_map(entries);
    all.any(|(key, value)| names::is_solution(key) && value.width() >= SHORTEST_RUN)
}

fn is_scalar(value: &Value) -> bool {
    !matches!(value, Value::Object(_) | Value::Array(_))
}

fn entries<'a>(object: &'a Object<'a>) -> impl Iterator<Item = (&'a str, &'a Value<'a>)> + Clone {
    object.properties.iter().map(|entry| (entry.name.as_str(), &entry.value))
}

fn named<'a>(object: &'a Object<'a>, wanted: &str) -> Option<&'a Value<'a>> {
    let at = names::find(wanted, entries(object).map(|(key, _)| key))?;
    Some(&object.properties[at].value)
}

fn elements<'a>(value: &'a Value<'a>) -> Option<&'a [Value<'a>]> {
    value.as_array().map(|list| &list.elements[..])
}

fn string<'a>(value: &'a Value) -> Option<&'a str> {
    value.as_string_lit().map(|text| &*text.value)
}
