"""No test may pass by the luck of a deal."""

import os
import random
import subprocess
import sys
from pathlib import Path

import beachdeck
from tests.support.deals.sitecustomize import TEST_NAME_FILE


def test_a_deal_with_no_seed_follows_from_the_tests_name_here_and_in_a_child():
    first = str(random.Random(Path(os.environ[TEST_NAME_FILE]).read_text()).getrandbits(128))
    assert beachdeck.new_game("snorkelin", 2).record()["seed"] == first
    assert seed_in_a_child(os.environ) == first


def test_outside_the_tests_every_deal_is_new():
    folders = os.environ["PYTHONPATH"].split(os.pathsep)
    path = os.pathsep.join(each for each in folders if Path(each).name != "deals")
    seeds = {int(seed_in_a_child(os.environ | {"PYTHONPATH": path})) for _ in range(2)}
    assert len(seeds) == 2
    assert max(seeds).bit_length() > 100


def seed_in_a_child(environment):
    program = "import beachdeck; print(beachdeck.new_game('snorkelin', 2).record()['seed'])"
    said = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    return said.strip()
