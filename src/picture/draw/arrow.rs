//! The path of an arrow between two ringed candidates.

use super::Point;

/// How far the curve bows, as a share of its length, and at most in ring radii.
const BOW: f64 = 1.0 / 6.0;
const WIDEST_BOW: f64 = 3.0;
/// Where the head's barbs end, in ring radii: back from the centre, and to each side.
const BARB_BACK: f64 = 1.7;
const BARB_ASIDE: f64 = 0.4;

/// A shallow curve from ring to ring, so that links along one line don't hide each other.
pub fn path(from: Point, to: Point, radius: i32) -> String {
    let [from, to] = [from, to].map(|(x, y)| (f64::from(x), f64::from(y)));
    let radius = f64::from(radius);
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = (dx * dx + dy * dy).sqrt().max(1.0);
    let bow = (length * BOW).clamp(radius, radius * WIDEST_BOW) / length;
    let control = (from.0.midpoint(to.0) - dy * bow, from.1.midpoint(to.1) + dx * bow);
    // A point so many radii from an end towards the control point, and so many to one side.
    let near = |(x, y): (f64, f64), along: f64, aside: f64| {
        let (dx, dy) = (control.0 - x, control.1 - y);
        let scale = radius / (dx * dx + dy * dy).sqrt();
        written((x + (dx * along - dy * aside) * scale, y + (dy * along + dx * aside) * scale))
    };
    let (start, tip) = (near(from, 1.0, 0.0), near(to, 1.0, 0.0));
    let [left, right] = [BARB_ASIDE, -BARB_ASIDE].map(|aside| near(to, BARB_BACK, aside));
    format!("M{start}Q{} {tip}M{tip}L{left}M{tip}L{right}", written(control))
}

fn written((x, y): (f64, f64)) -> String {
    format!("{} {}", x.round() as i32, y.round() as i32)
}
