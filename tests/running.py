"""A real `nightcall serve` on loopback, which can be killed and started again."""

import asyncio
import inspect
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory

NIGHTCALL = (sys.executable, "-m", "nightcall")
_PATIENCE_SECONDS = 60


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def nightcall(*arguments: object) -> subprocess.CompletedProcess[str]:
    """Runs a command to its end."""
    command = [*NIGHTCALL, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", timeout=_PATIENCE_SECONDS, check=False
    )


async def eventually(holds: Callable[[], object]) -> None:
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while not (await found if inspect.isawaitable(found := holds()) else found):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


class Server:
    """Keeps its games in `folder / "data"`, and its port from one start to the next."""

    def __init__(self, folder: Path, *flags: str, env: Mapping[str, str] | None = None) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data = folder / "data"
        self.flags = flags
        self.process: subprocess.Popen[bytes] | None = None
        self._log = folder / f"server-{self.port}.log"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("NIGHTCALL_")}
        self._env = inherited | dict(env or {})

    @property
    def output(self) -> str:
        """All that it has printed, over all its starts."""
        return self._log.read_text(encoding="utf-8")

    def start(self) -> None:
        place = ["--bind", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*NIGHTCALL, "serve", "--no-browser", *place, *self.flags],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self._env,
            )
        give_up = time.monotonic() + _PATIENCE_SECONDS
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > give_up:
                self.kill()
                raise RuntimeError(f"the server did not start:\n{self.output}")
            time.sleep(0.03)

    def _answers(self) -> bool:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=5)
        try:
            with suppress(OSError, HTTPException):
                connection.request("GET", "/healthz")
                return connection.getresponse().status == 200
            return False
        finally:
            connection.close()

    def kill(self) -> None:
        """kill -9."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def stop(self) -> int:
        """Asks it to stop, and gives its exit code."""
        assert self.process
        self.process.terminate()
        return self.process.wait(_PATIENCE_SECONDS)

    def restart(self) -> None:
        self.kill()
        self.start()


@contextmanager
def running(*flags: str, env: Mapping[str, str] | None = None) -> Iterator[Server]:
    """`with running("--clock-speed", "100") as server:` serves at `server.url`."""
    with TemporaryDirectory(prefix="nightcall-") as folder:
        server = Server(Path(folder), *flags, env=env)
        try:
            server.start()
            yield server
        finally:
            server.kill()
