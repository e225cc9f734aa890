"""Prometheus metrics.

Nothing here counts moves, commits, frames or CPU time: on a server with one room, any of those
would show who acts at night.
"""

from prometheus_client import CollectorRegistry, Counter, Gauge, ProcessCollector, generate_latest

_LIMITS = ("too-fast", "busy", "server-full", "too-many-sockets", "bad-origin")
_OF_THE_PROCESS = (
    "process_resident_memory_bytes",
    "process_max_fds",
    "process_start_time_seconds",
)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        self._process = CollectorRegistry()
        ProcessCollector(registry=self._process)
        self.sockets = self._gauge("sockets", "Open WebSockets.")
        self.rooms = self._gauge("rooms_in_memory", "Rooms that this node holds.")
        self.rooms_stored = self._gauge("rooms_stored", "Rooms in the database.")
        self.games = self._gauge("games_in_play", "Unfinished games with someone connected here.")
        self.store_up = self._gauge("store_up", "0 while the database cannot be written.")
        self.lag = self._gauge("loop_lag_seconds", "The worst delay of a timer, to a tenth.")
        self._refused = self._counter("refusals", "Refusals for passing a limit.", "code")
        self._dropped = self._counter("dropped_sockets", "Sockets that were cut off.", "why")
        for code in _LIMITS:
            self._refused.labels(code)

    def refused(self, code: str) -> None:
        # The game's own refusals would tell what players are trying.
        if code in _LIMITS:
            self._refused.labels(code).inc()

    def dropped(self, why: str) -> None:
        self._dropped.labels(why).inc()

    def text(self) -> bytes:
        process = self._process.restricted_registry(_OF_THE_PROCESS)
        return generate_latest(self._registry) + generate_latest(process)

    def _gauge(self, name: str, meaning: str) -> Gauge:
        return Gauge(f"nightcall_{name}", meaning, registry=self._registry)

    def _counter(self, name: str, meaning: str, label: str) -> Counter:
        return Counter(f"nightcall_{name}", meaning, [label], registry=self._registry)
