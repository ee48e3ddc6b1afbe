# For ./check and .ci/run, which install the programs that the tests need.

fail() {
  echo "$*" >&2
  exit 1
}

have() {
  command -v "$1" >/dev/null 2>&1
}

debian_install() {
  have apt-get || return 1
  as_root=
  [ "$(id -u)" = 0 ] || as_root=sudo
  $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}
