# Shared by ./play and ./check, which source it from the top of the checkout.

fail() {
  echo "$*" >&2
  exit 1
}

find_python() {
  for python in ${PYTHON:-} python3 python python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      return
    fi
  done
  fail "Beachdeck needs Python 3.11 or later, and none was found."
}

# Makes the virtual environment $1 unless a working one is there, and sets $bin to its programs.
make_environment() {
  bin=$1/bin
  [ ! -d "$1/Scripts" ] || bin=$1/Scripts
  "$bin/python" -m pip --version >/dev/null 2>&1 && return
  find_python
  "$python" -m venv --clear "$1" ||
    fail "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv."
  [ ! -d "$1/Scripts" ] || bin=$1/Scripts
}

# Says nothing unless it fails.
pip_install() {
  # An earlier build's leftovers would go into the new wheel.
  rm -rf build src/*.egg-info
  said=$("$bin/python" -m pip install --disable-pip-version-check "$@" 2>&1) || fail "$said"
}

# Runs the command $2... unless it has already succeeded on these sources, as file $1 records.
when_changed() {
  stamp=$1
  shift
  sources=$(
    find pyproject.toml setup.py src/beachdeck -type f ! -name '*.pyc' -exec cksum {} + |
      sort | cksum
  )
  [ "$(cat "$stamp" 2>/dev/null)" != "$sources" ] || return 0
  rm -f "$stamp"
  "$@"
  echo "$sources" >"$stamp"
}
