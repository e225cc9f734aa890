"""Who is asking: a request's address, and how far its headers can be believed."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from aiohttp import web

Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network


def _parse(text: str | None) -> Address | None:
    text = (text or "").strip()
    # Some proxies add the port.
    if text.startswith("[") or text.count(":") == 1:
        text = text[1:].partition("]")[0] if text[0] == "[" else text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


def address_of(request: web.Request, proxies: Sequence[Network]) -> str:
    """The nearest hop that is no proxy of ours. Whatever stands left of it may be made up."""
    address = _parse(request.remote)
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while address and hops and any(address in proxy for proxy in proxies):
        if (hop := _parse(hops.pop())) is None:
            break
        address = hop
    if isinstance(address, IPv6Address):
        # One household holds a whole /64.
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)
