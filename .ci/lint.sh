# shellcheck shell=bash
# Part of molus.sh: the linters.

# project_files PATTERN... prints the matching files, relative to the root, each ended by a zero byte.
project_files() {
    local pattern
    for pattern; do
        (cd "${root:?}" && find .ci calibration cmake datasets engine tests ui vision -type f -path "$pattern" -print0)
    done
}

# The rooms share one namespace but not their headers. Two types of one name would link, and share their functions.
check_type_names() {
    local twice
    # shellcheck disable=SC2016
    twice=$(project_files '*.h' | xargs -0 awk '
        /^namespace .*\{$/ { space = $2 }
        /^}  \/\/ namespace/ { space = "molus" }
        /^(struct|class|enum class) [A-Za-z0-9]+( final)? [:{]/ { print space "::" ($1 == "enum" ? $3 : $2) }' |
        sort | uniq -d | xargs)
    [[ -z $twice ]] || fail "more than one header defines: $twice"
}

# Each version of clang-format lays code out in its own way, and each clang-tidy has checks of its own.
is_our_clang() {
    [[ $("$1" --version) == *"version 14."* ]] && return
    say "$1 is left out: the code is kept to version 14, which Debian 12 has"
    return 1
}

# All but clang-tidy.
lint_sources() (
    cd "${root:?}" || exit
    if is_our_clang clang-format; then
        say "clang-format"
        project_files '*.c' '*.cpp' '*.h' | xargs -0 clang-format --dry-run --Werror
    fi
    check_type_names
    say "shellcheck"
    project_files '*.sh' .ci/run | xargs -0 shellcheck --external-sources molus.sh
    # Debian's Python, whichever comes first on the PATH: it has the packages.
    say "flake8"
    project_files '*.py' | xargs -0 -r /usr/bin/python3 -m flake8
    say "mypy"
    project_files '*.py' | sed -z '/^tests\//d' | xargs -0 -r /usr/bin/python3 -m mypy --cache-dir "${build:?}/mypy"
    say "eslint"
    project_files '*.js' | NODE_PATH=/usr/share/nodejs:/usr/lib/nodejs xargs -0 -r /usr/bin/eslint -f unix --max-warnings 0
    say "tsc"
    project_files '*/tsconfig.json' | xargs -0 -r -n 1 /usr/bin/tsc --project
)

# Lints what the build compiles. In a unity build that is one file for each target, so headers are parsed far less often.
lint_cpp() {
    local units source compiled
    is_our_clang clang-tidy || return 0
    say "clang-tidy"
    mapfile -t units < <(sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' "${build:?}/compile_commands.json" |
        grep -vF "$build/generated/" | sort -u)
    compiled=$(printf '%s\n' "${units[@]}" && grep -h '^#include "/' "${units[@]}") || true
    while read -rd '' source; do
        [[ $compiled == *"/$source"* ]] || grep -qE '^#include <(emscripten/|wasm_)' "$root/$source" ||
            fail "$source is in no target, so it is neither built nor linted"
    done < <(project_files '*.c' '*.cpp')
    printf '%s\0' "${units[@]}" |
        xargs -0 -n 1 -P "${jobs:?}" clang-tidy -p "$build" --quiet --config-file="${root:?}/.clang-tidy" 2>&1 |
        sed '/^[0-9]* warnings\? generated\.$/d'
}
