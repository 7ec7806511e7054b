//! Builds the Web Workers' modules: the binaries that need the `worker` feature.

use std::{fs, path::Path};

use crate::{
    Result,
    bundle::File,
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
pub fn build(out: &Path) -> Result<Vec<File>> {
    let compiled = COMPILATION.run(out)?;
    let mut files = Vec::new();
    for source in fs::read_dir(SOURCES)? {
        if let Some(module) = source?.file_name().to_string_lossy().strip_suffix(".rs") {
            let name = format!("worker-{module}");
            files.extend(bind(&compiled.join(format!("{name}.wasm")), &name, out)?);
        }
    }
    Ok(files)
}

/// As a classic script, which `jobs.js` can join to `worker.js`.
fn bind(wasm: &Path, name: &str, out: &Path) -> Result<Vec<File>> {
    let folder = out.join(name);
    wasm::files_made_from(wasm, &folder, || {
        let mut bindgen = wasm::bindgen(wasm, name);
        Ok(bindgen.no_modules(true)?.remove_name_section(true).generate(&folder)?)
    })
}
