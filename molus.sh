#!/usr/bin/env bash
# The one way in: installs what is missing, builds, and then does what is asked.
set -euo pipefail

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
build=$(readlink -m "${MOLUS_BUILD_DIR:-$root/build}")
jobs=${MOLUS_JOBS:-$(nproc)}

usage() {
    cat <<'END'
Usage: ./molus.sh COMMAND

  run [ARGUMENTS]           build and start molus
  test                      build, and pass the tests
  lint                      pass the linters
  web [--build-only]        build the page for browsers, and serve it on this computer
  test-web                  build the page, and play it in Chromium and WebKit
  benchmark-web             time the referee in WebAssembly beside the desktop's
  package                   build a .deb
  sanitize [PROGRAMS [TESTS]]
                            the tests under the address and undefined-behaviour sanitizers
  sanitize-threads [PROGRAMS [TESTS]]
                            the threaded parts under the thread sanitizer
  fuzz [SECONDS]            fuzz each parser, for ten minutes unless told otherwise
  texts [CODE]              update the catalogues of translations, or start one for a new language
  try-on RELEASE            run and test in a bare Debian of that release, such as 13

PROGRAMS and TESTS are regular expressions for names, such as 'engine|storage' and 'File|Backup'.
MOLUS_BUILD_DIR moves the build folder, and MOLUS_JOBS sets how many jobs run at once.
END
}

# Standard output is left to the program and the tests.
say() { printf '== %s\n' "$*" >&2; }

fail() {
    printf 'molus.sh: %s\n' "$*" >&2
    exit 1
}

# shellcheck source=cmake/packages.sh
source "$root/cmake/packages.sh"
# shellcheck source=cmake/try_on.sh
source "$root/cmake/try_on.sh"
# shellcheck source=cmake/web/web.sh
source "$root/cmake/web/web.sh"
# shellcheck source=.ci/lint.sh
source "$root/.ci/lint.sh"

# configure FOLDER [CMAKE OPTION...]
configure() {
    local generator=()
    [[ -f $1/CMakeCache.txt ]] || generator=(-G Ninja)
    cmake -S "$root" -B "$1" "${generator[@]}" --log-level=WARNING "${@:2}" >&2
}

# compile FOLDER TARGET...
compile() {
    say "Building in $1"
    cmake --build "$1" --parallel "$jobs" --target "${@:2}" >&2
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    say "Testing"
    # The window's and the streams' tests spend half their time waiting.
    ctest --test-dir "$1" --parallel $((2 * jobs)) --output-on-failure --no-tests=error "${@:2}"
}

# run_sanitized NAME SANITIZERS PROGRAMS TESTS
run_sanitized() {
    local folder=$build-$1 programs
    need_packages build run test
    configure "$folder" -DMOLUS_SANITIZE="$2"
    mapfile -t programs < <(grep -E "$3" "$folder/tests/programs.txt")
    ((${#programs[@]})) || fail "no test program matches '$3'"
    compile "$folder" "${programs[@]}"
    if [[ $1 == thread ]]; then
        # On one core OpenCV starts no thread pool, as in the program. The sanitizer can't see how that pool synchronises.
        taskset --cpu-list --pid "$(sed -n 's/^Cpus_allowed_list:\s*\([0-9]*\).*/\1/p' /proc/self/status)" $$ >/dev/null
    fi
    export UBSAN_OPTIONS=print_stacktrace=1
    export TSAN_OPTIONS="suppressions='$root/.ci/races.supp':halt_on_error=1"
    run_tests "$folder" --label-regex "$3" --tests-regex "$4"
}

# run_fuzzers SECONDS
run_fuzzers() {
    local folder=$build-fuzz parser
    local -A samples=([game]=tests/engine/games [stored]=tests/ui/storage/samples [picture]=tests/fuzz/pictures)
    need_packages build fuzz
    configure "$folder" -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DMOLUS_SANITIZE=fuzzer-no-link,address,undefined
    compile "$folder" fuzz_game fuzz_stored fuzz_picture
    for parser in game stored picture; do
        say "Fuzzing the $parser parser for $1 s"
        mkdir -p "$folder/corpus/$parser"
        "$folder/tests/fuzz/fuzz_$parser" -max_total_time="$1" -timeout=20 -rss_limit_mb=1024 -print_final_stats=1 \
            -verbosity=0 -artifact_prefix="$folder/" "$folder/corpus/$parser" "$root/${samples[$parser]}"
    done
}

case ${1:-} in
run)
    need_packages build run
    configure "$build"
    compile "$build" molus
    exec "$build/molus" "${@:2}"
    ;;
test)
    need_packages build run test
    configure "$build"
    compile "$build" all
    run_tests "$build"
    ;;
lint)
    need_packages build test
    configure "$build"
    lint_sources
    lint_cpp
    ;;
web)
    [[ ${2:---build-only} == --build-only ]] || fail "web takes only --build-only"
    need_packages web
    build_site "$build-web"
    [[ -n ${2:-} ]] || serve_site "$build-web/site"
    ;;
test-web)
    need_packages web test test-web
    build_site "$build-web"
    with_emscripten node --test "$root"/tests/ui/web/services/*.test.js
    for script in building text_files evening real_phones; do
        /usr/bin/python3 "$root/tests/ui/web/$script.py" "$build-web/site"
    done
    # A driver that hangs must not hold up the run for ever.
    timeout 900 xvfb-run --auto-servernum dbus-run-session \
        /usr/bin/python3 "$root/tests/ui/web/webkit.py" "$build-web/site"
    ;;
benchmark-web)
    need_packages build web test
    configure "$build"
    compile "$build" referee_benchmark
    build_site "$build-web"
    with_emscripten compile "$build-web" referee_benchmark
    with_emscripten /usr/bin/python3 "$root/tests/benchmarks/in_browser.py" "$build/tests/referee_benchmark" "$build-web"
    ;;
package)
    need_packages build package
    configure "$build"
    compile "$build" molus
    cpack --config "$build/CPackConfig.cmake" -B "$build"
    ;;
sanitize) run_sanitized address address,undefined "${2:-.}" "${3:-.}" ;;
sanitize-threads) run_sanitized thread thread "${2:-session|phone|sound|storage|source}" "${3:-.}" ;;
fuzz) run_fuzzers "${2:-600}" ;;
texts)
    need_packages texts
    "$root/cmake/texts.sh" update "${2:-}"
    ;;
try-on) try_on "${2:-13}" ;;
help | -h | --help) usage ;;
*)
    usage >&2
    exit 2
    ;;
esac
