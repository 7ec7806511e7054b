use ninefold::sudoku::{
    Puzzle, Random, classics,
    search::{BUDGET, Counts, Landmark, MoveKind, Node, Search, Strategy, Timeline, Tree},
};

use crate::{search::Replay, support::*};

/// Seeks to random moves, and to those around multiples of a power of two, where checkpoints fall.
#[track_caller]
fn check_seeking(puzzle: &Puzzle, strategy: Strategy, budget: u64) {
    let mut timeline = Timeline::new(puzzle, strategy, budget);
    while timeline.outcome().is_none() {
        timeline.record(7_919);
    }
    let total = timeline.counts().moves();
    let mut random = Random::new(total);
    let mut stops: Vec<u64> = (0..200).map(|_| random.bits() % (total + 1)).collect();
    let checkpoints = (0..30).map(|power| 1 << power).chain((1..40).map(|n| n * 512));
    stops.extend(checkpoints.flat_map(|at| [at - 1, at, at + 1]));
    stops.retain(|&at| at < total);
    stops.push(total);
    stops.sort_unstable();

    let mut search = Search::new(puzzle, strategy);
    let mut replay = Replay::new(**puzzle);
    let (mut last, mut writes) = (None, [0_u32; 81]);
    for at in stops {
        search.watch_to(at, |made| {
            replay.play(made);
            last = Some(made);
            writes[made.cell.index()] += u32::from(made.kind() != MoveKind::Backtrack);
        });
        let frame = timeline.frame(at);
        assert_eq!(frame.grid(puzzle), replay.grid);
        assert_eq!((frame.counts, frame.last), (search.counts(), last));
        assert_eq!(frame.rewrites, writes.map(|writes| writes.saturating_sub(1)));
    }
}

#[test]
fn seeking_equals_playing() {
    for strategy in Strategy::ALL {
        for classic in classics::ALL {
            check_seeking(&classic.clues().try_into().unwrap(), strategy, 2_200_000);
        }
        check_seeking(&puzzle(STALLER), strategy, 20_000);
    }
}

fn recorded(puzzle: &Puzzle, strategy: Strategy, budget: u64) -> Timeline {
    let mut timeline = Timeline::new(puzzle, strategy, budget);
    timeline.record(u64::MAX);
    timeline
}

fn escargot() -> Puzzle {
    classics::AI_ESCARGOT.clues().try_into().unwrap()
}

/// Opens every node, and checks that its moves are its own plus its children's.
fn add_up(timeline: &Timeline, node: &Node, totals: &mut Counts) {
    let children = Tree::default().children(timeline, node).to_vec();
    let own = u64::from(node.guess.is_some()) + u64::from(node.forced) + u64::from(node.failed);
    assert_eq!(node.moves, own + children.iter().map(|child| child.moves).sum::<u64>());
    assert_eq!(node.has_children, !children.is_empty());
    totals.forced += u64::from(node.forced);
    totals.guesses += u64::from(node.guess.is_some());
    totals.backtracks += u64::from(node.failed);
    totals.depth = totals.depth.max(node.depth);
    children.iter().for_each(|child| add_up(timeline, child, totals));
}

#[test]
fn the_trees_totals_equal_the_runs_counts() {
    let unsolvable = puzzle(&format!("128{}", &escargot().to_string()[3..]));
    for strategy in Strategy::ALL {
        for (puzzle, budget) in
            [(escargot(), BUDGET), (unsolvable, BUDGET), (puzzle(STALLER), 70_001)]
        {
            let timeline = recorded(&puzzle, strategy, budget);
            let mut totals = Counts::default();
            add_up(&timeline, &Tree::root(&timeline), &mut totals);
            assert_eq!(totals, timeline.counts());
        }
    }
}

#[test]
fn a_layout_holds_the_standing_guesses_and_no_node_covers_another() {
    let timeline = recorded(&escargot(), Strategy::BACKTRACKING, BUDGET);
    let mut tree = Tree::default();
    for at in (0..timeline.counts().moves()).step_by(397) {
        let layout = tree.layout(&timeline, at, &[1, 2]);
        let standing = layout.iter().filter(|placed| placed.node.stands_at(at));
        let guesses: Vec<_> = standing.filter_map(|placed| placed.node.guess).collect();
        let trail: Vec<_> = timeline.frame(at).trail.iter().map(|p| (p.cell, p.digit)).collect();
        assert_eq!(guesses, trail);
        assert!(layout.is_sorted_by(|a, b| (a.node.depth, a.row) < (b.node.depth, b.row)));
    }
}

#[test]
fn a_tree_that_stops_at_a_move_is_the_tree_of_a_run_that_was_stopped_there() {
    let whole = recorded(&escargot(), Strategy::MOST_CROWDED, BUDGET);
    let mut tree = Tree::default();
    let drawn = |node: &Node| (node.at, node.guess, node.moves, node.failed, node.has_children);
    for at in (0..400).chain([whole.counts().moves()]) {
        let stopped = recorded(&escargot(), Strategy::MOST_CROWDED, at);
        tree.until = at;
        let [known, expected] =
            [tree.outline(&whole, |_| true), Tree::default().outline(&stopped, |_| true)];
        assert!(known.iter().map(drawn).eq(expected.iter().map(drawn)), "{at}");
        assert!(tree.layout(&whole, at, &[]).iter().all(|placed| placed.node.at <= at));
        assert_eq!(whole.depths(50, at), stopped.depths(50, u64::MAX));
    }
}

#[test]
fn landmarks_and_depths_match_the_moves() {
    for strategy in Strategy::ALL {
        let timeline = recorded(&escargot(), strategy, BUDGET);
        let moves: Vec<_> = Search::new(&escargot(), strategy).collect();
        let is = |at: usize, kind| moves.get(at - 1).is_some_and(|made| made.kind() == kind);
        let guesses = (1..=moves.len()).filter(|&at| is(at, MoveKind::Guess));
        let dead_ends = (1..moves.len())
            .filter(|&at| is(at + 1, MoveKind::Backtrack) && !is(at, MoveKind::Backtrack));
        let lists: [Vec<usize>; 2] = [guesses.collect(), dead_ends.collect()];
        for (landmark, list) in [Landmark::Guess, Landmark::DeadEnd].into_iter().zip(lists) {
            for from in (0..=moves.len()).step_by(7) {
                let found = [true, false]
                    .map(|on| timeline.find(landmark, from as u64, on).map(|at| at as usize));
                let expected =
                    [list.iter().find(|&&at| at > from), list.iter().rfind(|&&at| at < from)];
                assert_eq!(found, expected.map(Option::<&usize>::copied));
            }
        }
        let deepest = timeline.depths(100, u64::MAX).iter().map(|depths| depths.high).max();
        assert_eq!(deepest, Some(timeline.counts().depth));
    }
}

#[test]
fn a_forced_move_has_a_witness_for_every_other_digit() {
    let clues = classics::WIKIPEDIA.clues();
    let frame = recorded(&clues.try_into().unwrap(), Strategy::MOST_CROWDED, BUDGET).frame(1);
    let mut digits: Vec<u8> =
        frame.witnesses(&clues).map(|cell| clues[cell].unwrap().get()).collect();
    digits.sort_unstable();
    assert_eq!(digits, [1, 2, 3, 4, 6, 7, 8, 9]);
}
