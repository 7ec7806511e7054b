//! Compresses the browser's files and writes the table that `server::assets` includes.

use std::{fmt::Write as _, fs, io::Write as _, path::Path};

use flate2::{Compression, write::GzEncoder};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::{Result, style};

/// A content encoding's name, and its encoder.
type Encoding = (&'static str, fn(&[u8]) -> Result<Vec<u8>>);

/// Smallest first.
const COMPRESSIONS: &[Encoding] = &[("br", brotli), ("gzip", gzip)];
const IDENTITY: Encoding = ("identity", |bytes| Ok(bytes.to_vec()));
const HASH_DIGITS: usize = 12;

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Files that refer to each other by name. They are served from one folder, whose name is a hash
/// of them all, so a browser fetches them again only when one of them has changed.
pub type Folder = Vec<File>;

/// Some rows of the table of assets, as Rust source.
pub type Rows = String;

/// The style sheet, the scripts of `public/`, and its icons with their manifest.
pub fn static_folders() -> Result<Vec<Folder>> {
    let sheet = File { name: "ninefold.css".into(), bytes: style::sheet()?.into_bytes() };
    let (scripts, icons) =
        read_folder("public")?.into_iter().partition(|file| file.name.ends_with(".js"));
    Ok(vec![vec![sheet], scripts, icons])
}

/// Its files that are not hidden, in order of name.
pub fn read_folder(path: impl AsRef<Path>) -> Result<Folder> {
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            files.push(File { name, bytes: fs::read(entry.path())? });
        }
    }
    files.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(files)
}

/// Writes each file to `out` in every encoding.
pub fn pack(folders: &[Folder], out: &Path, release: bool) -> Result<Rows> {
    // A debug build's wasm is large, and never leaves the machine.
    let encodings = if release { COMPRESSIONS } else { &[] };
    let pack_folder = |files: &Folder| -> Result<Rows> {
        let folder = hash(files.iter().flat_map(|file| [file.name.as_bytes(), &file.bytes]));
        files.par_iter().map(|file| write_forms(file, &folder, encodings, out)).collect()
    };
    folders.par_iter().map(pack_folder).collect()
}

/// Writes `assets.rs`: the table, and a name for the release that changes whenever any file does.
pub fn write_table(rows: &Rows, out: &Path) -> Result<()> {
    let release = hash([rows.as_bytes()]);
    let table = format!("Assets {{ release: {release:?}, files: &[\n{rows}] }}\n");
    Ok(fs::write(out.join("assets.rs"), table)?)
}

fn hash<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let hash = parts.into_iter().fold(Sha256::new(), Sha256::chain_update);
    format!("{:x}", hash.finalize())[..HASH_DIGITS].to_owned()
}

/// Writes the file in each encoding, unless it is as it was, and returns its row of the table.
fn write_forms(file: &File, folder: &str, encodings: &[Encoding], out: &Path) -> Result<Rows> {
    let File { name, bytes } = file;
    let form_name = |encoding: &str| format!("{name}.{encoding}");
    // `identity` is written last, so it vouches for the others.
    let is_written = fs::read(out.join(form_name(IDENTITY.0))).is_ok_and(|old| old == *bytes);
    let mut forms = String::new();
    for (encoding, encode) in encodings.iter().chain([&IDENTITY]) {
        let form_name = form_name(encoding);
        if !is_written {
            fs::write(out.join(&form_name), encode(bytes)?)?;
        }
        write!(forms, "({encoding:?}, include_bytes!({form_name:?})),")?;
    }
    Ok(format!("Asset {{ folder: {folder:?}, name: {name:?}, forms: &[{forms}] }},\n"))
}

fn brotli(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut &*bytes, &mut packed, &Default::default())?;
    Ok(packed)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
