//! Joins `style/` into one sheet, in which each of its folders is a cascade layer, and adds the
//! prefixes that older browsers need.

use std::{
    fmt::Write as _,
    fs,
    path::{Path, PathBuf},
};

use lightningcss::{
    stylesheet::{MinifyOptions, ParserFlags, ParserOptions, PrinterOptions, StyleSheet},
    targets::{Browsers, Targets},
};

use crate::Result;

/// It gives the layers their order, so it has to come first.
const LAYERS: &str = "style/layers.css";

/// The oldest browsers that `docs/using.md` names.
fn targets() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let (chrome, safari) = (version(111, 0), version(16, 4));
    let firefox = version(121, 0);
    Browsers { chrome, edge: chrome, firefox, safari, ios_saf: safari, ..Browsers::default() }
        .into()
}

pub fn sheet() -> Result<String> {
    let (source, targets) = (joined()?, targets());
    let options = ParserOptions { flags: ParserFlags::CUSTOM_MEDIA, ..ParserOptions::default() };
    let mut sheet = StyleSheet::parse(&source, options).map_err(|error| error.to_string())?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

fn joined() -> Result<String> {
    let mut sheet = fs::read_to_string(LAYERS)?;
    let statement = sheet.lines().find_map(|line| line.strip_prefix("@layer ")).unwrap_or_default();
    let layers: Vec<String> = statement.split([',', ';']).map(|name| name.trim().into()).collect();
    for folder in entries("style")?.iter().filter(|&path| path != Path::new(LAYERS)) {
        let layer = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // A browser would put an undeclared layer above all the others.
        if !layers.contains(&layer) {
            return Err(format!("{} is not a layer in {LAYERS}", folder.display()).into());
        }
        writeln!(sheet, "@layer {layer} {{\n{}}}", text_under(folder)?)?;
    }
    Ok(sheet)
}

/// The text of a file, or of every file under a folder.
fn text_under(path: &Path) -> Result<String> {
    if path.is_dir() {
        entries(path)?.iter().map(|entry| text_under(entry)).collect()
    } else {
        Ok(fs::read_to_string(path)?)
    }
}

/// A folder's entries that are not hidden, sorted so that the build is reproducible.
fn entries(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
