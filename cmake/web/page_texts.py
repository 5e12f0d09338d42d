"""Prints, as JSON, the catalogues' texts for what the page says before the program has loaded."""
import gettext
import io
import json
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def catalogue(source: Path) -> gettext.GNUTranslations:
    return gettext.GNUTranslations(io.BytesIO(subprocess.check_output(["msgfmt", "-o", "-", source])))


def main() -> None:
    scripts = "".join(script.read_text(encoding="utf-8") for script in sorted(ROOT.glob("ui/web/page/*.js")))
    texts = re.findall(r'\btr\("([^"]+)"\)', scripts)
    catalogues = {source.stem: catalogue(source) for source in sorted(ROOT.glob("datasets/languages/*.po"))}
    print(json.dumps({code: {text: words.gettext(text) for text in texts} for code, words in catalogues.items()}))


if __name__ == "__main__":
    main()
