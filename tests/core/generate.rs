use ninefold::sudoku::{
    Cell, Symmetry, analysis,
    engine::Verdict,
    generate::Recipe,
    logic::{self, Candidate, Hint, HintRequest, Level, Position, Technique},
    practice::Drill,
};

use crate::{engine::check, logic::assert_sound};

#[test]
fn puzzles_are_unique_and_of_the_level_and_symmetry_asked_for() {
    for (seed, symmetry) in (0..).zip(Symmetry::ALL) {
        for level in Level::ALL {
            let recipe = Recipe { seed, level: Some(level), symmetry };
            let (clues, difficulty) = (0..).find_map(|number| recipe.attempt(number)).unwrap();
            check(&clues, Verdict::Unique);
            assert_eq!((logic::rate(clues), difficulty.rating.level()), (Some(difficulty), level));
            assert!(
                Cell::all()
                    .all(|cell| clues[cell].is_some() == clues[symmetry.image(cell)].is_some())
            );
        }
    }
}

#[test]
fn each_technique_has_exercises_in_which_it_is_the_first_hint() {
    const PATIENCE: u64 = 2_000;
    for &technique in Technique::ALL.iter().filter(|&&one| Drill::is_possible(one)) {
        let drill = Drill { seed: 3, technique };
        let mut made = (0..PATIENCE).filter_map(|number| drill.attempt(number));
        let [one, other] = [(); 2].map(|()| made.next().unwrap_or_else(|| panic!("{technique:?}")));
        assert!(one.puzzle != other.puzzle && one.step.technique == technique, "{technique}");
        assert_eq!(analysis::solve(&one.puzzle).verdict, Verdict::Unique);
        let position = Position::of_player(&one.puzzle, &one.position);
        assert_sound(&one.puzzle, &position, &one.step);

        let all = position.cells().flat_map(|cell| {
            (1..=one.puzzle.side() as u8).map(move |digit| Candidate { cell, digit })
        });
        let eliminated =
            all.filter(|own| !position.candidates(own.cell).contains(own.digit)).collect();
        let request = HintRequest {
            entries: one.position.entries,
            eliminated,
            ..HintRequest::new(&one.puzzle)
        };
        let Hint::Step(first) = logic::hint(&request) else { panic!("{technique}") };
        assert_eq!(first.technique != technique, technique.is_always_hidden(), "{technique}");
    }
}

/// What version 0.1.0 printed: a seed, a level, a symmetry, and the first puzzles that they give.
const RELEASED: &str = "\
    1 any rotational 007400100309600004000000096070008001053000260100300050430000000200005607008004300
    2026 any rotational 000607800000005004802090000003006580080000090057300100000060702100500000006908000
    1 easy rotational 059008000000205080800706250940000135000104000123000074018403006090507000000900740
    2026 easy rotational 400629000003781954090000000907000000080502010000000603000000060349265100000317005
    1 medium rotational 008000020530000000000400390100608040067000280050907006071004000000000071020000400
    2026 medium rotational 000607800000005004802090000003006580080000090057300100000060702100500000006908000
    1 hard rotational 080950210040600003002001000005700000200000009000002100000400300800006090036018070 000080150000000300400103060000001702702000605801600000040802001006000000093010000
    2026 hard rotational 008004050000500260040300700002600100070010030009007400004003010087005000020900600
    1 expert rotational 100003040020050080009460100000000070403000506010000000006021900050090020030700001
    2026 expert rotational 000071056069000010000680030000400002840000069600002000080027000020000190710960000
    1 extreme rotational 600800000800093001043500000400010800007000300009020005000005160500130002000007003
    2026 extreme rotational 080000004105800203000030018502000000008902700000000306870050000409006502200000060
    1 any mirror 007459100000000000504000806970000031000000000006302700430706082090835040000000000
    2026 any mirror 000607000760000014000090000490000087600050003200309006030401050004502900000070000
    1 any flip 007450000309600070510000800000560430800000060000390750430000900201800040008920000
    2026 any flip 000647800000005010042000600090016500001000003050089100038000700000002060000978400
    1 any diagonal 007409000029080500510000000900008030050040009100300708030006900000800007000024010
    2026 any diagonal 000647800000000304000093075400010000601704290207080000930060000004030000026000001
    1 any antidiagonal 007459000329600000004000800000060001050047009040300058000000982000830040000000010
    2026 any antidiagonal 000040800000005010802103005490010580001704003050080100000060700000502000000008400
    1 any none 080009020300000004500270096000068000053000009040002050030700000201800000000024300
    2026 any none 015000029060800300002000000000000580081004090200309000900060700004002000000000001";

#[test]
fn seeds_give_the_puzzles_that_they_gave_when_released() {
    for line in RELEASED.lines() {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [seed, level, symmetry, ref expected @ ..] = words[..] else { panic!("{line}") };
        let recipe = Recipe {
            seed: seed.parse().unwrap(),
            level: (level != "any").then(|| level.parse().unwrap()),
            symmetry: symmetry.parse().unwrap(),
        };
        let puzzles = (0..).filter_map(|number| Some(recipe.attempt(number)?.0.to_string()));
        assert_eq!(puzzles.take(expected.len()).collect::<Vec<_>>(), expected, "{recipe:?}");
    }
}
