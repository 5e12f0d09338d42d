#!/usr/bin/env bash
# notices_test.sh BUILD fails unless what is installed has the notices of what is compiled into the program.
set -euo pipefail
prefix=$(mktemp -d)
trap 'rm -r "$prefix"' EXIT
cmake --install "$1" --prefix "$prefix" --component notices
notices=$(<"$prefix/share/doc/molus/copyright")

expect() {
    [[ $notices == *"$2"* ]] || {
        echo "the notices lack $1" >&2
        exit 1
    }
}

for package in fonts-lato fonts-quicksand libcli11-dev libfmt-dev libimgui-dev libstb-dev nlohmann-json3-dev; do
    file=/usr/share/doc/$package/copyright
    [[ ! -f $file ]] || expect "$file" "$(<"$file")"
done
expect "the photographs' credits" clothing-pattern-dataset
