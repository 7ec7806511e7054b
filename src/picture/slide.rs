//! One move of a run as a picture for a slide: the board, and its sentence beside it.

use html_escape::encode_text;
use serde::{Deserialize, Serialize};

const WIDTH: u32 = 960;
const HEIGHT: u32 = 540;
const MARGIN: u32 = 20;
const TEXT_LEFT: u32 = HEIGHT + MARGIN / 2;
const SMALL_TYPE: u32 = 18;
/// The text's column, from its top to the line that numbers the move.
const TEXT_WIDTH: u32 = WIDTH - TEXT_LEFT - MARGIN;
const TEXT_HEIGHT: u32 = HEIGHT - 4 * MARGIN;
/// The sentence takes the largest type in this range at which it fits, under the whole title.
const TYPE_SIZES: std::ops::RangeInclusive<u32> = 6..=26;
/// The mean width of a character in a wide font, in hundredths of the size of type.
const CHARACTER_WIDTH: u32 = 60;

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
    .picture text.guessed,.tag,.picture text.query,.tile.guess{fill:#945200}\
    .ring,.suspect,.false{fill:#fdefd0;stroke:#945200;stroke-width:3.5}\
    .picture text.latest,.picture text.letters{fill:#ffffff}.ring.latest{fill:none;stroke:#ffffff}\
    .cause{stroke:#17624b;stroke-width:5}.in-rule,.same{fill:#17624b;opacity:.18}\
    .hatching{stroke:#f6c9c3;stroke-width:11}.fault,.slash,path.taken-back{stroke:#b3261e;stroke-width:5}\
    path.taken-back{fill:#f6c9c3}.picture text.taken-back,.picture text.unwound{fill:#b3261e}\
    .unwound,.faint{opacity:.4}.struck{fill:#f6c9c3;stroke:#b3261e;stroke-width:2.5}\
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
        let fits =
            |lines: &Vec<(u32, u32, String)>| lines.last().is_none_or(|(y, ..)| *y <= TEXT_HEIGHT);
        let fitting = TYPE_SIZES.rev().map(|size| self.lines(size)).find(fits);
        let lines = fitting.unwrap_or_else(|| self.lines(*TYPE_SIZES.start()));
        let text = |y: u32, size: u32, words: &str| {
            format!(
                "<text x=\"{TEXT_LEFT}\" y=\"{y}\" font-size=\"{size}\">{}</text>\n",
                encode_text(words)
            )
        };
        let column: String =
            lines.iter().map(|(y, size, words)| text(MARGIN + y, *size, words)).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" \
             viewBox=\"0 0 {WIDTH} {HEIGHT}\" font-family=\"sans-serif\">\n<style>{STYLE}</style>\n\
             <rect width=\"{WIDTH}\" height=\"{HEIGHT}\" fill=\"#ffffff\"/>\n\
             <svg x=\"{MARGIN}\" y=\"{MARGIN}\" width=\"{side}\" height=\"{side}\" overflow=\"visible\">{}</svg>\n\
             <g fill=\"#5f5b52\">{}</g><g fill=\"#1e1d1a\">{column}</g></svg>\n",
            WIDTH * scale,
            HEIGHT * scale,
            self.board,
            text(HEIGHT - MARGIN, SMALL_TYPE, &self.place),
            side = HEIGHT - 2 * MARGIN,
        )
    }

    /// The lines of the title and then of the sentence: each one's baseline, type size and words.
    fn lines(&self, sentence_size: u32) -> Vec<(u32, u32, String)> {
        let (mut lines, mut y) = (Vec::new(), 0);
        for (text, size) in
            [(&self.title, SMALL_TYPE.min(sentence_size)), (&self.sentence, sentence_size)]
        {
            let length = TEXT_WIDTH * 100 / (size * CHARACTER_WIDTH);
            for line in textwrap::wrap(&super::file::writable(text), length as usize) {
                y += size * 4 / 3;
                lines.push((y, size, line.into_owned()));
            }
            y += size;
        }
        lines
    }
}

#[test]
fn a_long_title_and_a_long_sentence_are_both_whole() {
    let [title, sentence] =
        [("title ", 16), ("words ", 200)].map(|(word, count)| word.repeat(count));
    let svg = Slide { board: String::new(), title, place: String::new(), sentence }.svg(1);
    assert_eq!(["title", "words"].map(|word| svg.matches(word).count()), [16, 200]);
}
