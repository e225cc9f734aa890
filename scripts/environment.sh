# Shared by the scripts beside it. `root` is the checkout.

find_python() {
  for python in "${PYTHON:-python3}" python3.11 python3.12 python3.13 python3.14 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      return
    fi
  done
  echo "Nightcall needs Python 3.11 or later, and found none on PATH." >&2
  exit 1
}

# Changes whenever a new install or bundle is due, so that a later start needs no network.
fingerprint() {
  (
    cd "$root"
    echo "$root"
    cat pyproject.toml "$1"
    find web src/nightcall/rulesets/emblems -name node_modules -prune -o -type f -exec cksum {} + | sort
    ls src/nightcall/wording/*/roles.ftl
  ) | cksum
}

# install_into ENVIRONMENT LOCK_FILE
install_into() {
  wanted=$(fingerprint "$2")
  if [ -d "$root/src/nightcall/server/static" ] && [ "$(cat "$1/installed" 2>/dev/null)" = "$wanted" ]; then
    return
  fi
  echo "Setting Nightcall up. This takes about a minute, once." >&2
  if ! "$1/bin/python" -m pip --version >/dev/null 2>&1; then
    find_python
    "$python" -m venv --clear "$1" || {
      echo "Python could not make an environment. On Debian or Ubuntu: sudo apt install python3-venv" >&2
      exit 1
    }
  fi
  "$1/bin/python" -m pip install --quiet --disable-pip-version-check --no-compile -r "$2" -e "$root" >&2
  echo "$wanted" >"$1/installed"
}

# need PACKAGE PROGRAM...: installs the package, unless one of the programs is there.
need() {
  package=$1
  shift
  for program in "$@"; do
    if command -v "$program" >/dev/null; then return; fi
  done
  if ! command -v apt-get >/dev/null; then
    echo "This needs $package. Install it, so that $1 is on PATH." >&2
    exit 1
  fi
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq >&2
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$package" >/dev/null
  # Debian starts what it installs. The tests start their own, on loopback.
  $sudo systemctl disable --now "$package" >/dev/null 2>&1 || true
}
