//! `/about`. It isn't interactive, so none of it is in the wasm.

use leptos::prelude::*;

use crate::{
    model::{
        link::Link,
        playback::scenes::{self, Aids},
    },
    picture::{Mark, Picture, legend},
    sudoku::{
        Cell, Puzzle, classics,
        search::{BUDGET, Landmark, Search, Strategy, Timeline},
        words,
    },
    ui::components::{board::Drawing, legend::Legend},
};

#[component]
pub fn About() -> impl IntoView {
    view! {
        <article class="prose">
            <h1>"About Ninefold"</h1>
            <p class="lead">
                "Ninefold solves any Sudoku in your browser, and shows how: what it could work out,
                where it had to guess, and which guesses it took back. It takes killers, jigsaws and
                other variants, at sizes from 4×4 to 25×25, and reads a puzzle from a photo."
            </p>
            {using().into_any()}
            {rules().into_any()}
            {searching().into_any()}
            {strategies().into_any()}
            {terms().into_any()}
            {questions().into_any()}
        </article>
    }
}

fn using() -> impl IntoView {
    view! {
        <h2>"How to use it"</h2>
        <ol>
            <li>
                <b>"Get a puzzle."</b> " Press Load, pick one from the " <a href="/puzzles">"library"</a>
                ", photograph one, paste one, or type it in. A digit fills a cell and moves on, space or 0 skips,
                the arrows move, Backspace clears, and Ctrl+Z undoes."
            </li>
            <li>
                <b>"Read the verdict."</b>
                " As you type, the status says whether there is one solution, several or none."
            </li>
            <li>
                <b>"Press Solve"</b> " to watch the search, which you can pause, step through and
                speed up. Drag the timeline to any move, or choose a guess in the tree. Show answer fills the grid at once."
            </li>
            <li>
                <b>"Stuck?"</b> " Choose Like a person to see it solved by "
                <a href="/techniques">"named techniques"</a> ", or go to " <a href="/play">"Play"</a>
                " to enter your own progress and get one hint at a time. If the puzzle has no
                solution or several, the page names the clues that may be mistyped."
            </li>
            <li>
                <b>"Keep it."</b> " Copy link, under More, gives an address that holds the puzzle. Save keeps it in
                the library under Mine, unlisted. You can then send its link, or publish it for everyone."
            </li>
        </ol>
    }
}

fn rules() -> impl IntoView {
    let mut picture = Picture::of_clues(&classics::WIKIPEDIA.clues());
    if let Some(centre) = Cell::at(4, 4) {
        picture.mark(centre.peers(), Mark::Cause);
    }
    view! {
        <h2>"The rules"</h2>
        <div class="beside">
            <div>
                <p>
                    "Fill the grid so that every row, every column and every 3×3 box holds each of
                    the digits 1 to 9 once. The digits given at the start are the " <i>"clues"</i>
                    ". A proper puzzle can be finished in exactly one way."
                </p>
                <p>
                    "Cells are named by row and column, so r5c5 is the centre. The 20 cells that
                    share its row, column or box are its " <i>"peers"</i> ", and its "
                    <i>"candidates"</i> " are the digits that no peer holds."
                </p>
            </div>
            {figure(picture, "The peers of r5c5 hold every digit but 5, so it can only be 5.".into())}
        </div>
    }
}

fn searching() -> impl IntoView {
    let puzzle = example();
    let mut timeline = Timeline::new(&puzzle, Strategy::default(), BUDGET);
    timeline.record(BUDGET);
    let stuck = timeline.find(Landmark::DeadEnd, 0, true).unwrap_or_default();
    let scene = |at| {
        let frame = timeline.frame(at).moment(&puzzle);
        let picture = scenes::of_moment(Picture::of_clues(&puzzle), &frame, Aids::default());
        figure(picture, format!("Move {at}. {}", frame.sentence))
    };
    view! {
        <h2>"How the search works"</h2>
        <p>
            "It is a depth-first search with three kinds of move. A cell that can hold only one
            digit is " <b>"forced"</b> ". When nothing is forced, the search picks a cell and "
            <b>"guesses"</b> " its lowest candidate. If that leads to a dead end, it "
            <b>"backtracks"</b> ": it takes back the latest guess, with all that followed from it,
            and tries the next candidate. The small number beside a guess is its depth: how many
            guesses are standing."
        </p>
        <Legend symbols=legend::SEARCH.to_vec() />
        <div class="scenes">{[1, stuck, stuck + 1].map(scene)}</div>
    }
}

fn strategies() -> impl IntoView {
    let puzzle = example();
    let descriptions = [
        "Guesses at the first empty cell, in reading order, and never looks ahead. It notices a \
        mistake only on reaching the cell that the mistake spoils.",
        "Fills every cell that has one candidate, and gives up on a guess as soon as any cell has \
        none. It guesses at the cell with the fewest candidates.",
        "The default. It fills forced cells in the same way, but guesses where the row, column and \
        box are fullest, so that a wrong guess soon hits something.",
        "Also asks where each digit can go in each row, column and box. One place is a forced move, \
        and no place is a dead end. It guesses at the cell with the fewest candidates, and of those \
        the most crowded.",
    ];
    let entry = |(strategy, how): (Strategy, &'static str)| {
        let mut search = Search::new(&puzzle, strategy);
        search.run_to(BUDGET);
        let moves = words::count(search.counts().moves(), "move");
        view! { <dt>{strategy.label()} <span>{moves}</span></dt> <dd>{how} " " <i>"In a textbook: " {strategy.cell_order.textbook_name()} "."</i></dd> }
    };
    view! {
        <h2>"Why the choice of cell matters"</h2>
        <p>
            "Every guess multiplies the work that may follow. A guess among two digits beats one
            among six, and a wrong guess that fails at once beats one that fails thirty cells later.
            The four strategies reach the same answer, but here is what each spends on "
            <a href=Link::from(*puzzle).to("/compare")>"the puzzle above"</a> "."
        </p>
        <dl class="strategies">{Strategy::ALL.into_iter().zip(descriptions).map(entry).collect_view()}</dl>
        <p>
            "No choice of cell is best on every puzzle. The gap is huge on "
            <a href="/compare">
                "one built to defeat plain backtracking"
            </a> ", whose empty first row turns out to be 987654321, the last thing that it tries."
        </p>
    }
}

fn terms() -> impl IntoView {
    const TERMS: [(&str, &str); 5] = [
        (
            "Constraint",
            "A rule that ties variables together. Here each cell is a variable, its candidates are its domain, \
            and each row, column and box is a constraint that its digits all differ.",
        ),
        (
            "Forward checking",
            "After each digit, striking it from its peers' candidates, and giving up at once if a cell has none left.",
        ),
        (
            "Propagation",
            "Following the consequences further: a cell with one candidate is filled, which strikes out more, and so on.",
        ),
        (
            "Minimum remaining values",
            "Guessing at the cell with the fewest candidates, so that the tree branches least. It is often shortened to MRV.",
        ),
        (
            "Degree",
            "How many empty cells a cell constrains. Textbooks break ties by the highest degree. Our crowded strategies \
            do the opposite, and count a cell once for each row, column or box that it shares.",
        ),
    ];
    view! {
        <h2>"In a textbook's words"</h2>
        <p>"Sudoku is a constraint satisfaction problem, and these are the usual names for what you see."</p>
        <dl class="strategies">{TERMS.map(|(term, meaning)| view! { <dt>{term}</dt> <dd>{meaning}</dd> })}</dl>
        <p>
            "During a run, tick Pseudo-code to follow it line by line. The More menu can present it, embed it and
            save pictures of it, and " <a href="/batch">"Batch"</a> " runs the strategies over a whole file."
        </p>
    }
}

fn questions() -> impl IntoView {
    view! {
        <h2>"Questions"</h2>
        <h3>"Why does my puzzle have no solution?"</h3>
        <p>
            "Nearly always, a clue was mistyped or put in the wrong cell. It needn't clash with
            another clue to spoil the puzzle: the contradiction may be many moves away. The solver
            marks the likeliest cells and offers the edits that would mend it. Enter only the printed
            clues there: your own digits belong on the Play page."
        </p>
        <h3>"Is my puzzle sent anywhere?"</h3>
        <p>
            "Only if you press Save. Solving and reading photos happen on your device, and a copied
            link keeps the puzzle after the #, a part of the address that browsers don't send. Saving
            sets one cookie, so that this browser alone can see and change what it saved. Others see a
            saved puzzle only if you give them its link, or publish it."
        </p>
        <h3>"Is it always instant?"</h3>
        <p>
            "The verdict and Show answer are, because they come from a separate solver that is built
            for speed. A search that you watch can need millions of moves and take seconds. It can be
            cancelled, and after " {BUDGET / 1_000_000} " million moves it stops and gives the answer."
        </p>
        <h3>"Why 17 clues?"</h3>
        <p>
            "In 2012, McGuire, Tugemann and Civario showed by an exhaustive computer search that no
            puzzle with 16 clues or fewer has just one solution. Seventeen can be enough, but they
            must be very well chosen: most grids with 17 clues still have many solutions."
        </p>
    }
}

/// AI Escargot, on which every strategy has to guess, and none takes long.
fn example() -> Puzzle {
    classics::AI_ESCARGOT.clues().try_into().expect("no classic has a clash")
}

fn figure(picture: Picture, caption: String) -> AnyView {
    view! {
        <figure>
            <Drawing picture=picture.numbered() />
            <figcaption>{caption}</figcaption>
        </figure>
    }
    .into_any()
}
