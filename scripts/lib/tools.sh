# shellcheck shell=bash
# Finds or installs the tools that the scripts need, and puts them on PATH.
# What it installs itself stays in one cache folder outside the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

TOOLS="${UNDERSTUDY_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/understudy}"
WASM=wasm32-unknown-unknown
OLDEST_RUST=89
CONDA_RUST=1.96.0
TRUNK=0.21.14
ACTIONLINT=1.7.12
BINARYEN=121
mkdir -p "$TOOLS/bin"
export PATH="$TOOLS/bin:$PATH:$HOME/.cargo/bin"

say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# conda NAME PACKAGE...: installs the packages from conda-forge in a folder of their own.
conda() {
  local prefix="$TOOLS/conda/$1"
  shift
  [ -e "$prefix/.complete" ] && return
  has micromamba || return 1
  say "Installing $* from conda-forge"
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels -c conda-forge "$@" >&2 &&
    touch "$prefix/.complete"
}

# conda_tool PROGRAM PACKAGE: the same for one program, which is linked into the cache's bin.
conda_tool() {
  conda "$1" "$2" && ln -sf "$TOOLS/conda/$1/bin/$1" "$TOOLS/bin/$1"
}

# These tools run for seconds, so compiling them lightly saves minutes.
cargo_tool() {
  say "Compiling $1, which takes a few minutes, once"
  local install=(cargo install --force --root "$TOOLS" "$@")
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off "${install[@]}" --locked ||
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off "${install[@]}"
}

rust_is_recent() { has rustc && [ "$(rustc --version | cut -d. -f2)" -ge "$OLDEST_RUST" ]; }
has_wasm_target() { [ -d "$(rustc --print target-libdir --target "$WASM")" ]; }

need_rust() {
  rust_is_recent && has_wasm_target && return
  if [ ! -e "$TOOLS/conda/rust/.complete" ] && has rustup && rust_is_recent; then
    say "Adding the wasm target with rustup"
    RUSTUP_MAX_RETRIES=0 rustup target add "$WASM" && return
  fi
  conda rust "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" ||
    die "Rust 1.$OLDEST_RUST or later is needed. Install rustup or micromamba, or run: rustup update"
  export PATH="$TOOLS/conda/rust/bin:$PATH"
}

need_node() {
  has node && has npm && node -e '
    const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)' && return
  conda node "nodejs>=22" || die "Node.js 20.19 or later is needed. Install it, or micromamba."
  export PATH="$TOOLS/conda/node/bin:$PATH"
}

# has_version PROGRAM VERSION
has_version() { has "$1" && "$1" --version 2>/dev/null | grep -qwF "$2"; }

need_trunk() {
  has_version trunk "$TRUNK" || conda_tool trunk "trunk=$TRUNK" || cargo_tool trunk --version "$TRUNK"
}

need_wasm_opt() {
  has_version wasm-opt "$BINARYEN" || conda_tool wasm-opt "binaryen=$BINARYEN" && return
  say "Installing wasm-opt from npm"
  npm install --silent --prefix "$TOOLS/npm" "binaryen@$BINARYEN"
  ln -sf "$TOOLS/npm/node_modules/.bin/wasm-opt" "$TOOLS/bin/wasm-opt"
}

need_node_modules() {
  cmp -s package-lock.json node_modules/.installed-from && return
  say "Installing the JavaScript packages"
  npm ci --silent
  cp package-lock.json node_modules/.installed-from
}

need_build_tools() {
  need_rust
  need_node
  need_trunk
  need_node_modules
  need_wasm_opt
}

need_linters() {
  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    say "Adding rustfmt and clippy with rustup"
    rustup component add rustfmt clippy
  fi
}

# find_browser NAME...: the path of the first that runs.
find_browser() {
  local name
  for name in "$@"; do
    has "$name" && "$name" --version >/dev/null 2>&1 && command -v "$name" && return
  done
  return 1
}

find_chromium() {
  find_browser chromium google-chrome chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "/Applications/Chromium.app/Contents/MacOS/Chromium"
}

find_firefox() { find_browser firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; }
find_webkit() { has Xvfb && command -v WebKitWebDriver; }

# Only as root, since no script asks for a password.
can_apt() { has apt-get && [ "$(id -u)" = 0 ]; }

apt_install() {
  can_apt || return 1
  say "Installing $* with apt-get"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# Sets CHROMIUM, or leaves it empty when Playwright's own browser is to be used.
need_chromium() {
  export CHROMIUM="${CHROMIUM:-$(find_chromium)}"
  [ -n "$CHROMIUM" ] && return
  apt_install chromium && CHROMIUM=$(find_chromium) && return
  say "Installing Playwright's Chromium"
  export PLAYWRIGHT_BROWSERS_PATH="$TOOLS/browsers"
  npx playwright install chromium || die "Install Chromium or Chrome, or set CHROMIUM to its path."
}

# need_browser VARIABLE FINDER PACKAGE...: sets the variable to the browser's program. It is left empty,
# which skips that browser's test, only where apt-get cannot be used or does not offer the browser.
need_browser() {
  local variable=$1 find=$2 program
  shift 2
  program=${!variable:-$("$find" || true)}
  if [ -z "$program" ] && can_apt; then
    if apt_install "$@"; then
      program=$("$find") || die "$* is installed, but does not run."
    elif [[ "$(LC_ALL=C apt-cache policy "$1")" = *"Candidate: "[0-9]* ]]; then
      die "apt-get could not install $*."
    fi
  fi
  [ -n "$program" ] || say "Skipping the journey in $variable: it is not installed, and apt-get cannot add $* here"
  export "$variable=$program"
}

# Sets MOSQUITTO, the second broker that shared games are tested against.
need_mosquitto() {
  export MOSQUITTO="${MOSQUITTO:-$(PATH="$PATH:/usr/sbin" command -v mosquitto || true)}"
  [ -z "$MOSQUITTO" ] || return 0
  if can_apt; then
    apt_install mosquitto openssl || die "apt-get could not install mosquitto."
    MOSQUITTO=/usr/sbin/mosquitto
  else
    say "Skipping the tests against mosquitto: it is not installed, and apt-get cannot add it here"
  fi
}

# Without one, the tests of Japanese would measure empty boxes.
need_japanese_font() {
  [ -n "$(fc-list :lang=ja 2>/dev/null)" ] || ! can_apt || apt_install fonts-noto-cjk
}

need_other_browsers() {
  need_browser FIREFOX find_firefox firefox-esr
  need_browser WEBKIT find_webkit webkit2gtk-driver xvfb
}

# Panic messages name their source files, so the folders of this machine are taken out of those names.
# These flags replace those in .cargo/config.toml.
trunk_build() {
  local flags=(
    --cfg erase_components
    "--remap-path-prefix=$PWD=."
    "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
    "--remap-path-prefix=$(rustc --print sysroot)=rust"
  )
  # Trunk refuses NO_COLOR=1.
  env -u NO_COLOR CARGO_ENCODED_RUSTFLAGS="$(IFS=$'\x1f' && echo "${flags[*]}")" \
    trunk build --release --locked "$@"
}

# wasm-bindgen must be the very version of the library in Cargo.lock. Trunk downloads that ready built,
# and it is compiled only where the download fails.
build_site() {
  local version log="$TOOLS/trunk.log"
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  say "Building the release app in dist/"
  cargo fetch --locked --quiet
  if ! has_version wasm-bindgen "$version"; then
    trunk_build 2>&1 | tee "$log" && return
    grep -q "failed downloading" "$log" || die "The build failed."
    cargo_tool wasm-bindgen-cli --version "$version" --bin wasm-bindgen
  fi
  trunk_build --offline
}

zip_site() { node scripts/lib/zip-site.js; }
