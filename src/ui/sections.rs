//! The list of the site's pages. The routes, the menu, the titles and what is kept for offline use
//! all come from it.

/// When the service worker fetches a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    /// With the code. A release is used offline only once it has all of these.
    First,
    /// Afterwards, one at a time.
    Later,
    /// It needs the server.
    Never,
}

/// A row of the list.
pub struct Listed {
    pub path: &'static str,
    pub title: &'static str,
    /// Its name in the menu, if it is there.
    pub menu: Option<&'static str>,
    pub keep: Keep,
}

macro_rules! sections {
    ($($name:ident: $path:literal, $title:literal, $menu:expr, $keep:ident;)*) => {
        /// A page with an address of its own, and any pages under it.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Section {
            $($name,)*
        }

        impl Section {
            /// In the menu's order.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn listed(self) -> Listed {
                match self {
                    $(Self::$name => {
                        Listed { path: $path, title: $title, menu: $menu, keep: Keep::$keep }
                    })*
                }
            }
        }
    };
}

sections! {
    Solver:     "/",           "Sudoku solver",              Some("Solver"),     First;
    Play:       "/play",       "Play, with hints",           Some("Play"),       First;
    Compare:    "/compare",    "Compare strategies",         Some("Compare"),    First;
    Batch:      "/batch",      "Check a file of puzzles",    Some("Batch and print"), First;
    Library:    "/puzzles",    "Library",                    Some("Library"),    Never;
    Techniques: "/techniques", "Techniques",                 Some("Techniques"), Later;
    About:      "/about",      "About",                      Some("About"),      Later;
    Booklet:    "/print",      "Print a booklet",            None,               First;
    Embed:      "/embed",      "A Sudoku being solved",      None,               Later;
    Offline:    "/offline",    "This page needs the server", None,               First;
}

impl Section {
    /// What a search engine or a chat says of it.
    pub fn description(self) -> &'static str {
        match self {
            Self::Solver => {
                "Solve any Sudoku in your browser and watch the search work: forced cells, guesses and backtracks."
            }
            Self::Play => {
                "Solve a Sudoku by hand, and get one hint at a time from where you are stuck."
            }
            Self::Compare => {
                "Race search strategies side by side on one Sudoku, and compare their moves."
            }
            Self::Batch => {
                "Check a file of Sudokus on your own device: verdicts, ratings and disguised copies."
            }
            Self::Library => {
                "Rated Sudokus to solve and play: classics, killers, jigsaws and other sizes."
            }
            Self::Techniques => {
                "Every technique that a person uses to solve a Sudoku, each with a worked example."
            }
            Self::About => {
                "How Ninefold solves classic, killer and jigsaw Sudokus, and reads them from photos."
            }
            Self::Booklet => {
                "Print a booklet of Sudokus of any kind and level, with the answers at the back."
            }
            Self::Embed => "A Sudoku being solved move by move, for slides and course pages.",
            Self::Offline => "What Ninefold can and can't do without a connection.",
        }
    }

    /// Whether someone would come to it from a search.
    pub fn is_for_readers(self) -> bool {
        !matches!(self, Self::Embed | Self::Offline)
    }

    /// The entry of the menu that it is under.
    pub fn in_menu(self) -> Self {
        if self == Self::Booklet { Self::Batch } else { self }
    }

    /// The path of a page under this one.
    pub fn path_to(self, segment: &str) -> String {
        format!("{}/{segment}", self.listed().path)
    }
}
