# Finds what is missing, and installs it on Debian and Ubuntu. A tool counts wherever it came from.
# shellcheck shell=bash

compiler=${CXX:-c++}
wants=()
missing_packages=()
missing_names=()

has_header() {
    local extra=()
    if has brew; then extra=(-I "$(brew --prefix)/include"); fi
    printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" |
        "$compiler" ${extra[@]+"${extra[@]}"} -std=c++17 -E -x c++ - >/dev/null 2>&1
}

# Sets CHROMIUM, which the browser tests read. The headless shell opens a page in a fraction of the time. Ubuntu's
# chromium-browser may be a stub that doesn't start.
find_chromium() {
    local candidate
    for candidate in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome; do
        if [[ -n $candidate ]] && has "$candidate" && "$candidate" --version >/dev/null 2>&1; then
            CHROMIUM=$(command -v "$candidate")
            export CHROMIUM
            return
        fi
    done
    return 1
}

# The system's family, such as "ubuntu debian".
distribution() {
    sed -n 's/^ID\(_LIKE\)\{0,1\}=//p' /etc/os-release 2>/dev/null | tr -d '"' | tr '\n' ' ' || true
}

# want PACKAGE NAME TEST...: notes the Debian package, and the name that it has elsewhere, when the test fails.
want() {
    "${@:3}" && return
    missing_packages+=("$1")
    missing_names+=("$2")
}

want_for_anything() {
    want cmake "CMake 3.22 or later" has cmake
    want ninja-build Ninja has ninja
}

want_for_program() {
    want g++ "a C++20 compiler (GCC 11 or Clang 14, or later)" has "$compiler"
    want libcli11-dev "CLI11 2.1 or later" has_header CLI/App.hpp
    want nlohmann-json3-dev "nlohmann-json 3" has_header nlohmann/json.hpp
    want libboost-dev "the headers of Boost 1.74 or later" has_header boost/beast.hpp
    want libsqlite3-dev "SQLite 3.24 or later" has_header sqlite3.h
    want libsqlitecpp-dev "SQLiteCpp 3" has_header SQLiteCpp/SQLiteCpp.h
    want libsodium-dev libsodium has_header sodium.h
    want libssl-dev "OpenSSL 3" has_header openssl/ssl.h
}

want_for_web() {
    want emscripten "Emscripten 3.1.5 or later" has emcmake
    want npm "Node.js 22 or later, with npm" has npm
    # npm can't reach its registry without these, and nothing else pulls them in.
    if [[ $(distribution) == *debian* ]]; then
        want ca-certificates "the system's certificates" test -e /etc/ssl/certs/ca-certificates.crt
    fi
}

want_for_tests() {
    want libgtest-dev GoogleTest has_header gtest/gtest.h
    want libgmock-dev GoogleMock has_header gmock/gmock.h
    want librapidcheck-dev RapidCheck has_header rapidcheck.h
    want python3 "Python 3.9 or later" has python3
    want git Git has git
}

python_passes() {
    python3 -c "$1" 2>/dev/null
}

want_for_python() {
    want python3-venv "Python's venv and ensurepip" python_passes 'import ensurepip, venv'
    want python3-dev "Python's headers" python_passes \
        'import os, sysconfig; os.stat(sysconfig.get_path("include") + "/Python.h")'
}

want_for_browser() {
    local package=chromium-headless-shell
    if [[ $(distribution) == *ubuntu* ]]; then package=chromium-browser; fi
    want $package "Chromium (on PATH, or named by \$CHROMIUM; on Ubuntu: snap install chromium)" find_chromium
}

want_for_other_browsers() {
    # Ubuntu has no firefox-esr.
    if [[ $(distribution) != *ubuntu* ]]; then want firefox-esr "Firefox ESR" has firefox-esr; fi
    want webkit2gtk-driver "WebKitGTK's WebDriver" has WebKitWebDriver
    want xvfb Xvfb has Xvfb
}

want_for_java() {
    want default-jdk-headless "JDK 17 or later" has javac
    want maven Maven has mvn
}

want_for_proxy() {
    PATH=$PATH:/usr/sbin want nginx-light nginx has nginx
    want openssl OpenSSL has openssl
}

has_dask() {
    local python
    for python in python3 /usr/bin/python3; do
        "$python" -c 'import importlib.util as u, sys; sys.exit(not u.find_spec("distributed"))' 2>/dev/null && return
    done
    return 1
}

want_for_cluster() {
    want python3-distributed "Dask's distributed" has_dask
}

has_clang() {
    has clang++-14 || has clang++
}

want_for_emulator() {
    want qemu-user QEMU has qemu-x86_64
}

# The oldest that the docs name. Later systems have no GCC 11.
want_for_compilers() {
    want clang Clang has_clang
    if grep -Eqs 'bookworm|jammy|noble' /etc/os-release; then want g++-11 "GCC 11" has g++-11; fi
}

has_libfuzzer() {
    has clang++ && compgen -G "$(clang++ -print-resource-dir)/lib/*/libclang_rt.fuzzer*" >/dev/null
}

want_for_fuzz() {
    want clang Clang has clang++
    want libclang-rt-dev "Clang's libFuzzer" has_libfuzzer
}

want_for_lint() {
    local tool
    for tool in clang-format clang-tidy shellcheck shfmt flake8 mypy; do
        want $tool $tool has $tool
    done
}

find_missing() {
    missing_packages=()
    missing_names=()
    local purpose
    for purpose in anything "${wants[@]}"; do "want_for_$purpose"; done
}

fail_for_missing() {
    fail "$(printf '%s\n' "$1" && printf '  - %s\n' "${missing_names[@]}")"
}

apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
    if ((EUID != 0)); then
        has sudo || fail "there is no sudo here, so run this as root and try again: apt-get install $*"
        apt=(sudo "${apt[@]}")
        step "Installing with sudo: $*"
    else
        step "Installing: $*"
    fi
    # One broken source fails the update, and the packages may still be there.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --no-install-recommends "$@" >&2 ||
        fail "the installation failed; to try it by hand, as root: apt-get install $*"
}

require_version() {
    local name=$1 command=$2 least=$3 found
    found=$(version_of "$command")
    version_at_least "${found:-0}" "$least" ||
        fail "$name $least or later is needed, and $(command -v "$command") is ${found:-of no known version}${4:-}"
}

require_versions() {
    if [[ " ${wants[*]} " != *" program "* ]]; then
        :
    elif [[ $("$compiler" --version) == *clang* ]]; then
        require_version Clang "$compiler" 14 "; \$CXX can name another compiler"
    else
        require_version GCC "$compiler" 11 "; \$CXX can name another compiler"
    fi
    require_version CMake cmake 3.22
    if [[ " ${wants[*]} " == *" web "* ]]; then require_version Emscripten emcc 3.1.5; fi
    if [[ " ${wants[*]} " == *" tests "* ]]; then require_version Python python3 3.9; fi
    if [[ " ${wants[*]} " == *" python "* ]]; then require_version Python python3 3.10; fi
}

# install_for program web tests python browser other_browsers proxy cluster compilers fuzz lint: any of those, at once.
# CMake sets CATHEDRAL_INSTALL_NOTHING, because nobody expects it to ask for sudo.
install_for() {
    wants=("$@")
    find_missing
    if ((${#missing_packages[@]} > 0)); then
        if [[ -n ${CATHEDRAL_INSTALL_NOTHING:-} || $(distribution) != *debian* ]] || ! has apt-get; then
            fail_for_missing "please install these, and try again:"
        fi
        apt_install "${missing_packages[@]}"
        find_missing
        ((${#missing_packages[@]} == 0)) || fail_for_missing "these are still missing:"
    fi
    require_versions
}
