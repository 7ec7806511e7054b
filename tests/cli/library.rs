use tempfile::TempDir;

use crate::support::*;

fn on(folder: &TempDir, args: &[&str], input: &str) -> Ran {
    let db = folder.path().join("test.db");
    ninefold(&[args, &["--db", db.to_str().unwrap()]].concat(), input)
}

#[test]
fn import_skips_repeats_and_reports_refusals() {
    let folder = TempDir::new().unwrap();
    let lines = [EASY, &starting("11"), EASY_SOLVED, EASY_SOLVED, &EASY[1..]];
    let ran = on(&folder, &["import"], &lines.join("\n"));
    assert_eq!(
        (ran.code, ran.out.trim()),
        (2, "Added 1 puzzle, skipped 2 already there, and refused 2.")
    );
    assert!(
        ran.err.contains("line 2: refused: the clues clash") && ran.err.contains("line 5: refused")
    );
}

#[test]
fn an_export_rebuilds_the_library_with_its_titles() {
    let first = TempDir::new().unwrap();
    assert_eq!(on(&first, &["export"], "").code, 2);
    on(&first, &["import"], &format!("Title: =\"Été\", 1\nCredit: Ada\n{EASY_SOLVED}"));
    let library = on(&first, &["export", "--json"], "").json();
    assert_eq!(library.last().unwrap()["title"], "=\"Été\", 1");
    let bare = on(&first, &["export", "--format", "sdk", "--bare"], "").out;
    assert_eq!(bare.lines().count(), library.len() * 9);
    assert!(bare.chars().all(|c| "123456789.\n".contains(c)));
    for format in ["csv", "json", "grid", "sdk"] {
        let second = TempDir::new().unwrap();
        let ran = on(&second, &["import"], &on(&first, &["export", "--format", format], "").out);
        assert!(ran.code == 0 && ran.out.starts_with("Added 1 puzzle,"), "{format}: {}", ran.out);
        assert_eq!(on(&second, &["export", "--json"], "").json(), library, "{format}");
    }
}

#[test]
fn a_wrong_path_is_named_for_what_it_is() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().to_str().unwrap();
    let ran = ninefold(&["import", EASY, "--db", path], "");
    assert!(ran.code == 2 && ran.err.contains("it is a folder"), "{}", ran.err);
    on(&folder, &["import", EASY], "");
    let ran = on(&folder, &["backup", &format!("{path}/missing/copy.db")], "");
    assert!(ran.code == 2 && ran.err.ends_with("its folder doesn't exist\n"), "{}", ran.err);
}

#[test]
fn variants_are_imported_and_exported_with_their_prose_and_the_built_in_ones_only_if_asked() {
    let first = TempDir::new().unwrap();
    let line = "sudoku4:1.2..........3.1/odd:r1c1/text:Mind%2C+%22this%22.";
    let ran = on(
        &first,
        &["import"],
        &format!(
            "Title: Small, one\n{line}\nsudoku4:2/odd:r1c1\nsudoku4:2.............../odd:r1c1"
        ),
    );
    assert_eq!(ran.out.trim(), "Added 1 puzzle, skipped 0 already there, and refused 2.");
    assert!(
        ran.err.contains("line 4: refused: the clues break the odd cell at r1c1"),
        "{}",
        ran.err
    );
    let exported =
        |folder, flags: &[&str]| on(folder, &[&["export", "--json"], flags].concat(), "").json();
    let library = exported(&first, &[]);
    assert_eq!((library.len(), &library[1007]["puzzle"]), (1008, &line.into()));
    assert_eq!(
        ["classic", "4x4", "any"].map(|kind| exported(&first, &["--kind", kind]).len()),
        [1007, 21, 1468]
    );
    let others = ["csv", "json", "grid", "sdk"].map(|format| (format, TempDir::new().unwrap()));
    for (format, second) in &others {
        let ran = on(
            second,
            &["import"],
            &on(&first, &["export", "--kind", "variant", "--format", format], "").out,
        );
        assert_eq!(
            ran.out.trim(),
            "Added 1 puzzle, skipped 460 already there, and refused 0.",
            "{format}: {}",
            ran.err
        );
        assert_eq!(exported(second, &[]), library, "{format}");
    }
}

#[test]
fn disguised_copies_are_left_out_on_request() {
    let folder = TempDir::new().unwrap();
    let lines =
        [turned(EASY), EASY_SOLVED.into(), turned(EASY_SOLVED), "sudoku4:1...............".into()]
            .join("\n");
    let ran = on(&folder, &["import", "--skip-equivalent"], &lines);
    assert_eq!(
        ran.out.trim(),
        "Added 2 puzzles, skipped 2 already there or equivalent, and refused 0."
    );
    assert!(
        on(&folder, &["import"], &lines)
            .out
            .starts_with("Added 2 puzzles, skipped 2 already there,")
    );
}

#[test]
fn import_and_export_say_what_they_leave_out() {
    let folder = TempDir::new().unwrap();
    let imported = on(&folder, &["import"], &format!("sudoku9:{EASY}/text:No+1s+touch."));
    assert!(imported.err.contains("without the setter's prose"), "{}", imported.err);
    let warning = |flags: &[&str]| on(&folder, &[&["export"], flags].concat(), "").err;
    assert!(warning(&["--format", "line"]).contains("leaves out titles and credits"));
    assert_eq!(warning(&["--format", "line", "--bare"]) + &warning(&[]), "");
}
