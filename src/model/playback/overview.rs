//! The whole tree of guesses, laid out small: depth runs to the right, and time downwards.

use std::fmt::Write as _;

use crate::sudoku::search::view::Node;

/// The distance from one depth to the next, and from one tip to the next.
const STEP: i32 = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    branches: Vec<Branch>,
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Branch {
    node: Node,
    /// The index of its parent. The root's is its own.
    parent: usize,
    y: i32,
    /// It has guesses under it that are too many to draw.
    is_cut: bool,
}

impl Branch {
    fn x(&self) -> i32 {
        (i32::from(self.node.depth) + 1) * STEP
    }
}

impl Overview {
    /// `nodes` are in the order of their moves, so each follows its parent.
    pub fn of(nodes: &[Node]) -> Self {
        let (mut branches, mut ancestors) = (Vec::<Branch>::new(), Vec::new());
        let mut tips = 0;
        for (index, &node) in nodes.iter().enumerate() {
            ancestors.truncate(node.depth.into());
            let is_tip = nodes.get(index + 1).is_none_or(|next| next.depth <= node.depth);
            let parent = ancestors.last().copied().unwrap_or(index);
            let y = tips * STEP + STEP / 2;
            branches.push(Branch { node, parent, y, is_cut: is_tip && node.has_children });
            ancestors.push(index);
            tips += i32::from(is_tip);
        }
        // Going backwards, a parent meets its last child first, and is centred on all of them.
        let mut last_child = vec![None; branches.len()];
        for index in (1..branches.len()).rev() {
            let Branch { parent, y, .. } = branches[index];
            branches[parent].y = y.midpoint(*last_child[parent].get_or_insert(y));
        }
        let width = branches.iter().map(Branch::x).max().unwrap_or(0) + STEP;
        Self { branches, width, height: tips * STEP }
    }

    /// The SVG path of the lines that lead to the guesses to `keep`.
    pub fn lines(&self, keep: impl Fn(&Node) -> bool) -> String {
        let mut path = String::new();
        for branch in self.branches.iter().filter(|branch| keep(&branch.node)) {
            let (from, top) = (branch.x() - STEP, self.branches[branch.parent].y);
            _ = write!(path, "M{from} {top}V{}h{STEP}", branch.y);
        }
        path
    }

    /// The SVG path of a tail for each guess that has more under it than is drawn.
    pub fn tails(&self) -> String {
        let cut = self.branches.iter().filter(|branch| branch.is_cut);
        cut.map(|branch| format!("M{} {}h{STEP}", branch.x(), branch.y)).collect()
    }

    /// The SVG path of a dot on the deepest guess that stands after `at` moves.
    pub fn dot(&self, at: u64) -> String {
        let standing = self.branches.iter().rfind(|branch| branch.node.stands_at(at));
        standing.map(|branch| format!("M{} {}h0", branch.x(), branch.y)).unwrap_or_default()
    }

    /// The move of the guess nearest to a point, given as fractions of the width and the height.
    pub fn nearest(&self, across: f64, down: f64) -> Option<u64> {
        let distance = |branch: &&Branch| {
            let dx = f64::from(branch.x()) / f64::from(self.width) - across;
            let dy = f64::from(branch.y) / f64::from(self.height) - down;
            dx * dx + dy * dy
        };
        let nearest = self.branches.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.map(|branch| branch.node.at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::testing::{escargot, recorded},
        sudoku::search::{Strategy, Timeline, Tree},
    };

    fn outlined(timeline: &Timeline, has_room: fn(usize) -> bool) -> Overview {
        let nodes = Tree::default().outline(timeline, has_room);
        Overview::of(&nodes.into_iter().map(|node| node.wide()).collect::<Vec<_>>())
    }

    #[test]
    fn every_guess_is_drawn_and_can_be_chosen() {
        let timeline = recorded(escargot(), Strategy::MOST_CROWDED);
        let overview = outlined(&timeline, |_| true);
        assert_eq!(overview.branches.len() as u64, timeline.counts().guesses + 1);
        assert_eq!(overview.tails(), "");
        for branch in &overview.branches[1..] {
            assert!(overview.branches[branch.parent].node.stands_at(branch.node.at));
            let across = f64::from(branch.x()) / f64::from(overview.width);
            let down = f64::from(branch.y) / f64::from(overview.height);
            assert_eq!(overview.nearest(across, down), Some(branch.node.at));
        }
    }

    #[test]
    fn a_tree_too_large_to_draw_keeps_its_path_to_the_solution() {
        let timeline = recorded(escargot(), Strategy::BACKTRACKING);
        let overview = outlined(&timeline, |nodes| nodes < 200);
        let solved = overview.branches.iter().filter(|branch| !branch.node.failed);
        assert_eq!(solved.count(), usize::from(timeline.counts().depth) + 1);
        assert!(overview.branches.len() < 210 && !overview.tails().is_empty());
    }
}
