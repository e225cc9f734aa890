"""The addresses at which phones can reach this machine. No packet is sent to find them."""

import errno
import re
import socket
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

from nightcall.errors import MalformedError, NightcallError

_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vmware|vbox|virtual|tun|tap|wg|zt|tailscale|vpn|wsl|bridge", re.I
)


def lan_addresses() -> list[str]:
    """The likeliest first: real adapters before virtual ones, and home ranges before others."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [(virtual, ip) for virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda pair: (pair[0], not pair[1].is_private, pair[1].packed[0] != 192))
    return list(dict.fromkeys(str(ip) for _, ip in usable))


def url_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"


def check_public_url(given: str) -> str:
    try:
        url = urlsplit(given if "://" in given else f"http://{given}")
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if not usable or url.path.strip("/") or url.query or url.username:
        raise MalformedError(f"--public-url looks like https://mafia.example.org, not {given!r}")
    return f"{url.scheme}://{url.netloc.lower()}"


def listen(bind: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    try:
        both = bind == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((bind, port), family=family, backlog=1024, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fix = f"port {port} is taken; stop what is using it, or add --port {port + 1}"
        elif error.errno == errno.EACCES:
            fix = f"port {port} is not yours to use; choose one above 1023 with --port"
        else:
            fix = (
                f"cannot listen on {bind}; give --bind an address of this machine, or leave it out"
            )
        raise NightcallError(fix) from None
