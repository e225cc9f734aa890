"""The shipped nginx configuration, with TLS, in front of two real nodes."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.running import eventually, free_port, running
from tests.server.clients import new_token, visiting

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx.conf"
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=nightcall"
    " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


@contextmanager
def nginx(folder, port, nodes):
    subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    site = SHIPPED.read_text().replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("/etc/nginx/tls", str(folder))
    for number, node in enumerate(nodes, 1):
        site = site.replace(f"node{number}:8000", f"127.0.0.1:{node.port}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    alone = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {temporary}\n{site} }}")
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    process = subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"])
    try:
        yield ssl.create_default_context(cafile=folder / "fullchain.pem")
    finally:
        process.kill()
        process.wait()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def test_a_game_goes_on_through_the_proxy_when_a_node_dies(tmp_path, database):
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    flags = ("--database", database, "--public-url", url, "--trusted-proxy", "127.0.0.1")
    with (
        running(*flags) as one,
        running(*flags) as other,
        nginx(tmp_path, port, (one, other)) as tls,
    ):
        await eventually(lambda: listens(port))
        async with visiting(url, tls) as visitor:
            assert (await visitor.ask("/metrics"))[0] == 403
            own_room = await visitor.open(token := new_token())
            forged = {"Host": "localhost", "X-Forwarded-For": "127.0.0.1"}
            screen = await visitor.connect(own_room, token, screen=True, headers=forged)
            assert not screen["you"].get("keeper")

            code, phones = await visitor.start_game()
            await phones[0].reply("extend", seconds=600)
            before = phones[0].view
            one.kill()
            again = [await visitor.connect(code, phone.token, origin=url) for phone in phones]
            assert again[0]["game"] == before["game"]
            assert again[0]["clock"]["running"]
            assert again[0]["clock"]["left"] < before["clock"]["left"]
            await again[0].do("rule", game=1, ruling="stop")
            await again[4].until(lambda view: view["game"]["board"]["ending"])
