//! A laid-out tree in a scrolling window. Only the nodes in view are drawn.

use std::fmt::Write as _;

use leptos::{attr::custom::custom_attribute, ev::KeyboardEvent, html::Div, prelude::*};

use crate::{
    picture::cell_name,
    sudoku::{
        search::view::{Node, PlacedNode},
        words,
    },
};

/// In CSS pixels. `style/components/tree.css` gives a node its size.
const NODE_WIDTH: i32 = 84;
const NODE_HEIGHT: i32 = 34;
const COLUMN_STEP: i32 = 112;
const ROW_STEP: i32 = 42;
const MARGIN: i32 = 12;
/// How far beyond the window nodes are drawn, so that scrolling finds them ready.
const OVERSCAN: i32 = 140;
/// From this many moves on, a node has no room for the word "moves".
const MANY_MOVES: u64 = 10_000;

#[derive(Clone, Copy, Default, PartialEq)]
struct Area {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

/// A node as it is drawn.
#[derive(Clone, Copy, PartialEq)]
struct Drawn {
    placed: PlacedNode,
    x: i32,
    y: i32,
    /// Its place among its siblings, from 1, and their number.
    place: (usize, usize),
}

#[component]
pub fn TreeView(
    nodes: Memo<Vec<PlacedNode>>,
    /// How many rows the grid has.
    side: usize,
    /// The move that the board shows.
    at: Memo<u64>,
    /// The failed guesses that the visitor has opened.
    opened: RwSignal<Vec<u64>>,
    #[prop(into)] choose: Callback<(u64,)>,
) -> impl IntoView {
    let window = NodeRef::<Div>::new();
    let in_view = RwSignal::new(Area::default());
    let measure = move || {
        if let Some(window) = window.get_untracked() {
            let (left, top) = (window.scroll_left(), window.scroll_top());
            let (right, bottom) = (left + window.client_width(), top + window.client_height());
            in_view.set(Area { left, top, right, bottom });
        }
    };
    let drawn = Memo::new(move |_| draw(&nodes.read()));
    let current = Memo::new(move |_| {
        drawn.read().iter().rfind(|drawn| drawn.placed.node.stands_at(at.get())).copied()
    });
    let visible = Memo::new(move |_| {
        let (area, current) = (in_view.get(), current.get());
        let wanted = |drawn: &&Drawn| area.is_near(drawn.x, drawn.y) || Some(**drawn) == current;
        drawn.read().iter().filter(wanted).copied().collect::<Vec<_>>()
    });

    let resizing = window_event_listener(leptos::ev::resize, move |_| measure());
    on_cleanup(move || resizing.remove());
    // Follows the current node, but not when it only moves aside for one that was opened.
    Effect::new(move |followed: Option<Option<u64>>| {
        let (window, current) = (window.get()?, current.get()?);
        let id = current.placed.node.at;
        if followed.flatten() != Some(id) {
            request_animation_frame(move || {
                reveal(&window, current);
                if window.is_connected() {
                    measure();
                }
            });
        }
        Some(id)
    });

    let set_open = move |node: u64, open: bool| {
        let mut opened = opened.write();
        opened.retain(|&other| other != node);
        opened.extend(open.then_some(node));
    };
    let steer = move |event: KeyboardEvent| {
        let Some(Drawn { placed, .. }) = current.get() else { return };
        match event.key().as_str() {
            "+" => set_open(placed.node.at, true),
            "-" => set_open(placed.node.at, false),
            key => match destination(&nodes.read(), &placed, key) {
                Some(node) => choose.run((node.at,)),
                None => return,
            },
        }
        event.prevent_default();
    };
    let extent =
        move |of: fn(&Drawn) -> i32| drawn.read().iter().map(of).max().unwrap_or(0) + MARGIN;
    let node = move |drawn: Drawn| {
        let PlacedNode { node, is_open, .. } = drawn.placed;
        let stands = move || node.stands_at(at.get());
        let is_current = move || current.get().is_some_and(|current| current.placed.node == node);
        let foldable = move || node.has_children && node.failed && !stands();
        let name = node.guess.map_or("Clues".into(), |(cell, digit)| {
            format!("{} = {digit}", cell_name(cell.into(), side))
        });
        let moves = if node.moves < MANY_MOVES {
            words::count(node.moves, "move")
        } else {
            words::number(node.moves)
        };
        let fate = if node.failed { ", failed" } else { "" };
        view! {
            <div
                role="treeitem"
                id=format!("node-{}", node.at)
                aria-label=format!("{name}, {}{fate}", words::count(node.moves, "move"))
                {..custom_attribute("aria-level", node.depth + 1)}
                aria-posinset=drawn.place.0
                aria-setsize=drawn.place.1
                aria-expanded=node.has_children.then_some(if is_open { "true" } else { "false" })
                aria-selected=move || if is_current() { "true" } else { "false" }
                class:failed=node.failed
                class:standing=stands
                style:translate=format!("{}px {}px", drawn.x, drawn.y)
                on:click=move |_| choose.run((node.at,))
            >
                <b>{name.clone()}</b>
                <span>{moves}</span>
                <i
                    hidden=move || !foldable()
                    title=if is_open { "Fold" } else { "Open" }
                    on:click=move |event| {
                        event.stop_propagation();
                        set_open(node.at, !is_open);
                    }
                >
                    {if is_open { "−" } else { "+" }}
                </i>
            </div>
        }
        .into_any()
    };
    let edges = move |keep: fn(&Node, u64) -> bool| {
        edges(&drawn.read(), in_view.get(), |node| keep(node, at.get()))
    };
    view! {
        <div
            class="tree"
            role="tree"
            tabindex="0"
            aria-label="Guesses"
            aria-activedescendant=move || current.get().map(|drawn| format!("node-{}", drawn.placed.node.at))
            node_ref=window
            on:scroll=move |_| measure()
            on:keydown=steer
        >
            <svg
                aria-hidden="true"
                width=move || extent(|drawn| drawn.x + NODE_WIDTH + MARGIN)
                height=move || extent(|drawn| drawn.y + NODE_HEIGHT)
            >
                <path class="failed" d=move || edges(|node, _| node.failed) />
                <path d=move || edges(|node, _| !node.failed) />
                <path class="standing" d=move || edges(Node::stands_at) />
            </svg>
            <For
                each=move || visible.get()
                key=|Drawn { placed, y, .. }| (placed.node.at, placed.node.moves, *y, placed.is_open)
                children=node
            />
        </div>
    }
    .into_any()
}

impl Area {
    fn is_near(self, x: i32, y: i32) -> bool {
        (self.left - OVERSCAN..self.right + OVERSCAN).contains(&x)
            && (self.top - OVERSCAN..self.bottom + OVERSCAN).contains(&y)
    }
}

fn draw(nodes: &[PlacedNode]) -> Vec<Drawn> {
    let top_row = nodes.iter().map(|placed| placed.row).min().unwrap_or(0);
    let families = nodes.chunk_by(|a, b| (a.parent, a.node.depth) == (b.parent, b.node.depth));
    let drawn = families.flat_map(|family| {
        family.iter().zip(1..).map(|(&placed, place)| Drawn {
            placed,
            x: MARGIN + i32::from(placed.node.depth) * COLUMN_STEP,
            y: MARGIN + (placed.row - top_row) * ROW_STEP,
            place: (place, family.len()),
        })
    });
    drawn.collect()
}

/// The path of the curves that lead to the nodes to `keep`, where either end is in view.
fn edges(drawn: &[Drawn], in_view: Area, keep: impl Fn(&Node) -> bool) -> String {
    let mut path = String::new();
    for child in drawn.iter().skip(1).filter(|child| keep(&child.placed.node)) {
        let parent = drawn[child.placed.parent];
        if in_view.is_near(child.x, child.y) || in_view.is_near(parent.x, parent.y) {
            let (x, y) = (parent.x + NODE_WIDTH, parent.y + NODE_HEIGHT / 2);
            let (across, down) = (child.x - x, child.y - parent.y);
            _ = write!(path, "M{x} {y}c{0} 0 {0} {down} {across} {down}", across / 2);
        }
    }
    path
}

/// Where a key leads. Up and down keep to one depth, and at an edge the choice stays.
fn destination(nodes: &[PlacedNode], from: &PlacedNode, key: &str) -> Option<Node> {
    let index = nodes.iter().position(|placed| placed.node == from.node)?;
    let beside =
        |index| nodes.get(index).filter(|other: &&PlacedNode| other.node.depth == from.node.depth);
    let to = match key {
        "ArrowLeft" => nodes.get(from.parent),
        "ArrowRight" => nodes.iter().skip(1).find(|placed| placed.parent == index),
        "ArrowUp" => beside(index.wrapping_sub(1)),
        "ArrowDown" => beside(index + 1),
        "Enter" => None,
        _ => return None,
    };
    Some(to.unwrap_or(from).node)
}

/// Centres a node in the window, along each axis on which it is near an edge or beyond it.
fn reveal(window: &web_sys::Element, node: Drawn) {
    let centred = |scroll: i32, room: i32, start: i32, size: i32| {
        let is_clear = start >= scroll && start + 2 * size <= scroll + room;
        if is_clear { scroll } else { start + size / 2 - room / 2 }
    };
    window.set_scroll_left(centred(
        window.scroll_left(),
        window.client_width(),
        node.x,
        COLUMN_STEP,
    ));
    window.set_scroll_top(centred(window.scroll_top(), window.client_height(), node.y, ROW_STEP));
}
