//! An example of each technique, found once in the built-in puzzles.

use tokio::{sync::OnceCell, task::spawn_blocking};

use crate::{
    library::seed::{self, Generated},
    sudoku::{
        AnyPuzzle, PuzzleKind,
        logic::{
            Family, Solver, Step, Technique,
            proof::{Proof, Rule},
        },
        practice::{self, Drill},
    },
    ui::shell::Example,
};

/// The fewest statements in a chain that is worth showing.
const SHORTEST_CHAIN: usize = 6;

pub async fn of(technique: Technique) -> Option<Example> {
    static FOUND: [OnceCell<Option<Example>>; Technique::ALL.len()] =
        [const { OnceCell::const_new() }; _];
    // Search in a task of its own, so that the work isn't lost if the visitor leaves.
    let search = FOUND[technique as usize]
        .get_or_init(move || async move { spawn_blocking(move || find(technique)).await.ok()? });
    tokio::spawn(search).await.ok()?.clone()
}

pub async fn all() -> Vec<Example> {
    let mut examples = Vec::new();
    for &technique in Technique::ALL {
        examples.extend(of(technique).await);
    }
    examples
}

fn find(technique: Technique) -> Option<Example> {
    let library = seed::generated();
    let example = |puzzle: AnyPuzzle, in_turn| {
        let solver = Solver::new(&puzzle)?;
        let solver = if technique.is_of_a_rule() { solver.familiar() } else { solver };
        let (position, step) = solver.example(technique, in_turn)?;
        is_typical(&step).then_some(Example { puzzle, position, step })
    };
    if technique.family() == Family::OtherRules {
        let drill = Drill { seed: 1, technique };
        return (0..).find_map(|number| example(drill.attempt(number)?.puzzle, true));
    } else if technique.is_of_a_rule() {
        return suited(technique).into_iter().find_map(|puzzle| example(puzzle, true));
    }
    if !Drill::is_possible(technique) {
        // The first of the famous puzzles that needs it has the shortest proof.
        let is_enough = |hardest: Technique| hardest as usize >= technique as usize;
        let mut needing =
            seed::hardest().filter(|(_, rating)| rating.technique.is_some_and(is_enough));
        return needing.find_map(|(clues, _)| example(clues, true));
    }
    // Prefer a puzzle whose hardest step uses the technique.
    let needing = library.iter().filter(|one| one.difficulty.technique == Some(technique));
    let (rare, mut others) = (
        || practice::rare(technique).map(AnyPuzzle::from),
        library.iter().map(|one| one.puzzle.clone()),
    );
    let mut in_turn = needing.map(|one| one.puzzle.clone()).chain(rare());
    in_turn
        .find_map(|clues| example(clues, true))
        .or_else(|| rare().find_map(|clues| example(clues, false)))
        .or_else(|| others.find_map(|clues| example(clues, true)))
}

/// The built-in killers or jigsaws. Those whose hardest step is the technique come first, and then
/// the easiest.
fn suited(technique: Technique) -> Vec<AnyPuzzle> {
    let kind =
        if technique.family() == Family::Killer { PuzzleKind::Killer } else { PuzzleKind::Jigsaw };
    let mut all: Vec<Generated> =
        seed::variants().filter(|one| kind.describes(&one.puzzle)).collect();
    all.sort_by_key(|one| (one.difficulty.technique != Some(technique), one.difficulty.rating));
    all.into_iter().map(|one| one.puzzle).collect()
}

/// A finder can turn up something simpler than its technique, which would teach nothing.
fn is_typical(step: &Step) -> bool {
    let statements = step.proof.as_ref().map_or(&[][..], Proof::statements);
    let branches = statements.iter().any(|statement| statement.from.len() > 1);
    match step.technique {
        Technique::Nishio | Technique::Dynamic => branches,
        Technique::DynamicPatterns => {
            statements.iter().any(|statement| matches!(statement.rule, Rule::Pattern(_)))
        }
        // Of all that a cage gives, these are what a person looks for first.
        Technique::LastInCage => step.focus.as_ref().is_some_and(|cage| cage.cells.len() > 2),
        Technique::CageCombinations => step.place.is_empty(),
        Technique::RuleChain => {
            statements.iter().any(|statement| matches!(statement.rule, Rule::OfPuzzle(_)))
        }
        nested if nested.is_nested() => {
            statements.iter().any(|statement| statement.inner().is_some())
        }
        _ => statements.is_empty() || statements.len() >= SHORTEST_CHAIN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::logic;

    #[test]
    fn every_technique_has_an_example_that_uses_it() {
        use Technique::*;
        let chains = [
            Cycle,
            XChain,
            Chain,
            XyChain,
            Nishio,
            CellForcing,
            UnitForcing,
            Dynamic,
            DynamicPatterns,
            NestedChains,
            NestedCases,
            NestedDynamic,
        ];
        let is_missing = |technique: &&Technique| {
            find(**technique).is_none_or(|Example { step, .. }| {
                step.technique != **technique
                    || chains.contains(technique) && (step.proof.is_none() || step.links.len() < 4)
            })
        };
        let missing: Vec<_> = Technique::ALL.iter().filter(is_missing).collect();
        assert!(missing.is_empty(), "{missing:?}");
    }

    #[test]
    fn the_library_has_its_true_ratings() {
        let library = seed::generated();
        assert_eq!(library.len(), 1000);
        assert!(
            library
                .into_iter()
                .chain(seed::variants())
                .all(|one| logic::rate(&one.puzzle) == Some(one.difficulty))
        );
    }
}
