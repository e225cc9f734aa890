"""`nightcall serve`."""

import logging
from typing import Annotated

from typer import Option

from nightcall.cli import options

_EVERYWHERE = ("0.0.0.0", "::")


def serve(
    bind: Annotated[
        str, Option(envvar="NIGHTCALL_BIND", help="The address to listen on.")
    ] = "0.0.0.0",
    port: Annotated[
        int, Option(envvar="NIGHTCALL_PORT", min=0, max=65535, help="0 takes any.")
    ] = 8000,
    data: options.Data = None,
    public_url: Annotated[
        str | None, Option(envvar="NIGHTCALL_PUBLIC_URL", help="The address that phones are given.")
    ] = None,
    rules_dir: options.RulesDir = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the big screen.")] = False,
    clock_speed: Annotated[
        float, Option(min=0.01, max=10_000, help="Run every clock this many times faster.")
    ] = 1,
) -> None:
    """Run the game for a big screen and phones."""
    from nightcall.cli.welcome import open_browser, welcome
    from nightcall.records.sqlite import SqliteStore
    from nightcall.rooms.hub import Hub
    from nightcall.rooms.sender import Venue
    from nightcall.rooms.timekeeper import WallClock
    from nightcall.rulesets.shelf import Shelf
    from nightcall.server import addresses, serving
    from nightcall.server.site import Site

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    venue = Venue(Shelf.with_folder(rules_dir), clock_speed)
    public_url = addresses.check_public_url(public_url) if public_url else None
    listener = addresses.listen(bind, port)
    port = listener.getsockname()[1]
    hosts = addresses.lan_addresses() if bind in _EVERYWHERE else [bind]
    urls = [addresses.url_of(host, port) for host in hosts]
    own_url = addresses.url_of("localhost" if bind in _EVERYWHERE else bind, port)
    folder = options.data_folder(data)

    def started() -> None:
        welcome(own_url, [public_url] if public_url else urls, str(folder))
        if not no_browser:
            open_browser(f"{own_url}/screen")

    async def main() -> None:
        hub = Hub(SqliteStore(folder), WallClock(), venue)
        await serving.serve(Site(hub, public_url, urls[0] if urls else None), listener, started)

    serving.run(main())
