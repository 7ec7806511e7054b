//! The shelves, the address of each page of them, and what to say of one.

use crate::{
    api::{Filter, Listing},
    sudoku::{logic::Level, words},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    All,
    Famous,
    At(Level),
    Visitors,
    Mine,
}

impl Shelf {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::All, Self::Famous]
            .into_iter()
            .chain(Level::ALL.map(Self::At))
            .chain([Self::Visitors, Self::Mine])
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::All => "All",
            Self::Famous => "Famous",
            Self::Visitors => "From visitors",
            Self::At(level) => level.label(),
            Self::Mine => "Mine",
        }
    }

    /// The filter for this shelf's first page. It keeps the search, the kind and any chosen order.
    pub fn filter(self, from: &Filter) -> Filter {
        Filter {
            sort: if from.sort == from.usual_sort() { String::new() } else { from.sort.clone() },
            visitors: self == Self::Visitors,
            level: if let Self::At(level) = self { level.to_string() } else { String::new() },
            mine: self == Self::Mine,
            classics: self == Self::Famous,
            after: String::new(),
            ..from.clone()
        }
        .for_the_page()
    }

    /// An address can ask for what is on several shelves at once.
    pub fn is_in(self, filter: &Filter) -> bool {
        match self {
            Self::All => {
                !filter.mine && !filter.classics && !filter.visitors && filter.level.is_empty()
            }
            Self::Famous => filter.classics,
            Self::Visitors => filter.visitors,
            Self::At(level) => filter.level == level.to_string(),
            Self::Mine => filter.mine,
        }
    }
}

/// The fields that choose the shelf, where they aren't empty.
pub fn shelf_fields(filter: &Filter) -> Vec<(&'static str, String)> {
    let flag = |is_set: bool| if is_set { "true".into() } else { String::new() };
    let fields = [
        ("level", filter.level.clone()),
        ("mine", flag(filter.mine)),
        ("classics", flag(filter.classics)),
        ("visitors", flag(filter.visitors)),
    ];
    fields.into_iter().filter(|(_, value)| !value.is_empty()).collect()
}

pub fn address(filter: &Filter) -> String {
    let others = [("q", &filter.q), ("after", &filter.after)];
    let kind = (filter.kind != Filter::EVERY_KIND).then_some(("kind", &filter.kind));
    let sort = (filter.sort != filter.usual_sort()).then_some(("sort", &filter.sort));
    let query = form_urlencoded::Serializer::new(String::new())
        .extend_pairs(shelf_fields(filter))
        .extend_pairs(kind.into_iter().chain(sort))
        .extend_pairs(others.into_iter().filter(|(_, value)| !value.is_empty()))
        .finish();
    if query.is_empty() { "/puzzles".into() } else { format!("/puzzles?{query}") }
}

pub fn summary(filter: &Filter, listing: &Listing) -> String {
    let Listing { total, before, .. } = *listing;
    let (all, search) = (words::count(total as u64, "puzzle"), filter.q.trim());
    let chosen = Shelf::all().filter(|shelf| shelf.is_in(filter)).map(Shelf::label);
    let (shelves, is_all) = (words::list(chosen, "and"), Shelf::All.is_in(filter));
    match listing.puzzles.len() {
        0 if total > 0 => format!("This page is past the last of {all}."),
        0 if filter.kind != Filter::EVERY_KIND => {
            format!(
                "Nothing under {shelves} is of this kind{}. Try Every kind.",
                if search.is_empty() { "" } else { " and matches" }
            )
        }
        0 if !search.is_empty() && is_all => {
            format!("Nothing in the library matches “{search}”. Any that you keep unlisted are under Mine.")
        }
        0 if !search.is_empty() => format!("Nothing under {shelves} has “{search}”. Try All."),
        0 if filter.mine => {
            "Nothing here is yours yet. Save a puzzle in the solver, or bring yours with Other devices.".into()
        }
        0 if is_all => "There is no puzzle here. Enter one in the solver and press Save.".into(),
        0 => format!("There is no puzzle under {shelves}. Try All."),
        shown if shown == total => format!("{all}."),
        shown => {
            let [first, last] =
                [before + 1, before + shown].map(|place| words::number(place as u64));
            format!("{first} to {last} of {all}.")
        }
    }
}
