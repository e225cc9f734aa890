"""What the server does by itself, now and then."""

import asyncio
import logging
import time
from contextlib import suppress

from nightcall.records.store import StoreError
from nightcall.server.site import Site

_PULSE_SECONDS = 1
_TIDY_SECONDS = 60
_TIDIES_A_DELETION = 60
_DAY_MS = 24 * 60 * 60 * 1000

log = logging.getLogger(__name__)


async def check_pulses(site: Site) -> None:
    """One sweep costs less than a timer on each socket, set again at each message."""
    lags = [0.0]
    while True:
        due = time.monotonic() + _PULSE_SECONDS
        await asyncio.sleep(_PULSE_SECONDS)
        now = time.monotonic()
        lags = [*lags[-59:], now - due]
        site.metrics.lag.set(round(max(lags), 1))
        for wire in site.wires:
            wire.check_pulse(now)


async def tidy(site: Site) -> None:
    hub, turn = site.hub, 0
    while True:
        try:
            hub.let_idle_rooms_go()
            with suppress(StoreError):
                if site.keep_days and turn % _TIDIES_A_DELETION == 0:
                    long_ago = hub.time.now() - round(site.keep_days * _DAY_MS)
                    await hub.delete_rooms_idle_since(long_ago)
                site.door.rooms_stored = await hub.store.count()
        except Exception:
            log.exception("Tidying failed")
        turn += 1
        await asyncio.sleep(_TIDY_SECONDS)
