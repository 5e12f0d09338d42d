"""Turns the gettext catalogues into what the program and the page hold.

    catalogues.py program FILE    C++ that defines catalogues()
    catalogues.py page FILE       JSON of what the page says before the program has loaded

The gettext library itself would give one language at a time, and only where its locale is installed.
"""
import json
import re
import sys
from pathlib import Path

import polib

ROOT = Path(__file__).parents[1]
CATALOGUES = {path.stem: polib.pofile(str(path)) for path in sorted(ROOT.glob("datasets/languages/*.po"))}


def literals(*texts: str) -> str:
    return ", ".join(json.dumps(text, ensure_ascii=False) for text in texts)


def program() -> str:
    code = ['#include "engine/base/catalogue.h"', "namespace molus {"]
    listed = ['{"en"}']
    for index, (language, catalogue) in enumerate(CATALOGUES.items()):
        forms: list[str] = []
        entries = []
        for entry in sorted(catalogue.translated_entries(), key=lambda each: (each.msgid, each.msgctxt or "")):
            own = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
            key = literals(entry.msgctxt or "", entry.msgid, entry.msgid_plural)
            entries.append(f"{{{key}, {{forms{index} + {len(forms)}, {len(own)}}}}},\n")
            forms += own
        code.append(f"constexpr std::string_view forms{index}[] = {{{literals(*forms, '')}}};")
        code.append(f"constexpr std::array<CatalogueEntry, {len(entries)}> entries{index}{{{{{''.join(entries)}}}}};")
        rule = catalogue.metadata["Plural-Forms"].split("plural=")[-1].rstrip("; ")  # It is written in C.
        plural_form = f"[]([[maybe_unused]] long long n) -> long long {{ return {rule}; }}"
        listed.append(f"{{{literals(language)}, {plural_form}, entries{index}}}")
    code.append(f"constexpr Catalogue all[] = {{{', '.join(listed)}}};")
    code.append("static_assert(std::size(all) <= most_languages);")
    return "\n".join([*code, "std::span<const Catalogue> catalogues() { return all; }", "}\n"])


def page() -> str:
    scripts = "".join(script.read_text(encoding="utf-8") for script in ROOT.glob("ui/web/page/*.js"))
    texts = set(re.findall(r'\btr\("([^"]+)"\)', scripts))
    return json.dumps({language: {entry.msgid: entry.msgstr for entry in catalogue.translated_entries()
                                  if entry.msgid in texts and not entry.msgctxt}
                       for language, catalogue in CATALOGUES.items()})


if __name__ == "__main__":
    Path(sys.argv[2]).write_text({"program": program, "page": page}[sys.argv[1]](), encoding="utf-8")
