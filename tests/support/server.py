"""The real dashboard in a process of its own, started as a commissioner starts it."""

import os
import socket
import subprocess
import sys
import time

SECONDS_TO_START = 90


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    def __init__(self, data_dir, log, program=(sys.executable, "-m", "turnbuckle.cli"), folder=None):
        self.data_dir, self.log = data_dir, log
        self.program, self.folder = program, folder or log.parent
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.program, "--no-browser", "--port", str(self.port)],
                cwd=self.folder,
                env={**os.environ, "TURNBUCKLE_DATA": str(self.data_dir)},
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + SECONDS_TO_START
        while not self.listening():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The dashboard did not start:\n{self.log.read_text()}")
            time.sleep(0.1)

    def listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        """Kills it: whatever was reported saved must survive that."""
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None

    def restart(self):
        self.stop()
        self.start()
