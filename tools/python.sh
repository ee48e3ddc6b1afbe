# Sets $python to a Python that is new enough. ./play and ./check source it.

for python in ${PYTHON:-} python3 python python3.14 python3.13 python3.12 python3.11; do
  ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || return 0
done
echo "Beachdeck needs Python 3.11 or later, and none was found." >&2
exit 1
