//! The address bar: following its link, and keeping it up to date for a reload or Back.

use leptos::{ev, prelude::*, task::spawn_local};

use crate::{
    model::{
        link::{BrokenLink, Link},
        solver::{Action, SolverState, State},
        status::Notice,
    },
    sudoku::TitledPuzzle,
    ui::{browser, store::Store},
};

pub fn keep_in_step(solver: Store<SolverState>) {
    follow(solver, Link::parse);
    drop_when_outdated(solver);
    hold_paused_move(solver);
}

pub fn follow_embedded(solver: Store<SolverState>) {
    follow(solver, |fragment| Some(Link::parse_embedded(fragment)));
}

pub fn copy_link(solver: Store<SolverState>) {
    let address = solver.peek(SolverState::link).to("/");
    browser::show_address(&address);
    spawn_local(async move {
        solver.act(Action::Notify(match browser::copy(&(browser::origin() + &address)).await {
            true => Notice::news("Link copied. It holds the puzzle itself, so nothing was sent."),
            false => Notice::problem(
                "The clipboard is closed to this page. Copy the link from the address bar.",
            ),
        }));
    });
}

/// Opens the link in the address now, and whenever it changes.
fn follow(solver: Store<SolverState>, parse: fn(&str) -> Option<Result<Link, BrokenLink>>) {
    let open = move || match parse(&browser::fragment()) {
        Some(Ok(link)) => solver.act(Action::Follow(link.into())),
        Some(Err(broken)) => solver.act(Action::Notify(broken.into())),
        None => {}
    };
    open();
    window_event_listener(ev::hashchange, move |_| open());
}

/// Once the puzzle or its title has changed, a reload must not bring the old one back.
fn drop_when_outdated(solver: Store<SolverState>) {
    let titled = solver.pick(SolverState::titled);
    let on_change = move |titled: &TitledPuzzle, _: Option<&TitledPuzzle>, _: Option<()>| {
        let link = Link::parse(&browser::fragment()).and_then(Result::ok);
        if link.is_none_or(|link| link.titled_like(Some(titled)) != *titled) {
            browser::show_address("/");
        }
    };
    Effect::watch(move || titled.get(), on_change, false);
}

/// The address holds the move at which a run was last paused, until the run is left.
fn hold_paused_move(solver: Store<SolverState>) {
    let (paused, state) =
        (solver.pick(SolverState::link_while_paused), solver.pick(SolverState::state));
    Effect::new(move |holds_a_move: Option<bool>| match (paused.get(), state.get()) {
        (Some(link), _) => {
            browser::show_address(&link.to(""));
            true
        }
        (None, State::Watching) => holds_a_move == Some(true),
        (None, _) => {
            if holds_a_move == Some(true) && !browser::fragment().is_empty() {
                browser::show_address(&solver.peek(SolverState::link).to(""));
            }
            false
        }
    });
}
