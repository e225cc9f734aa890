"""Running the server until it is told to stop."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress

from aiohttp import web

from nightcall.server.app import make_app
from nightcall.server.awake import keep_awake
from nightcall.server.site import Site


def run(main: Coroutine[None, None, None]) -> None:
    with suppress(KeyboardInterrupt):
        if sys.platform == "win32":
            asyncio.run(main)
        else:
            import uvloop

            uvloop.run(main)


async def serve(site: Site, listener: socket.socket, started: Callable[[], None]) -> None:
    runner = web.AppRunner(make_app(site), access_log=None, shutdown_timeout=2)
    await runner.setup()
    stop = asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    awake = asyncio.create_task(keep_awake(site.hub))
    try:
        await web.SockSite(runner, listener, backlog=1024).start()
        started()
        await stop.wait()
    finally:
        awake.cancel()
        await runner.cleanup()
