//! Repeated rules are merged, and no puzzle inside the limits is costly to read or to draw.

use ninefold::sudoku::formats;

use super::parsed;

fn drawn(line: &str) -> String {
    formats::svg_of_any(&line.parse().unwrap(), "", "")
}

#[test]
fn a_repeated_rule_is_read_and_drawn_once() {
    for (first, again) in [
        ("/all-xv", "/all-xv"),
        ("/windoku", "/windoku"),
        ("/killer:7:r1c2r1c1r2c1", "/killer:7:r1c1r2c1r1c2"),
        ("/white:r1c1r1c2", "/white:r1c2r1c1"),
        ("/whisper:5:r1c1r1c2r1c3", "/whisper:5:r1c3r1c2r1c1"),
        ("/arrow:r1c1r1c2r2c2", "/arrow:r1c1r2c2r1c2"),
        ("/pill-arrow:2:r1c1r1c2r2c1r2c2", "/pill-arrow:2:r1c1r1c2r2c2r2c1"),
        ("/quadruple:1:2:r1c1r1c2r2c1r2c2", "/quadruple:2:1:r2c2r2c1r1c2r1c1"),
    ] {
        let once = format!("sudoku9:{first}/odd:r9c9");
        let repeated = format!("{once}{}", again.repeat(3));
        assert_eq!(parsed(&repeated), parsed(&once), "{first}");
        assert!(drawn(&repeated) == drawn(&once), "{first}");
    }
}

#[test]
fn rules_that_ask_different_things_of_the_same_cells_are_kept() {
    for rules in [
        "/killer:7:r1c1r1c2/killer:8:r1c1r1c2",
        "/white:r1c1r1c2/black:r1c1r1c2",
        "/thermo:r1c1r1c2/thermo:r1c2r1c1",
        "/greater-than:r1c1r1c2/greater-than:r1c2r1c1",
        "/whisper:5:r1c1r1c2r1c3/whisper:5:r1c2r1c1r1c3",
        "/arrow:r1c1r1c2r2c2/arrow:r1c2r1c1r2c2",
        "/pill-arrow:2:r1c1r1c2r2c1r2c2/pill-arrow:2:r1c2r1c1r2c1r2c2",
        "/quadruple:1:r1c1r1c2r2c1r2c2/quadruple:1:1:r1c1r1c2r2c1r2c2",
    ] {
        assert!(parsed(&format!("sudoku9:{rules}")).to_string().ends_with(rules), "{rules}");
    }
}
