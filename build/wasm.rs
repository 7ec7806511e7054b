//! What building the page and the workers share: a nested cargo, and binding wasm to JavaScript.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use wasm_bindgen_cli_support::Bindgen;

use crate::{
    Result,
    bundle::{self, Folder},
};

const TARGET: &str = "wasm32-unknown-unknown";

const NO_TARGET: &str = "\
Ninefold's pages run as WebAssembly, but this Rust toolchain lacks the target for it.
Run `rustup target add wasm32-unknown-unknown` and build again,
or use `scripts/run`, which sets up a toolchain that has it.";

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

/// One run of cargo that compiles this package to wasm.
pub struct Compilation<'a> {
    /// Cargo's subcommand and its arguments.
    pub command: &'a [&'a str],
    pub feature: &'a str,
    pub profile: &'a str,
    /// For every crate.
    pub rustflags: &'a [&'a str],
}

impl Compilation<'_> {
    /// Returns the folder that holds the wasm. `compiled` is told the name of each crate that is done.
    pub fn run(&self, out: &Path, mut compiled: impl FnMut(&str)) -> Result<PathBuf> {
        let Self { command, feature, profile, rustflags } = *self;
        let (subcommand, arguments) = command.split_at(1);
        // `out` is PROFILE/build/ninefold-HASH/out. Check, clippy, test and build
        // each have a HASH of their own, and share this folder above it.
        let target_dir = out.ancestors().nth(3).unwrap_or(out).join("wasm");
        let mut cargo = Command::new(env::var("CARGO")?);
        cargo
            .args(subcommand)
            .arg("--message-format=json-render-diagnostics")
            .args(["--quiet", "--locked", "--no-default-features", "--features", feature])
            .args(["--profile", profile, "--target", TARGET, "--target-dir"])
            .arg(&target_dir)
            .args(arguments)
            // A shared build folder would be locked by the outer cargo.
            .env("CARGO_BUILD_BUILD_DIR", &target_dir)
            // This also overrides the native flags of any cargo config.
            .env("CARGO_ENCODED_RUSTFLAGS", rustflags.join("\x1f"))
            .env_remove("RUSTC_WORKSPACE_WRAPPER");
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_FEATURE_") || text.starts_with("CARGO_CFG_") {
                cargo.env_remove(name);
            }
        }
        let log = out.join(format!("{feature}.log"));
        let mut cargo = cargo.stdout(Stdio::piped()).stderr(fs::File::create(&log)?).spawn()?;
        for message in BufReader::new(cargo.stdout.take().ok_or("cargo has no output")?).lines() {
            let message: serde_json::Value = serde_json::from_str(&message?)?;
            message["target"]["name"].as_str().into_iter().for_each(&mut compiled);
        }
        if !cargo.wait()?.success() {
            let log = fs::read_to_string(log)?;
            return Err(format!("The `{feature}` wasm did not compile:\n{log}").into());
        }
        Ok(target_dir.join(TARGET).join(if profile == "dev" { "debug" } else { profile }))
    }
}

/// Set to write `NAME.js` and `NAME_bg.wasm`.
pub fn bindgen(wasm: &Path, name: &str) -> Bindgen {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).typescript(false).remove_producers_section(true);
    bindgen
}

/// The files that `make` writes to `folder`. It is called only if `wasm` or this script is newer
/// than they are.
pub fn files_made_from(
    wasm: &Path,
    folder: &Path,
    make: impl FnOnce() -> Result<()>,
) -> Result<Folder> {
    let modified = |path: &Path| fs::metadata(path)?.modified();
    let changed = modified(wasm)?.max(modified(&env::current_exe()?)?);
    let stamp = folder.join(".complete");
    if !modified(&stamp).is_ok_and(|made| made > changed) {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder)?;
        make()?;
        fs::write(stamp, "")?;
    }
    bundle::read_folder(folder)
}
