# The steps of a build. Each does nothing when its result is up to date.
# shellcheck shell=bash

source scripts/lib/common.sh
source scripts/lib/packages.sh
source scripts/lib/node.sh

# Shows a command's output only when it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# unless_current STAMP FINGERPRINT COMMAND...: runs the command unless it last succeeded with this fingerprint.
unless_current() {
    local stamp=$1 fingerprint=$2
    [[ -e $stamp && $(<"$stamp") == "$fingerprint" ]] && return
    rm -f "$stamp"
    "${@:3}"
    printf '%s\n' "$fingerprint" >"$stamp"
}

build_wasm() (
    step "Building the rules and the engine for the browser"
    # Debian's Emscripten finds its modules here, which only Debian's own Node.js knows.
    export NODE_PATH=/usr/share/nodejs${NODE_PATH:+:$NODE_PATH}
    [[ -e build/wasm/build.ninja ]] || quietly emcmake cmake --preset wasm
    cmake --build --preset wasm >&2
)

install_web_packages() {
    step "Installing the web app's packages into web/node_modules"
    (cd web && npm ci --include=dev --no-audit --no-fund >&2) ||
        fail "npm could not install them; scripts/build --no-web builds the program without the app"
}

bundle_web_app() {
    step "Building the web app"
    (cd web && npm run --silent build >&2)
}

web_fingerprint() {
    find web data/puzzles.jsonl data/proofs.json \( -name node_modules -o -name dist -o -name tests -o -name types.d.ts \) -prune \
        -o -type f -exec cksum {} + | sort | cksum
}

build_web_app() {
    build_wasm
    use_recent_node
    unless_current web/node_modules/.installed "$(cksum <web/package-lock.json)" install_web_packages
    [[ -e web/dist/index.html ]] || rm -f build/web.built
    unless_current build/web.built "$(web_fingerprint)" bundle_web_app
}

# Leaves build/cathedral. The tests stay out of a new build folder, so that playing needs none of their packages.
build_program() {
    step "Building the program"
    [[ -e build/release/build.ninja ]] || quietly cmake --preset release -DCATHEDRAL_TESTS=OFF
    cmake --build --preset release --target cathedral cathedral_manual >&2
    if ! cmp -s build/release/cathedral build/cathedral; then
        # By renaming, which works while the old one is running.
        cp build/release/cathedral build/cathedral.new
        mv build/cathedral.new build/cathedral
    fi
    cp python/cathedral_dask.py build/cathedral-dask
}
