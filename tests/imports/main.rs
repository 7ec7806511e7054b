//! Imports point one way. A *room* is a module at the top of `src/`.

mod paths;

use std::{fs, path::Path};

struct Room {
    name: &'static str,
    /// It may import these, and whatever they may.
    uses: &'static [&'static str],
    /// Crates that it may not name, nor their families, such as `leptos_axum`.
    shuns: &'static [&'static str],
}

const FRAMEWORKS: &[&str] = &["leptos", "web_sys", "axum", "sqlx"];

const ROOMS: &[Room] = &[
    Room { name: "cli", uses: &["server"], shuns: &[] },
    Room { name: "server", uses: &["ui"], shuns: &[] },
    Room { name: "ui", uses: &["api", "model", "worker"], shuns: &[] },
    Room { name: "api", uses: &["library"], shuns: &["axum", "sqlx"] },
    Room { name: "library", uses: &["sudoku"], shuns: &["leptos", "web_sys", "axum"] },
    Room { name: "worker", uses: &["picture", "vision"], shuns: &[] },
    Room { name: "vision", uses: &["sudoku"], shuns: FRAMEWORKS },
    Room { name: "model", uses: &["picture"], shuns: FRAMEWORKS },
    Room { name: "picture", uses: &["sudoku"], shuns: FRAMEWORKS },
    Room { name: "sudoku", uses: &[], shuns: FRAMEWORKS },
];

/// The files that declare the rooms, and are in none.
const ROOTS: [&str; 2] = ["lib.rs", "main.rs"];

impl Room {
    fn named(name: &str) -> Option<&'static Self> {
        ROOMS.iter().find(|room| room.name == name)
    }

    fn may_import(&self, other: &str) -> bool {
        self.name == other
            || self.uses.iter().any(|name| Self::named(name).unwrap().may_import(other))
    }

    fn is_shunned(&self, name: &str) -> bool {
        self.shuns
            .iter()
            .any(|shunned| name == *shunned || name.starts_with(&format!("{shunned}_")))
    }
}

/// What is wrong with the imports of `file`, a path under `src/`.
fn breaches(file: &Path, source: &str) -> Vec<String> {
    let stem = file.with_extension("");
    let module: Vec<String> =
        stem.iter().map(|part| part.display().to_string()).filter(|part| part != "mod").collect();
    let Some(room) = Room::named(&module[0]) else {
        return vec![format!("{} is no known room", module[0])];
    };
    let breach = |path: Vec<String>| match &path[..] {
        [root, other, ..] if root == "crate" => {
            (!room.may_import(other)).then(|| format!("{} imports {other}", room.name))
        }
        [first, ..] => room.is_shunned(first).then(|| format!("{} names {first}", room.name)),
        [] => None,
    };
    paths::in_source(source, &module).into_iter().filter_map(breach).collect()
}

fn breaches_under(src: &Path, folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let file = path.strip_prefix(src).unwrap();
        if path.is_dir() {
            found.extend(breaches_under(src, &path));
        } else if file.extension() == Some("rs".as_ref()) && !ROOTS.map(Path::new).contains(&file) {
            let own = breaches(file, &fs::read_to_string(&path).unwrap());
            found.extend(own.iter().map(|breach| format!("{}: {breach}", file.display())));
        }
    }
    found
}

#[test]
fn imports_point_one_way() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let found = breaches_under(&src, &src);
    assert!(found.is_empty(), "\n{}\n", found.join("\n"));
}

#[test]
fn a_breach_is_found_however_it_is_spelled() {
    let cases = [
        ("api/mod.rs", "use crate::server::Site;", "api imports server"),
        ("api/mod.rs", "pub use crate::server as back;", "api imports server"),
        ("api/mod.rs", "use crate::{library::{A, B}, ui::{self, C}};", "api imports ui"),
        ("api/mod.rs", "use {std::fmt, crate::{{model}}};", "api imports model"),
        ("ui/mod.rs", "use super::server;", "ui imports server"),
        ("ui/a/b.rs", "use super::super::{c, super::cli};", "ui imports cli"),
        ("ui/a.rs", "mod tests { use super::super::super::cli; }", "ui imports cli"),
        ("ui/a.rs", "fn f() { view! { <p>{crate::server::X}</p> } }", "ui imports server"),
        ("ui/a.rs", "fn f(x: Vec<crate::server::X>) {}", "ui imports server"),
        ("ui/a.rs", "use crate::*;", "ui imports *"),
        ("ui/a.rs", "use crate::attic::Box;", "ui imports attic"),
        ("worker.rs", "use super::api;", "worker imports api"),
        ("library/a.rs", "#[cfg(test)] use crate::api::A;", "library imports api"),
        ("model/a.rs", "use crate::library::A;", "model imports library"),
        ("sudoku/a.rs", "macro_rules! m { () => { $crate::model::f() } }", "sudoku imports model"),
        ("model/a.rs", "use leptos::prelude::Get;", "model names leptos"),
        ("model/a.rs", "fn f() { ::web_sys::window(); }", "model names web_sys"),
        ("model/a.rs", "use ::axum::Router;", "model names axum"),
        ("sudoku/a.rs", "#[derive(sqlx::Type)] struct A;", "sudoku names sqlx"),
        ("library/a.rs", "use leptos_axum;", "library names leptos_axum"),
        ("attic/mod.rs", "", "attic is no known room"),
    ];
    for (file, source, expected) in cases {
        let mut found = breaches(Path::new(file), source);
        found.dedup();
        assert_eq!(found, [expected], "{file}: {source}");
    }
}

#[test]
fn what_follows_the_arrows_passes() {
    let cases = [
        ("cli/a.rs", "use crate::{library::A, server, sudoku::Grid};"),
        ("ui/a.rs", "use crate::{api, model::A, vision, worker::B}; use leptos::prelude::*;"),
        ("api/a.rs", "use super::server; pub(crate) fn f() {} pub(super) fn g() {}"),
        ("sudoku/mod.rs", "mod tests { use super::ui; }"),
        ("sudoku/a.rs", "/// Not `crate::ui` or leptos.\nconst A: &str = \"crate::ui\"; // axum"),
    ];
    for (file, source) in cases {
        assert_eq!(breaches(Path::new(file), source), [""; 0], "{file}: {source}");
    }
}
