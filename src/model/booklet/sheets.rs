//! The pages of a booklet: its puzzles, and then their answers.

use std::fmt::Write as _;

use html_escape::encode_text;

use super::{Booklet, Item};
use crate::{
    model::editor::keys::LAST_NUMERAL,
    picture::{Origin, Picture, draw, rules::meanings},
    sudoku::words,
};

const ANSWERS_TO_A_PAGE: usize = 12;
/// If any grid is larger than a classic.
const LARGE_ANSWERS_TO_A_PAGE: usize = 6;

/// A caption or a heading is set smaller if it is wider than these many narrow letters.
const LONG: usize = 48;
const LONGEST: usize = 105;

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    title: String,
    /// From 1, as is the number of its first puzzle.
    number: usize,
    first: usize,
    items: Vec<Item>,
    /// How many puzzles it has room for.
    places: usize,
    has_answers: bool,
}

impl Booklet {
    pub fn sheets(&self) -> Vec<Sheet> {
        let (design, items) = (&self.contents.design, &self.contents.items);
        let is_large = items.iter().any(|item| item.titled.puzzle.side() > LAST_NUMERAL.into());
        let answers = if is_large { LARGE_ANSWERS_TO_A_PAGE } else { ANSWERS_TO_A_PAGE };
        let parts = [(design.per_page, false)]
            .into_iter()
            .chain(design.has_answers.then_some((answers, true)));
        let mut sheets = Vec::new();
        for (places, has_answers) in parts {
            for (first, items) in (1..).step_by(places).zip(items.chunks(places)) {
                let (title, number) = (design.title.clone(), sheets.len() + 1);
                sheets.push(Sheet {
                    title,
                    number,
                    first,
                    items: items.into(),
                    places,
                    has_answers,
                });
            }
        }
        sheets
    }

    /// As HTML: each variant rule once, with the puzzles that have it. Empty if all are plain.
    pub fn rules(&self) -> String {
        // Each rule's words, the first swatch that came with them, and its puzzles.
        let mut rules: Vec<(String, String, Vec<usize>)> = Vec::new();
        let mut has_own_rules = false;
        for (number, Item { titled, .. }) in (1..).zip(&self.contents.items) {
            has_own_rules |= !titled.puzzle.rule_names().is_empty() || !titled.prose.is_empty();
            let meanings = meanings(&titled.puzzle.to_variant())
                .into_iter()
                .map(|one| (format!("<span>{}</span>", encode_text(&one.text)), one.swatch));
            let prose = (!titled.prose.is_empty()).then(|| {
                (format!("<p dir=\"auto\">{}</p>", encode_text(&titled.prose)), String::new())
            });
            for (words, swatch) in meanings.chain(prose) {
                match rules.iter_mut().find(|(known, ..)| *known == words) {
                    Some((.., numbers)) => numbers.push(number),
                    None => rules.push((words, swatch, vec![number])),
                }
            }
        }
        let item = |(words, swatch, numbers): &(String, String, Vec<usize>)| {
            format!("<li><b>No. {}</b>{swatch}{words}</li>", spans(numbers))
        };
        let items: String = rules.iter().map(item).collect();
        if has_own_rules { format!("<h2>Rules</h2><ul>{items}</ul>") } else { String::new() }
    }
}

/// "1 to 4 and 7".
fn spans(numbers: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    words::list(numbers.chunk_by(|one, next| one + 1 == *next).map(span), "and")
}

/// The class by which the style sheet makes room for a text.
fn length_of(text: &str) -> &'static str {
    let is_wide = |letter: &char| *letter > '\u{1fff}' || "MW".contains(*letter);
    match text.chars().count() + text.chars().filter(is_wide).count() {
        width if width > LONGEST => "longest",
        width if width > LONG => "long",
        _ => "short",
    }
}

impl Sheet {
    pub fn html(&self) -> String {
        let heading = match (self.has_answers, self.title.trim()) {
            (true, "") => "Answers".into(),
            (true, title) => format!("{title}: answers"),
            (false, title) => title.into(),
        };
        let mut html = format!(
            "<p dir=\"auto\" class=\"{}\">{}</p><div data-places=\"{}\">",
            length_of(&heading),
            encode_text(&heading),
            self.places
        );
        for (number, item) in (self.first..).zip(&self.items) {
            html += &self.figure(number, item);
        }
        _ = write!(html, "</div><p>{}</p>", self.number);
        html
    }

    fn figure(&self, number: usize, Item { titled, known }: &Item) -> String {
        let mut picture = Picture::of(&titled.puzzle);
        let solution = known.as_ref().map(|known| known.solution.as_deref());
        let level = known.as_ref().and_then(|known| known.level).filter(|_| !self.has_answers);
        let remark = match solution {
            Some(None) => "No single solution",
            _ => level.map_or("", |level| level.label()),
        };
        let mut title = titled.title.clone();
        if self.has_answers {
            picture = picture.with_digits(solution.flatten().unwrap_or_default(), Origin::Answer);
        } else if !titled.credit.is_empty() {
            title = format!("{title} · {}", titled.credit).trim_start_matches([' ', '·']).into();
        }
        let remove = format!(
            "<button type=\"button\" class=\"quiet\" data-remove=\"{number}\" aria-label=\"Remove puzzle {number}\">Remove</button>"
        );
        format!(
            "<figure><figcaption><b>{number}</b><span dir=\"auto\" class=\"{}\">{}</span><i>{remark}</i></figcaption>{}{}</figure>",
            length_of(&title),
            encode_text(&title),
            draw::svg(&picture),
            if self.has_answers { "" } else { &remove },
        )
    }
}
