//! A puzzle as a picture file.

use super::{Picture, draw};
use crate::sudoku::TitledPuzzle;

const MARGIN: i32 = 20;
const LARGEST_TYPE: usize = 32;
const LINE_HEIGHT: i32 = 40;
/// A caption wraps at this many narrow characters, and is cut after this many lines.
const LINE_LENGTH: usize = 48;
const MOST_LINES: usize = 10;

/// Black on white, as in a newspaper.
const STYLE: &str = ".ground,.tint,.thin,.thick{fill:none}.thin{stroke:#999;stroke-width:2}\
    .thick{stroke:#000;stroke-width:6;stroke-linecap:square}.jigsaw{stroke-width:8}";

/// The puzzle as an SVG file, captioned with any title and credit. A classic is 940 pixels wide.
/// Its root also carries the puzzle as text, for the reader, but not the setter's solution.
pub fn svg(titled @ TitledPuzzle { puzzle, title, credit, .. }: &TitledPuzzle) -> String {
    let line = TitledPuzzle { solution: None, ..titled.clone() }.line();
    let attribute = |(name, text): (&str, &String)| {
        format!(" data-{name}=\"{}\"", html_escape::encode_double_quoted_attribute(&writable(text)))
    };
    let carried = [("puzzle", &line), ("title", title), ("credit", credit)].map(attribute).concat();
    let picture = &Picture::of(puzzle);
    let (outside, lines) = (draw::outside(&picture.layout), caption(title, credit));
    let (side, corner) = (draw::side(&picture.layout) + 2 * outside, MARGIN + outside);
    let widest = lines.iter().map(|line| line.chars().map(greatest_width).sum()).max();
    let size = (side as usize * 100 / widest.unwrap_or(0).max(1)).min(LARGEST_TYPE);

    let width = side + 2 * MARGIN;
    let height =
        width + if lines.is_empty() { 0 } else { lines.len() as i32 * LINE_HEIGHT + MARGIN };
    let text = |(number, line): (i32, &String)| {
        let (middle, baseline) = (width / 2, width + number * LINE_HEIGHT - MARGIN / 2);
        let line = html_escape::encode_text(line);
        format!("<text x=\"{middle}\" y=\"{baseline}\" font-size=\"{size}\">{line}</text>\n")
    };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" text-anchor=\"middle\"{carried}>\n\
         <style>{STYLE}</style>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
         <g transform=\"translate({corner} {corner})\">{}</g>\n{}</svg>\n",
        draw::elements(picture),
        (1..).zip(&lines).map(text).collect::<String>(),
    )
}

fn caption(title: &str, credit: &str) -> Vec<String> {
    let parts: Vec<&str> = [title, credit].into_iter().filter(|part| !part.is_empty()).collect();
    let caption = writable(&parts.join(" · "));
    let lines = textwrap::wrap(&caption, LINE_LENGTH).into_iter().filter(|line| !line.is_empty());
    let mut lines: Vec<String> = lines.map(String::from).collect();
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines[MOST_LINES - 1].push('…');
    }
    lines
}

/// Replaces the characters that XML forbids with spaces.
pub(super) fn writable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || c == '\u{fffe}' || c == '\u{ffff}', " ")
}

/// In hundredths of the font size. The viewer chooses the font, so this assumes a wide one.
fn greatest_width(character: char) -> usize {
    match character {
        ' ' | '.' | ',' | 'i' | 'l' => 35,
        'm' | 'w' => 100,
        'a'..='z' | '0'..='9' => 65,
        ..='\u{1fff}' => 105,
        _ => 130,
    }
}
