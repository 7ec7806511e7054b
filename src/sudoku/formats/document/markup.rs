//! XML and HTML: OpenSudoku's games, an element for each cell, tables, and the text of a page.

use std::{collections::BTreeSet, mem};

use html5gum::{DefaultEmitter, Error, StartTag, Token, Tokenizer};

use super::{
    cells::{self, CellFields},
    line_index::LineIndex,
    opensudoku,
};
use crate::sudoku::{
    formats::{
        error::ReadError,
        limits::{DEPTH_LIMIT, TooDeep},
        line, names,
        record::Record,
        text, tokens, variant_signs,
    },
    variant::{Size, size::SIDES},
};

const GAME: &str = "<game";
/// OpenSudoku's elements that hold games, and those that may stand between them.
const HOLDERS: &str = "opensudoku folder game";
const ABOUT_GAMES: &str = "folder name author description comment created source level sourceurl";
/// Elements that only HTML has.
const HTML: &str = "html body table tr td pre p div";
/// Elements whose text is on lines of its own.
const BLOCKS: &str = "p pre h1 h2 h3 h4 li caption title table row";

/// Whether the line starts as a page or a file of puzzles does.
pub fn has_known_start(line: &str) -> bool {
    let name = line.trim_start().trim_start_matches('<').split([' ', '>']).next().unwrap_or("");
    [HTML, names::PUZZLE, "opensudoku"].iter().any(|list| names::is(list, name))
        || name.starts_with(['?', '!'])
}

/// Whether the line is one tag of an unknown kind.
pub fn is_lone_tag(line: &str) -> bool {
    line.ends_with('>') && line.matches('<').count() == 1 && !has_known_start(line)
}

/// Gives no records if no puzzle is found in the markup.
pub fn read(source: &str, index: &LineIndex) -> Result<Vec<Record>, TooDeep> {
    let mut page = Page::default();
    // Each game is parsed afresh, so that a quote left open in one can't swallow the next.
    let games = source.match_indices(GAME).map(|(at, _)| at);
    let mut start = 0;
    for end in games.filter(|&at| !is_commented_out(source, at)).chain([source.len()]) {
        let games_before = page.games;
        let mut emitter = DefaultEmitter::<usize>::new_with_span();
        emitter.naively_switch_states(true);
        for token in Tokenizer::new_with_emitter(&source[start..end], emitter).flatten() {
            if let Token::Error(error) = &token
                && error.value == Error::EofInTag
                && page.is_among_games()
            {
                let tag = start + source[start..end].rfind('<').unwrap_or_default();
                let tag = if page.games == games_before { start } else { tag };
                page.add_text(&source[tag..end], index.line_at(tag));
            }
            page.take(token, |offset| index.line_at(start + offset));
            if page.open.len() > DEPTH_LIMIT {
                return Err(TooDeep);
            }
        }
        start = end;
    }
    Ok(page.finish(index.first, index.line_at(source.trim_end().len())))
}

fn is_commented_out(source: &str, at: usize) -> bool {
    source[..at].trim_end().ends_with("<!--")
}

#[derive(Default)]
struct Page {
    /// The elements that are open. HTML may leave out its end tags, so it isn't tracked.
    open: Vec<String>,
    is_html: bool,
    /// Why none of it can be read.
    error: Option<ReadError>,
    /// The puzzle that an SVG picture of ours carries. The rest of the picture only draws it.
    carried: Option<Record>,
    records: Vec<Record>,
    /// The collection's name and author, and how many of its games have been seen.
    name: String,
    author: String,
    games: usize,
    /// The `cell` elements of a grid that is under way, and the line of the first.
    cells: Vec<CellFields>,
    cells_line: u64,
    /// The fields of a table's row that is under way.
    row: Option<Vec<String>>,
    /// The text since the last tag that ended a field or a line, and the line on which it starts.
    inner: String,
    inner_line: u64,
    /// All earlier text as numbered lines, with a table's fields parted by tabs.
    lines: Vec<(u64, String)>,
}

impl Page {
    fn take(&mut self, token: Token<usize>, line_at: impl Fn(usize) -> u64) {
        match token {
            Token::StartTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name).into_owned();
                self.start(&name, &attributes(&tag), line_at(tag.span.start));
                if self.is_in("opensudoku") {
                    // A tag that has lost its end takes the lines below for attributes.
                    let is_name = |key: &[u8]| {
                        key.iter().all(|&b| b.is_ascii_alphanumeric() || b"_-".contains(&b))
                    };
                    let odd = tag
                        .attributes
                        .iter()
                        .filter(|(key, value)| value.is_empty() && !is_name(key));
                    let lines: BTreeSet<u64> =
                        odd.map(|(_, value)| line_at(value.span.start)).collect();
                    let below = lines.into_iter().filter(|&line| line > line_at(tag.span.start));
                    self.records.extend(below.map(damaged));
                }
                if tag.self_closing {
                    self.end(&name);
                }
            }
            Token::EndTag(tag) => self.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => {
                self.add_text(&String::from_utf8_lossy(&text), line_at(text.span.start));
            }
            // A parser of HTML gives XML's CDATA as a comment.
            Token::Comment(comment) => {
                let text = String::from_utf8_lossy(&comment);
                if let Some(text) = text.strip_prefix("[CDATA[") {
                    self.add_text(text.trim_end_matches("]]"), line_at(comment.span.start));
                }
            }
            _ => {}
        }
    }

    fn is_in(&self, name: &str) -> bool {
        self.open.iter().any(|open| open == name)
    }

    fn is_among_games(&self) -> bool {
        self.is_in("opensudoku") && self.open.last().is_some_and(|open| names::is(HOLDERS, open))
    }

    fn add_text(&mut self, text: &str, line: u64) {
        if self.is_among_games() {
            let written = (line..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty());
            return self.records.extend(written.map(|(line, _)| damaged(line)));
        }
        if self.inner.is_empty() && self.row.is_none() {
            self.inner_line = line;
        }
        self.inner += text;
    }

    fn start(&mut self, name: &str, attributes: &[(String, String)], line: u64) {
        let attribute = |wanted: &str| {
            attributes.iter().find(|(key, _)| key == wanted).map(|(_, value)| value.as_str())
        };
        if self.open.is_empty() && !self.is_html {
            if let Some(puzzle) = attribute("data-puzzle").filter(|_| name == "svg") {
                self.carried = text::read_inner(line, puzzle).pop();
                let [title, credit] =
                    ["data-title", "data-credit"].map(|key| attribute(key).unwrap_or(""));
                self.carried.iter_mut().for_each(|record| record.name(title, credit));
            }
            let unreadable = match name {
                "svg" => Some(ReadError::Svg),
                "ksudoku" => Some(ReadError::KSudoku),
                _ => None,
            };
            self.error = self.error.take().or(unreadable);
        }
        let is_game = attribute("data").is_some() && (name == "game" || self.is_among_games())
            || name == "game" && self.is_in("opensudoku");
        if self.games > 0 && self.is_among_games() && !is_game && !names::is(ABOUT_GAMES, name) {
            return self.records.push(damaged(line));
        }
        self.is_html |= names::is(HTML, name);
        if !self.is_html {
            let mut entries = attributes.iter().map(|(key, value)| (key.as_str(), value.as_str()));
            let rule = || entries.find_map(|(key, value)| variant_signs::in_entry(key, value));
            let own = (!self.open.is_empty()).then(|| variant_signs::in_entry(name, "[")).flatten();
            self.error = self.error.take().or(own).or_else(rule);
            // A game has no games inside it, whether or not it is closed.
            self.open.pop_if(|open| open == "game" && name == "game");
            self.open.push(name.into());
        }
        match name {
            _ if is_game => self.game(attribute("data").unwrap_or_default(), line),
            "folder" => (self.name, self.games) = (attribute("name").unwrap_or_default().into(), 0),
            "cell" => {
                self.cells_line = if self.cells.is_empty() { line } else { self.cells_line };
                self.cells.push(CellFields(attributes.to_vec()));
                self.inner.clear();
            }
            "input" => self.add_text(attribute("value").unwrap_or_default(), line),
            "br" if self.row.is_none() => self.end_lines(),
            "tr" => {
                self.end_row();
                self.end_lines();
                (self.row, self.inner_line) = (Some(Vec::new()), line);
            }
            "td" | "th" => {
                self.end_field();
                self.row.get_or_insert_default().push(String::new());
            }
            _ if self.row.is_none() && self.is_apart(name) => self.end_lines(),
            _ => {}
        }
    }

    /// Whether the element's text must not run into that around it.
    fn is_apart(&self, name: &str) -> bool {
        [BLOCKS, "name author script style"].iter().any(|list| names::is(list, name))
            || names::is_solution(name)
            || self.inner.rsplit(char::is_whitespace).next().is_some_and(is_whole_grid)
    }

    fn end(&mut self, name: &str) {
        let is_in_cell = self.is_in("cell");
        if let Some(at) = self.open.iter().rposition(|open| open == name) {
            self.open.truncate(at);
        }
        match name {
            _ if is_in_cell => {
                let part = if name == "cell" { "value" } else { name };
                let value = mem::take(&mut self.inner).trim().to_owned();
                if let Some(CellFields(parts)) = self.cells.last_mut().filter(|_| !value.is_empty())
                {
                    parts.push((part.into(), value));
                }
            }
            "name" => self.name = mem::take(&mut self.inner).trim().into(),
            "author" => self.author = mem::take(&mut self.inner).trim().into(),
            "script" | "style" => self.inner.clear(),
            "td" | "th" => self.end_field(),
            "tr" => self.end_row(),
            "table" => {
                self.end_row();
                self.lines.push((self.inner_line, String::new()));
            }
            _ if !self.cells.is_empty() && !names::is("row column box", name) => {
                self.end_cells(name)
            }
            _ if names::is_solution(name) => {
                self.lines.push((self.inner_line, "Solution".into()));
                self.end_lines();
            }
            _ if self.row.is_none() && self.is_apart(name) => self.end_lines(),
            _ => {}
        }
    }

    fn game(&mut self, data: &str, line: u64) {
        let mut record = opensudoku::game(line, data);
        self.games += 1;
        let title = (!self.name.is_empty()).then(|| format!("{} {}", self.name, self.games));
        record.name(&title.unwrap_or_default(), &self.author);
        self.records.push(record);
    }

    /// Reads the `cell` elements so far as a grid. `parent` is the element that held them.
    fn end_cells(&mut self, parent: &str) {
        let cells = mem::take(&mut self.cells);
        if cells::are_cells(&cells) && !names::is_solution(parent) {
            self.records.push(cells::read(self.cells_line, &cells));
        }
    }

    fn end_field(&mut self) {
        if let Some(field) = self.row.as_mut().and_then(|row| row.last_mut()) {
            field.push_str(&self.inner.trim().replace(['\n', '\t'], " "));
        }
        self.inner.clear();
    }

    fn end_row(&mut self) {
        if self.row.is_some() {
            self.end_field();
        }
        self.lines.extend(self.row.take().map(|row| (self.inner_line, row.join("\t"))));
    }

    fn end_lines(&mut self) {
        let text = mem::take(&mut self.inner);
        if !text.trim().is_empty() {
            self.lines.extend((self.inner_line..).zip(text.lines().map(String::from)));
        }
    }

    fn finish(mut self, first_line: u64, last_line: u64) -> Vec<Record> {
        if let Some(only) = self
            .carried
            .take()
            .or(self.error.take().map(|error| Record::refused(first_line, error)))
        {
            return vec![only];
        }
        self.end_row();
        self.end_lines();
        self.end_cells("");
        if self.games > 0 {
            // The rest describes the collection, unless a game has strayed into it.
            self.lines.retain(|(_, text)| line::has_run(text));
            if !self.open.is_empty() && self.records.iter().all(Record::is_read) {
                self.records.push(damaged(last_line));
            }
        }
        let lines = self.lines.iter().map(|(line, text)| (*line, text.as_str()));
        self.records.extend(text::read_lines(lines));
        self.records.sort_by_key(|record| record.line);
        self.records
    }
}

fn is_whole_grid(word: &str) -> bool {
    word.len() >= Size::CLASSIC.area()
        || word.len() > *SIDES.end() && tokens::size_of_list(word.len()).is_some()
}

fn attributes(tag: &StartTag<usize>) -> Vec<(String, String)> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    tag.attributes.iter().map(|(key, value)| (text(key), text(value))).collect()
}

fn damaged(line: u64) -> Record {
    Record::refused(line, ReadError::DamagedXml)
}
