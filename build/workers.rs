//! Builds the Web Workers' modules: the binaries that need the `worker` feature.

use std::path::Path;

use crate::{
    Result,
    bundle::{self, Folder},
    wasm::{self, Compilation},
};

/// Each file here, `NAME.rs`, is the binary `worker-NAME`.
const SOURCES: &str = "src/worker/modules";

/// Optimised even in debug builds: the modules are small, and a search needs the speed.
const COMPILATION: Compilation = Compilation {
    command: &["build", "--bins"],
    feature: "worker",
    profile: "wasm-worker",
    // The hot code is inlined by force, and inlining the rest only adds bytes. Below about 40,
    // `zip` is left as a call in the engine's loops, and hard puzzles take 60% longer.
    rustflags: &[
        "-Ctarget-feature=+simd128",
        "-Cllvm-args=-inline-threshold=15 -inlinehint-threshold=40",
    ],
};

/// Returns each module's script and wasm.
pub fn build(out: &Path) -> Result<Vec<Folder>> {
    let compiled = COMPILATION.run(out, |_| {})?;
    let mut folders = Vec::new();
    for source in bundle::read_folder(SOURCES)? {
        let name = format!("worker-{}", source.name.trim_end_matches(".rs"));
        folders.push(bind(&compiled.join(format!("{name}.wasm")), &name, out)?);
    }
    Ok(folders)
}

/// As a classic script, which `jobs.js` can join to `worker.js`.
fn bind(wasm: &Path, name: &str, out: &Path) -> Result<Folder> {
    let folder = out.join(name);
    wasm::files_made_from(wasm, &folder, || {
        let mut bindgen = wasm::bindgen(wasm, name);
        Ok(bindgen.no_modules(true)?.remove_name_section(true).generate(&folder)?)
    })
}
