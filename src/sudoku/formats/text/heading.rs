//! The text since the last puzzle, from which the next takes its title and credit.

use super::annotation::Annotation;
use crate::sudoku::formats::{error::ReadError, names, record::Record, variant_signs};

/// More lines of text than this above a puzzle are prose, and give it no title.
const MOST_CAPTION_LINES: usize = 3;
/// The length of a column's label, such as `A` or `c12`.
const LONGEST_COLUMN_NAME: usize = 3;
const FEWEST_COLUMNS: usize = 4;

#[derive(Default)]
pub struct Heading {
    title: String,
    credit: String,
    /// The first line of free text, which serves as a title unless many more follow.
    caption: String,
    lines: usize,
    /// Some of the lines were free text, rather than headers or comments.
    pub has_words: bool,
    /// The free text or a comment names a rule.
    pub names_a_rule: bool,
    /// The error for the puzzle below, if a key has marked it as a variant.
    variant: Option<ReadError>,
}

impl Heading {
    pub fn is_empty(&self) -> bool {
        self.lines == 0
    }

    fn is_prose(&self) -> bool {
        self.lines > MOST_CAPTION_LINES
    }

    /// Whether a header names the puzzle below.
    pub fn has_header(&self) -> bool {
        !(self.title.is_empty() && self.credit.is_empty())
    }

    pub fn add_annotation(&mut self, annotation: Annotation) {
        self.lines += 1;
        match annotation {
            Annotation::Title(title) => self.title = title.trim().into(),
            Annotation::Credit(credit) => self.credit = credit.trim().into(),
            Annotation::Source(source) if self.credit.is_empty() => {
                self.credit = source.trim().into()
            }
            Annotation::Comment(text) => self.offer_caption(text),
            Annotation::Variant(error) => self.variant = Some(error),
            Annotation::Source(_) | Annotation::Other => {}
        }
    }

    pub fn add_words(&mut self, text: &str) {
        self.lines += 1;
        self.has_words = true;
        self.offer_caption(text);
    }

    /// Drops the free text, which turned out not to be a caption. Headers are kept.
    pub fn forget_words(&mut self) {
        if self.has_words {
            (self.caption, self.has_words) = (String::new(), false);
        }
    }

    pub fn apply(self, record: &mut Record) {
        record.name(&self.title, &self.credit);
        if !self.is_prose() {
            record.name(&self.caption, "");
        }
        if self.names_a_rule {
            record.doubt_surroundings();
        }
        if let Some(error) = self.variant {
            *record = Record::refused(record.line, error);
        }
    }

    fn offer_caption(&mut self, text: &str) {
        self.names_a_rule |= variant_signs::in_text(text).is_some();
        let text = bare(text);
        let is_code = text.contains(['=', '{', '[', '`', '\\', '<', '|']) || text.ends_with('(');
        let mut words = text.split([' ', ',', ';', '\t']).filter(|word| !word.is_empty());
        let is_column_names = words.clone().count() >= FEWEST_COLUMNS
            && words.all(|word| word.len() <= LONGEST_COLUMN_NAME);
        if self.caption.is_empty() && !is_code && !is_column_names && !names::is_grid(text) {
            self.caption = text.into();
        }
    }
}

/// Whether the line says that a solution follows: `Solutions`, `Answer 3:` or `solved_grid = …`.
pub fn announces_solution(line: &str) -> bool {
    let first_word = bare(line).trim_start_matches(['#', '[', ' ']);
    let is_label = |word| names::is(names::SOLUTION, word);
    is_label(first_word.trim_end_matches(|c: char| !c.is_alphabetic()))
        || names::entry(line).is_some_and(|(key, _)| names::is_solution(key))
}

fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || ",;\"=-*:".contains(c))
}
