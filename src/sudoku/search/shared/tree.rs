//! A run's guesses as a tree. No tree is stored: a guess's children are worked
//! out from the timeline when they are wanted.

use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use super::{Domain, MoveKind, Search, Timeline};

const MOST_REMEMBERED: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Node<K: Domain> {
    /// The number of the move that made the guess; 0 for the root.
    pub at: u64,
    pub guess: Option<(K::Cell, K::Digit)>,
    pub depth: K::Depth,
    /// The moves from the guess through its backtrack, or through the end of the run.
    pub moves: u64,
    /// How many of those moves were forced before any further guess.
    pub forced: K::Depth,
    pub failed: bool,
    pub has_children: bool,
}

impl<K: Domain> Node<K> {
    /// Whether this guess is on the board after `at` moves.
    pub fn stands_at(&self, at: u64) -> bool {
        self.at <= at && (!self.failed || at < self.at + self.moves - 1)
    }

    /// As much as is known of this guess after `at` moves. `None` if it hasn't been made by then.
    fn known_at(self, at: u64) -> Option<Self> {
        let since = at.checked_sub(self.at)?;
        let moves = self.moves.min(since.saturating_add(self.guess.is_some().into()));
        let has_children = self.has_children && since > self.forced.into();
        Some(Self { moves, has_children, failed: !self.stands_at(at), ..self })
    }
}

/// A node and its row in a drawing of the tree. Its column is its depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct PlacedNode<K: Domain> {
    pub node: Node<K>,
    pub row: i32,
    /// The index of its parent in the layout; the root's is its own.
    pub parent: usize,
    pub is_open: bool,
}

/// Caches the children that were worked out lately. Use it with one finished timeline only.
pub struct Tree<K: Domain> {
    /// The children of each parent, sorted by the number of the parent's move.
    children: Vec<(u64, Vec<Node<K>>)>,
    /// Outlines and layouts give away nothing that happens after this move.
    pub until: u64,
}

impl<K: Domain> Default for Tree<K> {
    fn default() -> Self {
        Self { children: Vec::new(), until: u64::MAX }
    }
}

impl<K: Domain> Tree<K> {
    pub fn root(timeline: &Timeline<K>) -> Node<K> {
        let (forced, has_children) = follow_forced(timeline, &mut timeline.search_at(0));
        let (depth, moves) = (K::Depth::default(), timeline.len());
        Node { at: 0, guess: None, depth, moves, forced, failed: false, has_children }
    }

    pub fn children(&mut self, timeline: &Timeline<K>, parent: &Node<K>) -> &[Node<K>] {
        if self.children.len() > MOST_REMEMBERED {
            self.children.clear();
        }
        let place = self.children.partition_point(|(at, _)| *at < parent.at);
        if self.children.get(place).is_none_or(|(at, _)| *at != parent.at) {
            self.children.insert(place, (parent.at, work_out_children(timeline, parent)));
        }
        &self.children[place].1
    }

    fn known_root(&self, timeline: &Timeline<K>) -> Node<K> {
        let root = Self::root(timeline);
        root.known_at(self.until).unwrap_or(root)
    }

    fn known_children(&mut self, timeline: &Timeline<K>, parent: &Node<K>) -> Vec<Node<K>> {
        let until = self.until;
        self.children(timeline, parent).iter().filter_map(|child| child.known_at(until)).collect()
    }

    /// A sample of the whole tree, in the order of the moves. It has the path to the end of the
    /// run, and then the costliest failures for as long as `has_room` accepts the number of nodes.
    pub fn outline(
        &mut self,
        timeline: &Timeline<K>,
        mut has_room: impl FnMut(usize) -> bool,
    ) -> Vec<Node<K>> {
        let urgency = |node: &Node<K>, index| (!node.failed, node.moves, index);
        let mut nodes = vec![self.known_root(timeline)];
        let mut unopened = BinaryHeap::from([urgency(&nodes[0], 0)]);
        while let Some((.., index)) = unopened.pop() {
            let parent = nodes[index];
            if parent.failed && !has_room(nodes.len()) {
                break;
            }
            for child in self.known_children(timeline, &parent) {
                unopened.extend(child.has_children.then(|| urgency(&child, nodes.len())));
                nodes.push(child);
            }
        }
        nodes.sort_unstable_by_key(|node| node.at);
        nodes
    }

    /// The nodes to draw after `at` moves, column by column and each column from the top.
    ///
    /// A failed guess is folded, unless it is on the board then or is among `opened`. Children are
    /// centred on their parent, and pushed down where others are in the way.
    pub fn layout(
        &mut self,
        timeline: &Timeline<K>,
        at: u64,
        opened: &[u64],
    ) -> Vec<PlacedNode<K>> {
        let place = |node: Node<K>, row, parent| {
            let unfolded = !node.failed || node.stands_at(at) || opened.contains(&node.at);
            PlacedNode { node, row, parent, is_open: node.has_children && unfolded }
        };
        let mut layout = vec![place(self.known_root(timeline), 0, 0)];
        let mut index = 0;
        while let Some(&parent) = layout.get(index) {
            if parent.is_open {
                let children = self.known_children(timeline, &parent.node);
                let above = layout.last().filter(|last| last.node.depth > parent.node.depth);
                let centred = parent.row - children.len() as i32 / 2;
                let first_row = above.map_or(centred, |above| centred.max(above.row + 1));
                layout
                    .extend(children.iter().zip(first_row..).map(|(&c, row)| place(c, row, index)));
            }
            index += 1;
        }
        layout
    }
}

fn work_out_children<K: Domain>(timeline: &Timeline<K>, parent: &Node<K>) -> Vec<Node<K>> {
    let mut search = timeline.search_at(parent.at + parent.forced.into());
    let mut children = Vec::new();
    while search.counts().moves() < timeline.len()
        && let Some(made) = search.next().filter(|made| made.kind() == MoveKind::Guess)
    {
        let at = search.counts().moves();
        let (forced, has_children) = follow_forced(timeline, &mut search);
        let failed = timeline.skip_past_guess(&mut search);
        let moves = if failed { search.counts().moves() } else { timeline.len() } + 1 - at;
        let guess = Some((made.cell, made.digit));
        children.push(Node { at, guess, depth: made.depth, moves, forced, failed, has_children });
        if !failed {
            break;
        }
    }
    children
}

/// Makes the forced moves that come next. Gives their number, and whether a guess follows.
fn follow_forced<K: Domain>(timeline: &Timeline<K>, search: &mut Search<K>) -> (K::Depth, bool) {
    let mut forced = K::Depth::default();
    loop {
        match search.next_kind().filter(|_| search.counts().moves() < timeline.len()) {
            Some(MoveKind::Forced) => forced += true.into(),
            other => return (forced, other == Some(MoveKind::Guess)),
        }
        search.next();
    }
}
