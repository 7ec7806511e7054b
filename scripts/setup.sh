# shellcheck shell=bash
# Finds or installs what the other scripts need. They source this file.

TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/ninefold"
WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0

have() { command -v "$1" >/dev/null 2>&1; }

fail() {
  echo "$*" >&2
  exit 1
}

has_wasm_target() {
  have cargo && [ -d "$(rustc --print target-libdir --target "$WASM" 2>/dev/null)" ]
}

# conda_install FOLDER PACKAGE...: installs under $TOOLS unless it is there, and puts it on PATH.
conda_install() {
  local prefix="$TOOLS/$1"
  shift
  if [ ! -e "$prefix/.complete" ]; then
    echo "Installing $* in $prefix" >&2
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2
    touch "$prefix/.complete"
  fi
  export PATH="$prefix/bin:$PATH"
}

# rustup comes last because it hangs where it can't reach its downloads.
need_rust() {
  if has_wasm_target; then
    return
  elif have micromamba; then
    conda_install "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST"
  elif have rustup; then
    rustup target add "$WASM"
  fi
  has_wasm_target || fail "Ninefold needs Rust with the $WASM target. Install rustup or micromamba, and run this again."
}

need_rust_linters() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt
}

# debian_install PACKAGE: installs it if this is Debian and we are root, and otherwise does nothing.
debian_install() {
  if [ "$(id -u)" = 0 ] && have apt-get; then
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" >/dev/null || true
  fi
}

# Node.js, the packages in end2end/, and a Chromium: $CHROMIUM, one on PATH, Debian's or Playwright's.
need_browser_tools() {
  if ! have npm; then
    have micromamba || fail "The browser tests need Node.js 20 or later."
    conda_install node "nodejs>=20"
  fi
  [ end2end/node_modules/.package-lock.json -nt end2end/package-lock.json ] || npm ci --prefix end2end

  if [ -z "${CHROMIUM:-}" ]; then
    CHROMIUM=$(command -v chromium || command -v chromium-browser || command -v google-chrome || true)
  fi
  if [ -z "$CHROMIUM" ]; then
    debian_install chromium
    CHROMIUM=$(command -v chromium || true)
  fi
  [ -n "$CHROMIUM" ] || (cd end2end && npx playwright install chromium)
  export CHROMIUM
}

# $FIREFOX, one on PATH, or Debian's. Without one, its tests show as skipped.
find_firefox() {
  [ -n "${FIREFOX:-}" ] || have firefox || have firefox-esr || debian_install firefox-esr
  FIREFOX=${FIREFOX:-$(command -v firefox || command -v firefox-esr || true)}
  export FIREFOX
}

# ruff and mypy, with the libraries whose types the training code uses.
need_python_linters() {
  local prefix="$TOOLS/python-linters"
  if [ ! -e "$prefix/.complete" ]; then
    python3 -m venv --clear "$prefix" || fail "Checking training/ needs Python 3.11 or later, with venv."
    "$prefix/bin/pip" install --quiet ruff==0.17.8 mypy==2.5.0 numpy==2.4.6 pillow==13.0.0
    touch "$prefix/.complete"
  fi
  export PATH="$prefix/bin:$PATH"
}
