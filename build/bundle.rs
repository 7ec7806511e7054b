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
const BUILD_ID_DIGITS: usize = 12;

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The files of `public/`, and the style sheet.
pub fn static_files() -> Result<Vec<File>> {
    let mut files = read_folder("public")?;
    files.push(File { name: "ninefold.css".into(), bytes: style::sheet()?.into_bytes() });
    Ok(files)
}

/// Its files that are not hidden, in order of name.
pub fn read_folder(folder: impl AsRef<Path>) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            files.push(File { name, bytes: fs::read(entry.path())? });
        }
    }
    files.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(files)
}

/// Writes `assets.rs`, which defines `ASSETS` and `BUILD_ID`, a hash of them all.
pub fn write(mut files: Vec<File>, out: &Path, release: bool) -> Result<()> {
    files.sort_by(|a, b| a.name.cmp(&b.name));
    let mut hash = Sha256::new();
    for File { name, bytes } in &files {
        hash.update(name);
        hash.update(bytes);
    }
    let id = &format!("{:x}", hash.finalize())[..BUILD_ID_DIGITS];
    // A debug build's wasm is large, and never leaves the machine.
    let encodings = if release { COMPRESSIONS } else { &[] };
    let rows: String =
        files.par_iter().map(|file| write_forms(file, encodings, out)).collect::<Result<_>>()?;
    let table = format!("static ASSETS: &[Asset] = &[\n{rows}];\nconst BUILD_ID: &str = {id:?};\n");
    Ok(fs::write(out.join("assets.rs"), table)?)
}

/// Writes the file in each encoding, unless it is as it was, and returns its row of the table.
fn write_forms(File { name, bytes }: &File, encodings: &[Encoding], out: &Path) -> Result<String> {
    let path = |encoding: &str| out.join(format!("{name}.{encoding}"));
    // `identity` is written last, so it vouches for the others.
    let is_written = fs::read(path(IDENTITY.0)).is_ok_and(|written| written == *bytes);
    let mut forms = String::new();
    for (encoding, encode) in encodings.iter().chain([&IDENTITY]) {
        let path = path(encoding);
        if !is_written {
            fs::write(&path, encode(bytes)?)?;
        }
        write!(forms, "({encoding:?}, include_bytes!({path:?})),")?;
    }
    Ok(format!("Asset {{ name: {name:?}, forms: &[{forms}] }},\n"))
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
