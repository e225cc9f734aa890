"""A relay on loopback between a node and its database, which a test can cut or stall."""

import asyncio
from contextlib import suppress


class Cable:
    """A request that holds `cut_after` gets through, but its answer does not."""

    def __init__(self, port):
        self.cut_after = None
        self.flowing = asyncio.Event()
        self.flowing.set()
        self._port = port

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._relay, "127.0.0.1")
        return self

    async def __aexit__(self, *_):
        self._listener.close()

    def instead_of(self, url):
        return url.replace(f":{self._port}/", f":{self._listener.sockets[0].getsockname()[1]}/")

    async def _relay(self, from_node, to_node):
        from_database, to_database = await asyncio.open_connection("127.0.0.1", self._port)
        doomed = False

        async def pump(reader, writer):
            nonlocal doomed
            with suppress(ConnectionError):
                while data := await reader.read(65536):
                    await self.flowing.wait()
                    if writer is to_node and doomed:
                        break
                    if writer is to_database and self.cut_after and self.cut_after in data:
                        self.cut_after, doomed = None, True
                    writer.write(data)
            writer.close()

        with suppress(asyncio.CancelledError):
            await asyncio.gather(pump(from_node, to_database), pump(from_database, to_node))
