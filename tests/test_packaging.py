import os
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

from tests.running import running

ROOT = Path(__file__).parent.parent
BUILT = shutil.ignore_patterns("node_modules", "static", "__pycache__")


def test_a_wheel_serves_the_web_client_away_from_the_checkout(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    for folder in ("src", "web", "scripts"):
        shutil.copytree(ROOT / folder, source / folder, ignore=BUILT)
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, source)
    (source / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    # Older than the packages that are lent to it, so that the build installs nothing.
    os.utime(source / "web/package-lock.json", (0, 0))
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True
    )
    (wheel,) = (source / "dist").iterdir()
    zipfile.ZipFile(wheel).extractall(installed)
    shutil.rmtree(source)

    env = {"PYTHONPATH": str(installed)}
    where = [sys.executable, "-c", "import nightcall; print(nightcall.__file__)"]
    assert str(installed) in subprocess.check_output(where, env=os.environ | env, text=True)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with running(env=env) as server:
        page = direct.open(f"{server.url}/screen").read().decode()
        script = page.partition('<script defer src="')[2].partition('"')[0]
        assert b"WebSocket" in direct.open(server.url + script).read()
        assert b"role-doctor" in direct.open(f"{server.url}/static/en.ftl").read()
    kit = ["print", "--rules", "cartel", "--players", "10", "--out", str(tmp_path / "kit.pdf")]
    subprocess.run([sys.executable, "-m", "nightcall", *kit], env=os.environ | env, check=True)
