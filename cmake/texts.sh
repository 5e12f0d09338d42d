#!/usr/bin/env bash
# texts.sh check         fails if a catalogue lacks a text of the program's, or has one that is not used
# texts.sh update [CODE] brings the catalogues up to date with the program, and starts one for a new language
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C.UTF-8
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

extract() {
    xgettext --from-code=UTF-8 --no-wrap --add-location=file --add-comments=Translators: --package-name=Molus -k -o - "$@" |
        sed 's/charset=CHARSET/charset=UTF-8/; /^#, .*-format/d'
}

mapfile -t sources < <(find engine calibration vision ui -name '*.cpp' -o -name '*.h' | sort)
extract --c++ -ktr -ktranslated -kmarked -ktr_n:1,2 -ktr_in:1c,2 "${sources[@]}" >"$scratch/program.pot"
extract -ktr ui/phone/page/*.js | sed 's/^msgid "[^"]/msgctxt "phone"\n&/' >"$scratch/phone.pot"
extract -ktr ui/web/page/*.js >"$scratch/page.pot"
template=$scratch/molus.pot
msgcat --use-first --no-wrap -o "$template" "$scratch"/{program,phone,page}.pot

case ${1:-} in
check)
    for catalogue in datasets/languages/*.po; do
        msgfmt --check -o /dev/null "$catalogue"
        msgcmp "$catalogue" "$template"
        unused=$(msgmerge --quiet --no-fuzzy-matching -o - "$catalogue" "$template" | grep '^#~ msgid ') || continue
        printf '%s has texts that are not used:\n%s\n' "$catalogue" "$unused" >&2
        exit 1
    done
    ;;
update)
    if [[ -n ${2:-} && ! -f datasets/languages/$2.po ]]; then
        msginit --no-translator --locale="$2.UTF-8" -i "$template" -o "datasets/languages/$2.po"
    fi
    for catalogue in datasets/languages/*.po; do
        msgmerge --quiet --no-fuzzy-matching "$catalogue" "$template" | msgattrib --no-obsolete --no-wrap -o "$scratch/new.po"
        grep -v '^"POT-Creation-Date' "$scratch/new.po" >"$catalogue"
        msgfmt --statistics --verbose -o /dev/null "$catalogue"
    done
    ;;
*) exit 2 ;;
esac
