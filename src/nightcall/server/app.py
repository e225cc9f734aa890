"""The web application."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import web

from nightcall.server import api, pages, paper, sockets
from nightcall.server.site import SITE, Site, refusals

_TIDY_SECONDS = 60
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def make_app(site: Site) -> web.Application:
    pages.assets()
    app = web.Application(middlewares=[refusals], client_max_size=sockets.LARGEST_MESSAGE)
    app[SITE] = site
    for module in (api, paper, sockets, pages):
        app.add_routes(module.routes)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(_close_rooms)
    app.cleanup_ctx.append(_tidying)
    return app


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    # Old browsers do not count a WebSocket as 'self'.
    host = "".join(c for c in request.host if c.isalnum() or c in ".-:[]")
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self';"
        f" media-src 'self'; connect-src 'self' ws://{host} wss://{host};"
        " base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )


async def _close_rooms(app: web.Application) -> None:
    await app[SITE].hub.close()


async def _tidying(app: web.Application) -> AsyncIterator[None]:
    async def tidy() -> None:
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            app[SITE].hub.let_idle_rooms_go()

    task = asyncio.create_task(tidy())
    yield
    task.cancel()
