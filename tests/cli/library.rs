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
