//! `/techniques`, and an entry for each. They don't respond to anything, so none of it is in the wasm.

use leptos::prelude::*;

use crate::{
    model::{legend, link::Link, scenes},
    sudoku::{
        Grid,
        logic::{Position, Step, Technique},
        picture::{Kind, Picture},
    },
    ui::components::{board::Drawing, legend::Legend, step::path},
};

#[derive(Clone)]
pub struct Example {
    pub clues: Grid,
    pub position: Position,
    pub step: Step,
}

#[component]
pub fn Index() -> impl IntoView {
    let entry = |&technique: &Technique| {
        let (ratings, text) = describe(technique);
        view! { <dt><a href=path(technique)>{technique.name()}</a> " " <small>{ratings}</small></dt><dd>{text}</dd> }
    };
    view! {
        <article class="prose">
            <h1>"Techniques"</h1>
            <p class="lead">
                "The solver's " <i>"Like a person"</i> " choice tries these in order, and takes the first that finds a step. A
                puzzle's rating is its hardest step, on the Sukaku Explainer scale."
            </p>
            <p>
                "Below 2.0 is easy, below 3.0 medium, below 5.0 hard and below 7.0 expert; the rest
                is extreme. A " <i>"unit"</i> " is a row, a column or a box, and two cells "
                <i>"see"</i> " each other if they share one. Each name leads to an example."
            </p>
            <dl class="techniques">{Technique::ALL.iter().map(entry).collect_view()}</dl>
        </article>
    }
}

#[component]
pub fn Entry(example: Example) -> impl IntoView {
    let Example { clues, position, step } = example;
    let (ratings, text) = describe(step.technique);
    let mut picture = Picture::of_clues(&clues).numbered();
    picture.fill(position.grid(), Kind::Forced);
    scenes::show_step(&mut picture, &position, &step, true);
    let symbols = legend::covering(&picture, &[]);
    let name = step.technique.name();
    view! {
        <article class="prose">
            <h1>{name}</h1>
            <p class="lead">{text}</p>
            <p>"It rates " {ratings} " on the Sukaku Explainer scale."</p>
            <h2>"An example"</h2>
            <p>{step.text}</p>
            <figure class="example">
                <Drawing picture />
                <figcaption><Legend symbols /></figcaption>
            </figure>
            <p>
                <a href=Link::from(clues).to("/play")>"Play this puzzle"</a> ", or see "
                <a href="/techniques">"all the techniques"</a> "."
            </p>
        </article>
    }
}

/// Its ratings, and what it is.
fn describe(technique: Technique) -> (&'static str, &'static str) {
    use Technique::*;
    match technique {
        LastCell => ("1.0", "A unit with one empty cell takes its missing digit there."),
        HiddenSingle => {
            ("1.2 or 1.5", "A digit has only one place left in a box, a row or a column.")
        }
        DirectPointing => {
            ("1.7", "Pointing that at once leaves the digit one place in another box.")
        }
        DirectClaiming => {
            ("1.9", "Claiming that at once leaves the digit one place in another line.")
        }
        DirectHiddenPair => (
            "2.0",
            "A hidden pair fills two cells, which leaves a third digit one place in the unit.",
        ),
        NakedSingle => ("2.3", "A cell has only one candidate left."),
        DirectHiddenTriple => (
            "2.5",
            "A hidden triple fills three cells, which leaves a fourth digit one place in the unit.",
        ),
        Pointing => (
            "2.6",
            "A digit's places in a box all lie on one line, so it leaves the rest of that line.",
        ),
        Claiming => (
            "2.8",
            "A digit's places on a line all lie in one box, so it leaves the rest of that box.",
        ),
        NakedPair => (
            "3.0",
            "Two cells of a unit have the same two candidates, which leave its other cells.",
        ),
        XWing => (
            "3.2",
            "In two rows a digit fits only in the same two columns, so it leaves the rest of those columns. Rows and columns may change roles.",
        ),
        HiddenPair => (
            "3.4",
            "Two digits fit only in the same two cells of a unit, which lose their other candidates.",
        ),
        NakedTriple => (
            "3.6",
            "Three cells of a unit have three candidates between them, which leave its other cells.",
        ),
        Swordfish => ("3.8", "An X-Wing with three rows and three columns."),
        HiddenTriple => (
            "4.0",
            "Three digits fit only in three cells of a unit, which lose their other candidates.",
        ),
        Skyscraper => (
            "4.0",
            "A digit has two places in each of two parallel lines, and one of each are in line. One of the other two is the digit, so it leaves the cells that see both.",
        ),
        Kite => ("4.1", "A Skyscraper made of a row and a column, whose near ends share a box."),
        TurbotCrane => ("4.2", "A Skyscraper in which a box takes the place of a line."),
        GroupedLinks => (
            "4.3",
            "A Skyscraper, Kite or Crane in which an end is two or three cells in a line within one box. The Empty Rectangle is one.",
        ),
        XyWing => (
            "4.2",
            "A cell holds x or y, and sees one with x or z and one with y or z. One of those two is z, so z leaves the cells that see both.",
        ),
        XyzWing => (
            "4.4",
            "An XY-Wing whose middle cell can also be z, so z leaves only the cells that see all three.",
        ),
        UniqueRectangle => (
            "4.5 to 4.8",
            "Four cells in two rows, two columns and two boxes can't hold just two digits, which could swap and make a second solution. So one of their other candidates is true.",
        ),
        UniqueLoop => ("4.6 to 5.3", "A unique rectangle that runs through six or more cells."),
        NakedQuad => (
            "5.0",
            "Four cells of a unit have four candidates between them, which leave its other cells.",
        ),
        Jellyfish => ("5.2", "An X-Wing with four rows and four columns."),
        HiddenQuad => (
            "5.4",
            "Four digits fit only in four cells of a unit, which lose their other candidates.",
        ),
        ThreeLinks => (
            "5.4 to 5.7",
            "Three units with two places each for a digit, joined end to end. The digit leaves the cells that see both free ends.",
        ),
        WxyzWing => (
            "5.5 or 5.6",
            "Three cells of a unit share four candidates, and a fourth cell has two of them. Whichever it takes, one digit is somewhere among the four, and leaves the cells that see all its places.",
        ),
        Bug => (
            "5.6 to 6.1",
            "The bivalue universal grave: if every empty cell had two candidates, each twice in every unit, there couldn't be just one solution. So one of the few extra candidates is true.",
        ),
        VwxyzWing => ("6.2 to 6.4", "A WXYZ-Wing with five cells and five digits."),
        AlignedPair => (
            "6.2",
            "List the ways to fill two cells, and drop those that would empty a cell that sees both. A candidate in none of the rest is false.",
        ),
        Cycle => (
            "6.5 or more",
            "A loop of candidates that are true and false in turn, one way round or the other. Whatever is ruled out both ways is false.",
        ),
        XChain => (
            "6.6 or more",
            "Put a digit in a cell, and follow where that digit is forced next, until it rules out the first cell.",
        ),
        Chain => ("7.0 or more", "An X-Chain that may change digits, through a cell's candidates."),
        AlignedTriplet => ("7.5", "Aligned pair exclusion with three cells."),
        Nishio => (
            "7.5 or more",
            "Try a digit in a cell, and follow all that this means for that digit alone, until it contradicts itself.",
        ),
        CellForcing => (
            "8.0 or more",
            "Follow a chain from each candidate of a cell. Whatever they all lead to is true.",
        ),
        UnitForcing => (
            "8.0 or more",
            "Follow a chain from each place for a digit in a unit. Whatever they all lead to is true.",
        ),
        Dynamic => (
            "8.5 or more",
            "Forcing chains in which several earlier consequences may combine to give the next.",
        ),
        DynamicPatterns => (
            "9.0 or more",
            "Dynamic forcing chains that also use pointing, claiming, pairs and X-Wings on the way.",
        ),
        Trial => (
            "9.5 or more",
            "When nothing else finds a step, a search settles one cell. The rating is then only a lower bound.",
        ),
    }
}
