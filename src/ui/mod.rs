//! The Leptos pages.
//!
//! Every link is an ordinary one. The server renders a whole document, and the
//! browser hydrates its `<main>` from the [`Page`] written on that element.

mod browser;
mod components;
mod files;
#[cfg(feature = "hydrate")]
mod hydration;
mod intake;
mod link;
mod pages;
#[cfg(feature = "ssr")]
pub mod shell;
mod state;

use leptos::{either::EitherOf5, prelude::*};
use serde::{Deserialize, Serialize};

use crate::api::{Filter, Listing, StoredPuzzle};
use pages::{
    batch::BatchPage, compare::ComparePage, library::Library, play::PlayPage, solver::SolverPage,
};

/// A page that responds, with all that its first render needs.
#[derive(Clone, Serialize, Deserialize)]
pub enum Page {
    Solver(Option<StoredPuzzle>),
    Library(Filter, Listing),
    Play,
    Compare,
    Batch,
}

impl Page {
    fn view(self) -> impl IntoView {
        match self {
            Self::Solver(stored) => EitherOf5::A(view! { <SolverPage stored /> }.part()),
            Self::Play => EitherOf5::B(view! { <PlayPage /> }.part()),
            Self::Compare => EitherOf5::C(view! { <ComparePage /> }.part()),
            Self::Batch => EitherOf5::D(view! { <BatchPage /> }.part()),
            Self::Library(filter, listing) => {
                EitherOf5::E(view! { <Library filter listing /> }.part())
            }
        }
    }
}

trait Part: IntoView + 'static {
    /// Boxes a view on the server, where that keeps types small and compiling quick. In the
    /// browser a box would bring code to rebuild the view, which is only ever hydrated.
    fn part(self) -> impl IntoView {
        cfg_select! {
            feature = "ssr" => self.into_any(),
            _ => self,
        }
    }
}

impl<T: IntoView + 'static> Part for T {}

/// A part that the browser makes and hydrates in a turn of its own. It must be one element, and stay
/// for as long as the page does.
fn later<V: IntoView + 'static>(make: impl FnOnce() -> V + 'static) -> impl IntoView {
    cfg_select! {
        feature = "hydrate" => hydration::later(make),
        _ => make().into_any(),
    }
}
