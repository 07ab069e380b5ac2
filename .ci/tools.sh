# shellcheck shell=bash
# Functions that install what the scripts in this folder need, on Debian or Ubuntu.

command -v cargo >/dev/null || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH

# install_packages NAME...
install_packages() {
    local package missing=() as_root=() apt
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
}

# add_targets TARGET...: fails if rustup cannot add them.
add_targets() { timeout 300 rustup target add "$@" >/dev/null 2>&1; }

# Puts conda-forge's Rust first on the path. It has the standard library built for Windows (MSVC) and macOS, and its
# source for any other target.
use_conda_rust() {
    local version=1.96
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/gridsmith-build/rust-$version
    if [[ ! -e $folder/complete ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "rustup cannot add the targets, and micromamba, which could instead, is not installed." >&2
            exit 2
        fi
        rm -rf "$folder"
        micromamba create -y -p "$folder" --override-channels -c conda-forge "rust=$version" "rust-src=$version" \
            rust-std-x86_64-pc-windows-msvc rust-std-aarch64-apple-darwin
        touch "$folder/complete"
    fi
    PATH=$folder/bin:$PATH
}

# The version in Cargo.toml.
crate_version() { sed -n '0,/^version = /s/^version = "\(.*\)"/\1/p' Cargo.toml; }
