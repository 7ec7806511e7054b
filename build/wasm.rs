//! Compiles this package to wasm with a nested cargo, and binds it to JavaScript.

use std::{env, fs, path::Path, process::Command};

use crate::{Result, bundle::File};

const TARGET: &str = "wasm32-unknown-unknown";

const NO_TARGET: &str = "\
Ninefold's pages run as WebAssembly, but this Rust toolchain lacks the target for it.
Run `rustup target add wasm32-unknown-unknown` and build again,
or use `scripts/run`, which sets up a toolchain that has it.";

/// One wasm module made from this package.
pub struct Module {
    name: &'static str,
    feature: &'static str,
    profile: &'static str,
    flags: &'static [&'static str],
}

/// Optimised even in debug builds: it is small, and a search needs the speed.
pub const WORKER: Module = Module {
    name: "solver",
    feature: "worker",
    profile: "wasm-worker",
    // The hot code is inlined by force, and inlining the rest only adds bytes.
    flags: &[
        "-Ctarget-feature=+simd128",
        "-Cllvm-args=-inline-threshold=15 -inlinehint-threshold=25",
    ],
};

pub fn page(release: bool) -> Module {
    let profile = if release { "wasm-page" } else { "dev" };
    Module { name: "ninefold", feature: "hydrate", profile, flags: &[] }
}

pub fn require_target() -> Result<()> {
    let output = Command::new(env::var("RUSTC")?)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    if Path::new(String::from_utf8(output.stdout)?.trim()).is_dir() {
        Ok(())
    } else {
        Err(NO_TARGET.into())
    }
}

/// Returns the module's script and wasm.
pub fn build(module: &Module, out: &Path) -> Result<Vec<File>> {
    // `out` is PROFILE/build/ninefold-HASH/out. Check, clippy, test and build
    // each have a HASH of their own, and share this folder above it.
    let target_dir = out.ancestors().nth(3).unwrap_or(out).join("wasm");
    compile(module, &target_dir)?;

    let folder = if module.profile == "dev" { "debug" } else { module.profile };
    let bound = out.join("bound");
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(target_dir.join(TARGET).join(folder).join("ninefold.wasm"))
        .out_name(module.name)
        .web(true)?
        .typescript(false)
        .remove_producers_section(true)
        .remove_name_section(module.profile != "dev")
        .generate_output()?;
    drop_unused_hydration(output.wasm_mut());
    output.emit(&bound)?;

    [format!("{}.js", module.name), format!("{}_bg.wasm", module.name)]
        .into_iter()
        .map(|name| Ok(File { bytes: fs::read(bound.join(&name))?, name }))
        .collect()
}

/// Every boxed view holds code to hydrate it lazily. We never ask for that, but the compiler can't
/// tell, so those functions are emptied, and what only they call is dropped.
fn drop_unused_hydration(wasm: &mut walrus::Module) {
    // Only the futures' own bodies: a small function of such a name may be shared with a live one.
    const BODIES: [&str; 2] = [
        "into_any::hydrate_async::{{closure}}::h",
        "::new_with_async_value_erased::{{closure}}::{{closure}}::h",
    ];
    for function in wasm.funcs.iter_mut() {
        let is_unused = function
            .name
            .as_ref()
            .is_some_and(|name| BODIES.iter().any(|body| name.contains(body)));
        if let (true, walrus::FunctionKind::Local(local)) = (is_unused, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(wasm);
}

fn compile(module: &Module, target_dir: &Path) -> Result<()> {
    let mut cargo = Command::new(env::var("CARGO")?);
    // Link-time optimisation only happens when cdylib is the sole crate type.
    cargo
        .args(["rustc", "--lib", "--crate-type", "cdylib", "--locked", "--no-default-features"])
        .args(["--features", module.feature, "--profile", module.profile, "--target", TARGET])
        .arg("--target-dir")
        .arg(target_dir)
        // A shared build folder would be locked by the outer cargo.
        .env("CARGO_BUILD_BUILD_DIR", target_dir)
        // This also overrides the native flags of any cargo config.
        .env("CARGO_ENCODED_RUSTFLAGS", module.flags.join("\x1f"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER");
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_FEATURE_") || text.starts_with("CARGO_CFG_") {
            cargo.env_remove(name);
        }
    }
    let output = cargo.output()?;
    if output.status.success() {
        return Ok(());
    }
    let log = String::from_utf8_lossy(&output.stderr);
    Err(format!("The `{}` wasm did not compile:\n{log}", module.feature).into())
}
