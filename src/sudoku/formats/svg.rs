//! A puzzle as a picture file.

use crate::sudoku::{
    Grid,
    picture::{Picture, draw},
};

const MARGIN: i32 = 20;
const CAPTION_HEIGHT: i32 = 60;
const LARGEST_CAPTION: usize = 32;
/// A caption's size times its length is at most this, so that it fits the width.
const CAPTION_ROOM: usize = 1500;

/// Black on white, as in a newspaper.
const STYLE: &str = "path{fill:none}.thin{stroke:#999;stroke-width:2}\
    .thick{stroke:#000;stroke-width:6;stroke-linecap:square}";

/// A drawing 940 pixels wide, and taller by a caption if there is a title or a credit.
pub fn svg(clues: &Grid, title: &str, credit: &str) -> String {
    let parts: Vec<&str> = [title, credit].into_iter().filter(|part| !part.is_empty()).collect();
    let is_unwritable = |c: char| c.is_control() || c == '\u{fffe}' || c == '\u{ffff}';
    let caption = parts.join(" · ").replace(is_unwritable, " ");
    let size = (CAPTION_ROOM / caption.chars().count().max(1)).min(LARGEST_CAPTION);
    let caption = html_escape::encode_text(&caption);

    let picture = Picture::of_clues(clues);
    let width = draw::side(&picture.layout) + 2 * MARGIN;
    let height = if caption.is_empty() { width } else { width + CAPTION_HEIGHT };
    let (middle, baseline) = (width / 2, width + CAPTION_HEIGHT / 2);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" text-anchor=\"middle\">\n\
         <style>{STYLE}</style>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
         <g transform=\"translate({MARGIN} {MARGIN})\">{}</g>\n\
         <text x=\"{middle}\" y=\"{baseline}\" font-size=\"{size}\">{caption}</text>\n</svg>\n",
        draw::elements(&picture),
    )
}
