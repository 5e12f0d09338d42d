"""Checks how the site is made: building.py SITE [-k TEST]"""

import functools
import hashlib
import http.server
import os
import re
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

SITE = Path(sys.argv.pop(1))
ROOT = Path(__file__).parents[3]
ARCHIVE = b"the pinned archive"


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def in_script(commands, *arguments, **environment):
    start = 'set -euo pipefail; fail() { echo "$*" >&2; exit 1; }; source "$0"; '
    variables = {name: value for name, value in os.environ.items() if name != "MOLUS_MIRROR"} | environment
    return subprocess.run(["bash", "-c", start + commands, ROOT / "cmake/web/web.sh", *arguments],
                          env=variables, capture_output=True, text=True)


class Sources(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for mirror, content in [("snapshot", ARCHIVE), ("altered", b"another archive")]:
            (self.scratch / mirror / "pool/main").mkdir(parents=True)
            (self.scratch / mirror / "pool/main/a+dfsg~1.tar").write_bytes(content)
        self.server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(QuietFiles, directory=str(self.scratch)))
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)

    def apt_settings(self, text=""):
        """With no sources that are labelled Debian, as on Ubuntu, and with no proxy."""
        file = self.scratch / "apt.conf"
        file.write_text('Dir::Etc::Parts "/dev/null"; Dir::Etc::Main "/dev/null"; Dir::Etc::SourceParts "/dev/null";'
                        'Dir::Etc::SourceList "/dev/null"; Acquire::http::Proxy "DIRECT";' + text)
        return str(file)

    def fetch(self, *mirrors):
        return in_script('fetch_from_pool "$@"', "a+dfsg~1.tar", hashlib.sha256(ARCHIVE).hexdigest(),
                         self.scratch / "got", *(f"http://127.0.0.1:{self.server.server_port}/{each}"
                                                 for each in mirrors), APT_CONFIG=self.apt_settings())

    def test_where_apt_knows_no_debian_the_sources_come_from_debian_and_then_its_snapshot(self):
        mirrors = in_script("debian_mirrors", APT_CONFIG=self.apt_settings()).stdout.split()
        self.assertEqual([each.split("/")[2] for each in mirrors], ["deb.debian.org", "snapshot.debian.org"])

    def test_a_named_mirror_comes_first(self):
        mirrors = in_script("debian_mirrors", MOLUS_MIRROR="http://ours/debian").stdout.split()
        self.assertEqual((mirrors[0], len(mirrors)), ("http://ours/debian", 3))

    def test_a_file_that_has_left_the_pool_or_differs_comes_from_the_next_place(self):
        fetched = self.fetch("moved-on", "altered", "snapshot")
        self.assertEqual(fetched.returncode, 0, fetched.stderr)
        self.assertEqual((self.scratch / "got").read_bytes(), ARCHIVE)

    def test_a_file_that_is_nowhere_is_named(self):
        fetched = self.fetch("moved-on", "altered")
        self.assertEqual(fetched.returncode, 1)
        self.assertIn("a+dfsg~1.tar could not be fetched", fetched.stderr)
        self.assertFalse((self.scratch / "got").exists())


class Notices(unittest.TestCase):
    def setUp(self):
        self.notices = (SITE / "licences.txt").read_text(encoding="utf-8")

    def test_each_library_that_is_fetched_has_its_licence_in_the_site(self):
        cache = Path(in_script('echo "$web_cache"').stdout.strip())
        names = re.findall(r"^(\w+) ", (ROOT / "cmake/web/sources.txt").read_text(), re.MULTILINE)
        self.assertIn("opencv", names)
        for name in names:
            licence = min(file for file in (cache / "src" / name).glob("LICENSE*") if file.is_file())
            self.assertTrue(licence.read_text(encoding="utf-8") in self.notices, licence)

    def test_so_do_the_runtime_the_fonts_and_the_photographs(self):
        for words in ["Emscripten authors", "Rich Felker", "LLVM Exceptions", "Łukasz Dziedzic", "Quicksand Project",
                      "Björn Hoehrmann", "clothing-pattern-dataset", "Sign-Language-Digits-Dataset"]:
            self.assertTrue(words in self.notices, words)


if __name__ == "__main__":
    unittest.main(verbosity=2)
