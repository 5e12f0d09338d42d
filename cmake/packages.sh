# shellcheck shell=bash
# Part of molus.sh: installs what packages.txt lists.

# package_lines HEADING...
package_lines() {
    local heading
    for heading; do
        awk -v wanted="[$heading]" '{ sub(/ *#.*/, "") } /^\[/ { inside = $0 == wanted; next } inside && NF' \
            "${root:?}/cmake/packages.txt"
    done | sort -u
}

# Whether any of the packages is installed.
is_installed() {
    local states
    states=$(dpkg-query --show --showformat='${db:Status-Status}\n' "$@" 2>/dev/null) || true
    grep -qx installed <<<"$states"
}

# The first of the names that this system's archive has.
first_available() {
    local name
    for name; do
        if [[ $(LC_ALL=C apt-cache policy "$name") =~ Candidate:\ [0-9] ]]; then
            echo "$name"
            return
        fi
    done
    fail "apt has no package $*. On Ubuntu, turn on the universe repository."
}

# need_packages HEADING...
need_packages() {
    local names line missing=() chosen=() as_root=()
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        say "This is not Debian or Ubuntu, so nothing is installed. What is needed is in cmake/packages.txt."
        return
    fi
    while IFS=' |' read -ra names; do
        is_installed "${names[@]}" || missing+=("${names[*]}")
    done < <(package_lines "$@")
    ((${#missing[@]})) || return 0

    say "Installing with apt-get: ${missing[*]%% *}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "there is no sudo; install these as root, then run this again"
        as_root=(sudo)
    fi
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
    # One unreachable source of somebody else's need not stop us.
    "${apt[@]}" update >&2 || say "Not every package list could be updated; going on"
    for line in "${missing[@]}"; do
        read -ra names <<<"$line"
        chosen+=("$(first_available "${names[@]}")")
    done
    "${apt[@]}" install --yes --no-install-recommends "${chosen[@]}" >&2
}
