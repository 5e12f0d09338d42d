# shellcheck shell=bash
# Part of molus.sh: the browser build. The compiler and the libraries are kept in a cache, outside the project.

web_cache=${XDG_CACHE_HOME:-$HOME/.cache}/molus/web
emscripten_version=4.0.9
emscripten=$web_cache/emscripten-$emscripten_version
# Every object in the module must agree on these.
wasm_flags="-pthread -msimd128 -fwasm-exceptions"

need_emscripten() {
    if [[ ! -x $emscripten/bin/emcc ]]; then
        local conda
        conda=$(command -v micromamba mamba conda | head -n 1) || true
        [[ -n $conda ]] || fail "the compiler for browsers comes from conda-forge: install micromamba, then run this again"
        say "Installing Emscripten $emscripten_version in $web_cache"
        "$conda" create --yes --quiet --prefix "$emscripten" --override-channels --channel conda-forge \
            "emscripten=$emscripten_version" >&2
    fi
}

# with_emscripten COMMAND...
with_emscripten() { PATH=$emscripten/bin:$PATH EMCC_CORES=${jobs:?} "$@"; }

# Where Debian's pool is, nearest first. On Ubuntu apt knows none. A file leaves the pool when its package moves on, but
# the snapshot of Debian 13's first days keeps it.
debian_mirrors() {
    # shellcheck disable=SC2016  # apt fills it in.
    echo "${MOLUS_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)}" \
        http://deb.debian.org/debian http://snapshot.debian.org/archive/debian/20250810T000000Z
}

# fetch_from_pool FILE SHA-256 TO MIRROR... takes it from the first that has that very file.
fetch_from_pool() {
    local mirror
    for mirror in "${@:4}"; do
        rm -f "$3" "$3.FAILED"
        /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file "${mirror%/}/pool/main/$1" \
            "$3" "SHA256:$2" >&2 && return
    done
    fail "${1##*/} could not be fetched from any of: ${*:4}. MOLUS_MIRROR names another Debian mirror."
}

# Unpacks each archive of sources.txt into $web_cache/src, unless that very one is there.
need_web_sources() {
    local name file digest folder archive mirrors
    while read -r name file digest; do
        folder=$web_cache/src/$name
        archive=$web_cache/archives/${file##*/}
        [[ ! -f $folder/.$digest ]] || continue
        read -ra mirrors < <(debian_mirrors)
        say "Fetching ${file##*/}"
        rm -rf "$folder"
        mkdir -p "$folder" "${archive%/*}"
        fetch_from_pool "$file" "$digest" "$archive" "${mirrors[@]}"
        tar --extract --file "$archive" --directory "$folder" --strip-components 1
        touch "$folder/.$digest"
    done < <(grep -v '^#' "${root:?}/cmake/web/sources.txt")
}

# Sets $opencv to a build of it. The folder is named after all that went into it.
need_opencv() {
    local options=$root/cmake/web/opencv.cmake unused=$root/cmake/web/opencv-unused.txt objects
    opencv=$web_cache/opencv-$({
        echo "$emscripten_version $wasm_flags"
        grep '^opencv ' "$root/cmake/web/sources.txt"
        grep -v '^#' "$options"
    } | sha256sum | cut -c 1-10)
    ! cmp -s "$unused" "$opencv/built" || return 0
    say "Building OpenCV for browsers, once"
    [[ -f $opencv/build.ninja ]] ||
        with_emscripten emcmake cmake -S "$web_cache/src/opencv" -B "$opencv" -G Ninja -C "$options" --log-level=ERROR \
            -Wno-dev -DCMAKE_C_FLAGS="$wasm_flags" -DCMAKE_CXX_FLAGS="$wasm_flags" \
            -DZLIB_INCLUDE_DIR="$web_cache/src/zlib" >&2
    mapfile -t objects < <(ninja -C "$opencv" -t targets all | sed -n 's/^\(modules.*\.cpp\.o\):.*/\1/p' |
        grep -vFf "$unused")
    with_emscripten ninja -C "$opencv" -j "$jobs" "${objects[@]}" >&2
    rm -f "$opencv/libopencv.a"
    with_emscripten emar crs "$opencv/libopencv.a" "${objects[@]/#/$opencv/}"
    cp "$unused" "$opencv/built"
}

# build_site FOLDER leaves the site in FOLDER/site.
build_site() {
    need_emscripten
    need_web_sources
    need_opencv
    with_emscripten configure "$1" --toolchain \
        "$emscripten/lib/emscripten-$emscripten_version/cmake/Modules/Platform/Emscripten.cmake" \
        -DCMAKE_C_FLAGS="$wasm_flags" -DCMAKE_CXX_FLAGS="$wasm_flags" \
        -DMOLUS_WEB_SOURCES="$web_cache/src" -DMOLUS_WEB_OPENCV="$opencv"
    with_emscripten compile "$1" site
}

# serve_site FOLDER. Browsers give the camera only to localhost and to HTTPS, so other devices would gain nothing.
serve_site() {
    local port=${MOLUS_PORT:-8643}
    say "Open http://localhost:$port/ in a browser. Ctrl-C stops the server."
    exec python3 -m http.server --bind 127.0.0.1 --directory "$1" "$port"
}
