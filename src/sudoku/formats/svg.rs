//! A puzzle as a picture.

use crate::sudoku::Grid;

/// A drawing 940 pixels wide, and taller by a caption if there is a title or a credit.
pub fn svg(clues: &Grid, title: &str, credit: &str) -> String {
    let parts: Vec<&str> = [title, credit].into_iter().filter(|part| !part.is_empty()).collect();
    let is_unwritable = |c: char| c.is_control() || c == '\u{fffe}' || c == '\u{ffff}';
    let caption = parts.join(" · ").replace(is_unwritable, " ");
    let size = (1500 / caption.chars().count().max(1)).min(32);
    let caption = caption.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let height = if caption.is_empty() { 940 } else { 1000 };
    let rules = |step: usize| -> String {
        (20..=920).step_by(step).map(|at| format!("M{at} 20v900M20 {at}h900")).collect()
    };
    let digits: String = clues
        .digits()
        .map(|(cell, digit)| {
            let (x, y) = (cell.column() * 100 + 70, cell.row() * 100 + 92);
            format!("<text x=\"{x}\" y=\"{y}\">{digit}</text>")
        })
        .collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"940\" height=\"{height}\" \
         viewBox=\"0 0 940 {height}\" font-family=\"sans-serif\" text-anchor=\"middle\">\n\
         <rect width=\"940\" height=\"{height}\" fill=\"#fff\"/>\n\
         <path d=\"{}\" stroke=\"#999\" stroke-width=\"2\"/>\n\
         <path d=\"{}\" stroke=\"#000\" stroke-width=\"6\" stroke-linecap=\"square\"/>\n\
         <g font-size=\"62\">{digits}</g>\n\
         <text x=\"470\" y=\"972\" font-size=\"{size}\">{caption}</text>\n</svg>\n",
        rules(100),
        rules(300),
    )
}
