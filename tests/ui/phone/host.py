"""The computer's side of the phones' tests: a real session, in a process of its own."""

import contextlib
import signal
import socket
import subprocess
from collections.abc import Iterator
from pathlib import Path


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Host:
    """Takes the orders that tests/ui/session/driver.cpp lists."""

    def __init__(self, driver: str, folder: Path, names: list[str]) -> None:
        self.command = [driver, str(folder), "obey", *names]
        # A port of its own also gives each test an empty storage in the browsers.
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.launch()

    def launch(self) -> None:
        self.process = subprocess.Popen(self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def kill(self) -> None:
        with self.process:
            self.process.kill()

    def order(self, *lines: str) -> None:
        for line in lines:
            print(line, file=self.process.stdin, flush=True)
            assert self.process.stdout.readline() == "done\n", line

    def turn_phones_on(self) -> None:
        self.order(f"phones {self.port}")

    @contextlib.contextmanager
    def stalled(self) -> Iterator[None]:
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)
