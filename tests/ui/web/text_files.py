"""Checks that the page, which leaves Unicode to the browser, reads text as the desktop does: text_files.py SITE"""

import sys
import tempfile
import unittest
from pathlib import Path

from device import Device, Host

SITE = Path(sys.argv.pop(1))


class GameFiles(unittest.TestCase):
    def test_each_is_read_as_its_mark_says_or_refused(self):
        scratch = Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        host = Host(SITE, scratch)
        self.addCleanup(host.stop)
        phone = Device(scratch)
        self.addCleanup(phone.browser.quit)
        # The refusal quotes the value as it was read: trimmed, composed and case-folded.
        text = '{" MODE\u00a0": "\u200eZOE\u0308\u2212\u0141\\t"}'
        read = 'mode: unknown value "zo\u00eb-\u0142"'
        for index, (content, cause) in enumerate([
                (text.encode("utf-8-sig"), read), (text.encode("utf-16"), read),
                (("\ufeff" + text).encode("utf-16-be"), read), (text.encode("utf-16-le"), "save it as UTF-8"),
                ('{"mode": "S\u00f8ren"}'.encode("latin-1"), "save it as UTF-8")]):
            (host.folder / f"{index}.json").write_bytes(content)
            phone.browser.get(f"{host.url}?game={index}.json")
            phone.until(lambda: f"{index}.json" in (phone.notice() or ""), "the refusal")
            self.assertIn(cause, phone.notice())


if __name__ == "__main__":
    unittest.main(verbosity=2)
