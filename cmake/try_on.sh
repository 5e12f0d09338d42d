# shellcheck shell=bash
# Part of molus.sh: runs the README's two commands in a bare Debian.

# try_on RELEASE, by its number or its name. The system is kept, so a second run only builds what has changed.
try_on() {
    local -A names=([12]=bookworm [13]=trixie)
    local release=${names[$1]:-$1} as_root=()
    [[ $release =~ ^[a-z]+$ ]] || fail "\"$1\" is no Debian release; try 12, 13 or a name such as sid"
    local system=${build:?}-try-on/$release
    need_packages try-on
    ((EUID == 0)) || as_root=(sudo)

    if [[ ! -f $system/ready ]]; then
        say "Installing a bare Debian $release in $system"
        "${as_root[@]}" rm -rf --one-file-system "$system"
        mkdir -p "$(dirname "$system")"
        "${as_root[@]}" debootstrap --variant=minbase "$release" "$system" ${MOLUS_MIRROR:+"$MOLUS_MIRROR"} >&2
        # Packages would otherwise start their services, and sync the disk after each file.
        printf '#!/bin/sh\nexit 101\n' | "${as_root[@]}" install /dev/stdin "$system/usr/sbin/policy-rc.d"
        echo force-unsafe-io | "${as_root[@]}" install -m 644 /dev/stdin "$system/etc/dpkg/dpkg.cfg.d/try-on"
        # Debian's installer writes this, and debootstrap does not. Selenium needs it.
        echo '127.0.0.1 localhost' | "${as_root[@]}" install -m 644 /dev/stdin "$system/etc/hosts"
        "${as_root[@]}" touch "$system/ready"
    fi
    "${as_root[@]}" rm -rf --one-file-system "$system/molus"
    "${as_root[@]}" mkdir "$system/molus"
    tar -C "${root:?}" -c --exclude=./.git --exclude='./build*' . | "${as_root[@]}" tar -C "$system/molus" -x

    # Its mounts and its processes end with it.
    # shellcheck disable=SC2016
    "${as_root[@]}" unshare --mount --pid --fork --kill-child sh -ec '
        mount -t proc proc "$1/proc"
        mount --rbind /dev "$1/dev"
        mount --rbind /sys "$1/sys"
        exec chroot "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin MOLUS_BUILD_DIR=/build MOLUS_JOBS="$2" \
            sh -ec "cd /molus; ./molus.sh run; ./molus.sh test"' sh "$system" "${jobs:?}"
    say "Both commands work on Debian $release"
}
