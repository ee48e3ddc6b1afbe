"""Gives each test the same deals in every run, in its own Python and in any that it starts.

A table takes no seed, since nobody may know its cards. So its draw of one is replaced here, by a
series that begins again for each test. A server may outlive a test, so the name is in a file.
"""

import os
import random
import secrets
from functools import lru_cache
from pathlib import Path

TEST_NAME_FILE = "BEACHDECK_TEST_NAME_FILE"
_series_for = lru_cache(maxsize=1)(random.Random)


def _draw(bits):
    return _series_for(Path(os.environ[TEST_NAME_FILE]).read_text()).getrandbits(bits)


secrets.randbits = _draw
