"""A real PostgreSQL in a temporary folder, on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.server import free_port

PASSWORD = "sandcastle-secret"


def _programs():
    folders = [os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    initdb = shutil.which("initdb", path=os.pathsep.join(folders))
    assert initdb, "PostgreSQL is not installed. ./check installs it."
    return Path(initdb).resolve().parent


class Postgres:
    def __enter__(self):
        # Not pytest's folder: PostgreSQL refuses to run as root, and its user must get in.
        self._folder = Path(tempfile.mkdtemp(prefix="beachdeck-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port = free_port()
        self._numbers = itertools.count()
        self._run("initdb", "--no-sync", "--auth=trust", "--username=beachdeck", "--encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        settings = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log=log", "--options", settings)

    def stop(self):
        """As a crash would, with no checkpoint."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def new_database(self):
        name = f"tables_{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://beachdeck:{PASSWORD}@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        command = [_programs() / program, "--pgdata=data", *arguments]
        done = subprocess.run(
            command, cwd=self._folder, user=self._user, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
