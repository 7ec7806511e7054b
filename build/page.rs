//! Builds the pages' wasm, and splits it into a main module and the `#[wasm_split]` chunks.

use std::{fmt::Write as _, fs, path::Path};

use wasm_encoder::RawSection;
use wasm_split_cli_support::{Options, SplitWasm};
use wasmparser::{Parser, Payload};

use crate::{
    Result,
    bundle::File,
    wasm::{self, Compilation},
};

/// Returns the scripts, the main module and the chunks.
pub fn build(out: &Path, release: bool) -> Result<Vec<File>> {
    let compilation = Compilation {
        // The splitter follows the relocations to see what calls what.
        command: &["rustc", "--lib", "--crate-type", "cdylib", "--", "-Clink-args=--emit-relocs"],
        feature: "hydrate",
        profile: if release { "wasm-page" } else { "dev" },
        rustflags: &["-Ctarget-feature=+simd128"],
    };
    let whole = compilation.run(out)?.join("ninefold.wasm");
    let (folder, main) = (out.join("page"), out.join("main.wasm"));
    wasm::files_made_from(&whole, &folder, || {
        let split = split(&fs::read(&whole)?, &folder, &main)?;
        wasm::bindgen(&main, "ninefold")
            .web(true)?
            // The chunks import from the main module by the linker's names.
            .keep_lld_exports(true)
            .demangle(false)
            .remove_name_section(release)
            .generate(&folder)?;
        if release {
            for chunk in &split.split_modules {
                fs::write(chunk, without_custom_sections(&fs::read(chunk)?)?)?;
            }
        }
        Ok(fs::write(out.join("chunks.rs"), chunk_table(&split)?)?)
    })
}

fn split(whole: &[u8], folder: &Path, main: &Path) -> Result<SplitWasm> {
    let mut options = Options::new(whole);
    options.output_dir = folder;
    options.main_out_path = main;
    options.main_module = "./ninefold.js";
    options.link_name = "./chunks.js";
    Ok(wasm_split_cli_support::transform(options)?)
}

/// The names of a chunk's functions would add half to its size.
fn without_custom_sections(chunk: &[u8]) -> Result<Vec<u8>> {
    let mut stripped = wasm_encoder::Module::new();
    for payload in Parser::new(0).parse_all(chunk) {
        let payload = payload?;
        if let Some((id, range)) = payload.as_section()
            && !matches!(payload, Payload::CustomSection(_))
        {
            let range = usize::try_from(range.start)?..usize::try_from(range.end)?;
            stripped.section(&RawSection { id, data: &chunk[range] });
        }
    }
    Ok(stripped.finish())
}

/// A Rust expression that pairs the name of each chunk with the files that it needs.
fn chunk_table(split: &SplitWasm) -> Result<String> {
    let mut table = String::from("&[\n");
    for (name, stems) in &split.prefetch_map {
        let files: Vec<_> = stems.iter().map(|stem| format!("{stem}.wasm")).collect();
        writeln!(table, "({name:?}, &{files:?}),")?;
    }
    Ok(table + "]")
}
