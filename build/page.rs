//! Builds the pages' wasm, and splits it into a main module and the `#[wasm_split]` chunks.

use std::{env, fmt::Write as _, fs, path::Path, sync::mpsc::Sender};

use wasm_split_cli_support::{Options, SplitWasm};

use crate::{
    Result,
    bundle::Folder,
    wasm::{self, Compilation},
};

/// Of the crates that the page depends on, this is the last to be compiled.
const LAST_DEPENDENCY: &str = "leptos";

/// Returns the scripts, the main module and the chunks. It signals `has_spare_cores` once only this
/// package is left to compile, which takes one core.
pub fn build(out: &Path, release: bool, has_spare_cores: Sender<()>) -> Result<Folder> {
    // The wasm can hydrate only the HTML of a server that was built the same way.
    let is_erased = env::var_os("CARGO_CFG_ERASE_COMPONENTS").is_some();
    let erasure: &[&str] = if is_erased { &["--cfg=erase_components"] } else { &[] };
    let compilation = Compilation {
        // The splitter follows the relocations to see what calls what.
        command: &["rustc", "--lib", "--crate-type", "cdylib", "--", "-Clink-args=--emit-relocs"],
        feature: "hydrate",
        profile: if release { "wasm-page" } else { "dev" },
        rustflags: &[&["-Ctarget-feature=+simd128"], erasure].concat(),
    };
    let compiled = |name: &str| {
        if name == LAST_DEPENDENCY {
            _ = has_spare_cores.send(());
        }
    };
    let whole = compilation.run(out, compiled)?.join("ninefold.wasm");
    let (folder, main) = (out.join("page"), out.join("main.wasm"));
    wasm::files_made_from(&whole, &folder, || {
        let split = split(&fs::read(&whole)?, &folder, &main)?;
        wasm::bindgen(&main, "ninefold")
            .web(true)?
            .omit_default_module_path(false)
            // The chunks import from the main module by the linker's names.
            .keep_lld_exports(true)
            .demangle(false)
            .remove_name_section(release)
            .generate(&folder)?;
        if release {
            for chunk in &split.split_modules {
                fs::write(chunk, compacted(&fs::read(chunk)?)?)?;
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

/// Encodes a chunk again, without the names of its functions or the linker's padding of numbers.
fn compacted(chunk: &[u8]) -> Result<Vec<u8>> {
    let mut config = walrus::ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    Ok(config.parse(chunk)?.emit_wasm())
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
