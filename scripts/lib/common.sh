# What every script needs. A script sources it from the repository's root.
# shellcheck shell=bash

set -euo pipefail

# Progress goes to standard error, as the program's does.
step() {
    if [[ -t 2 && -z ${NO_COLOR:-} ]]; then
        printf '\033[1m==> %s\033[0m\n' "$*" >&2
    else
        printf '==> %s\n' "$*" >&2
    fi
}

fail() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
    exit 1
}

# Prints the comment at the top of the script that is running.
print_usage() {
    sed -n '2,/^[^#]/s/^# \{0,1\}//p' "scripts/${0##*/}"
}

# For an argument that a script has no other use for.
help_or_refuse() {
    if [[ $1 == -h || $1 == --help ]]; then
        print_usage
        exit 0
    fi
    printf '%s: unknown argument %s; see --help\n' "${0##*/}" "$1" >&2
    exit 2
}

has() {
    command -v "$1" >/dev/null
}

# version_at_least 3.25.1 3.22
version_at_least() {
    [[ $(printf '%s\n' "$1" "$2" | sort -V | sed -n 1p) == "$2" ]]
}

# The first dotted number that a command prints about its version.
version_of() {
    "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)+' | sed -n 1p || true
}
