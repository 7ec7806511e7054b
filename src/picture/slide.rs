//! One move of a run as a picture for a slide: the board, and its sentence beside it.

use html_escape::encode_text;
use serde::{Deserialize, Serialize};

const WIDTH: u32 = 960;
const HEIGHT: u32 = 540;
const MARGIN: u32 = 20;
const TEXT_LEFT: u32 = HEIGHT + MARGIN / 2;
const SMALL_TYPE: u32 = 18;
/// The sentence takes the first size of type at which it fits: that size, its characters to a line,
/// and its lines.
const SETTINGS: [(u32, usize, usize); 2] = [(26, 25, 11), (17, 39, 17)];

/// The light theme in plain colours, which any program can show.
const STYLE: &str = "\
    .picture{overflow:visible;fill:none;text-anchor:middle}\
    .picture text:not(.rule){fill:#1e1d1a}\
    .tint{fill:#ece7d9}.heat{fill:#c9a0e6}\
    .heat-1{opacity:.12}.heat-2{opacity:.28}.heat-3{opacity:.48}.heat-4{opacity:.72}\
    .thin{stroke:#b9b3a4;stroke-width:2}.thick{stroke:#1e1d1a;stroke-width:5}.jigsaw{stroke-width:8}\
    .fixed,.depth,text.latest,[data-stress] text{font-weight:700}\
    .picture text.numbers,.picture text.candidates{fill:#5f5b52}\
    .picture text.forced,.tile{fill:#1b55b5}.picture text.answer{fill:#17624b}\
    .picture text.guessed,.picture text.letters,.picture text.query,.tile.guess{fill:#945200}\
    .ring,.suspect,.false{fill:#fdefd0;stroke:#945200;stroke-width:3.5}\
    .picture text.latest{fill:#ffffff}.ring.latest{fill:none;stroke:#ffffff}\
    .cause{stroke:#17624b;stroke-width:5}.in-rule,.same{fill:#17624b;opacity:.18}\
    .hatching{stroke:#f6c9c3;stroke-width:11}.fault,.slash,path.taken-back{stroke:#b3261e;stroke-width:5}\
    path.taken-back{fill:#f6c9c3}.picture text.taken-back,.picture text.unwound{fill:#b3261e}\
    .unwound,.letters{opacity:.4}.struck{fill:#f6c9c3;stroke:#b3261e;stroke-width:2.5}\
    .pattern,.true{fill:#dcebe2;stroke:#17624b;stroke-width:3}\
    .strong{stroke:#1b55b5;stroke-width:2.5}.weak{stroke:#945200;stroke-width:2.5;stroke-dasharray:8 6}";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slide {
    /// The board as SVG.
    pub board: String,
    pub title: String,
    /// Such as "Move 12 of 1,565".
    pub place: String,
    pub sentence: String,
}

impl Slide {
    /// 960 by 540 pixels, times `scale`.
    pub fn svg(&self, scale: u32) -> String {
        let fits = |&(_, length, lines): &_| wrapped(&self.sentence, length).len() <= lines;
        let (size, length, most) = SETTINGS.into_iter().find(fits).unwrap_or(SETTINGS[1]);
        let text = |y: u32, size: u32, words: &str| {
            format!(
                "<text x=\"{TEXT_LEFT}\" y=\"{y}\" font-size=\"{size}\">{}</text>\n",
                encode_text(words)
            )
        };
        let title =
            wrapped(&self.title, SETTINGS[1].1 * 3 / 4).into_iter().next().unwrap_or_default();
        let lines = (0..).zip(wrapped(&self.sentence, length).into_iter().take(most));
        let sentence: String = lines
            .map(|(line, words)| text(5 * MARGIN + line * size * 4 / 3, size, &words))
            .collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" \
             viewBox=\"0 0 {WIDTH} {HEIGHT}\" font-family=\"sans-serif\">\n<style>{STYLE}</style>\n\
             <rect width=\"{WIDTH}\" height=\"{HEIGHT}\" fill=\"#ffffff\"/>\n\
             <svg x=\"{MARGIN}\" y=\"{MARGIN}\" width=\"{side}\" height=\"{side}\" overflow=\"visible\">{}</svg>\n\
             <g fill=\"#5f5b52\">{}{}</g><g fill=\"#1e1d1a\">{sentence}</g></svg>\n",
            WIDTH * scale,
            HEIGHT * scale,
            self.board,
            text(5 * MARGIN / 2, SMALL_TYPE, &title),
            text(HEIGHT - MARGIN, SMALL_TYPE, &self.place),
            side = HEIGHT - 2 * MARGIN,
        )
    }
}

fn wrapped(text: &str, length: usize) -> Vec<String> {
    textwrap::wrap(&super::file::writable(text), length).into_iter().map(String::from).collect()
}
