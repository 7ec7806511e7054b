//! Compresses the browser's files and writes the table that `server::assets` includes.

use std::{fmt::Write as _, fs, io::Write as _, path::Path};

use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

use crate::Result;

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The files of `public/`, and those of `style/` joined in order of name.
pub fn static_files() -> Result<Vec<File>> {
    let css = read_folder("style")?.into_iter().flat_map(|file| file.bytes).collect();
    let mut files = read_folder("public")?;
    files.push(File { name: "ninefold.css".into(), bytes: css });
    Ok(files)
}

fn read_folder(folder: &str) -> Result<Vec<File>> {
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
pub fn write(files: &[File], out: &Path, release: bool) -> Result<()> {
    let mut hash = Sha256::new();
    let mut table = String::from("static ASSETS: &[Asset] = &[\n");
    for File { name, bytes } in files {
        hash.update(name);
        hash.update(bytes);
        // A debug build's wasm is large, and never leaves the machine.
        let mut forms = vec![("identity", bytes.clone())];
        if release {
            forms.splice(..0, [("br", brotli(bytes)?), ("gzip", gzip(bytes)?)]);
        }
        write!(table, "Asset {{ name: {name:?}, forms: &[")?;
        for (encoding, encoded) in forms {
            let path = out.join(format!("{name}.{encoding}"));
            fs::write(&path, encoded)?;
            write!(table, "({encoding:?}, include_bytes!({path:?})),")?;
        }
        table.push_str("] },\n");
    }
    let id = &format!("{:x}", hash.finalize())[..12];
    writeln!(table, "];\nconst BUILD_ID: &str = {id:?};")?;
    Ok(fs::write(out.join("assets.rs"), table)?)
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
