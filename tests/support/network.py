"""Homes behind NAT and an internet between them, in network namespaces with no way out.

    home 1 ── router 1 ── internet: relay, coturn ── router 2 ── home 2

It needs root, and the programs that .ci/run installs.
"""

import ctypes
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.server import PATIENCE

INTERNET = "198.51.100.1"
RELAY = f"ws://{INTERNET}:7777"
STUN = f"stun:{INTERNET}:3478"
TURN = f"turn:ana:sandcastle@{INTERNET}:3478"

_CLONE_NEWNET = 0x40000000
_RELAY = f"""
import asyncio
from nostr_sdk import LocalRelayBuilder

async def main():
    relay = LocalRelayBuilder().addr("{INTERNET}").port(7777).build()
    await relay.run()
    await asyncio.Event().wait()

asyncio.run(main())
"""
_COTURN = f"""
turnserver -n --no-cli --no-tls --no-dtls --relay-threads 1 --realm test --lt-cred-mech
--user ana:sandcastle --listening-ip {INTERNET} --relay-ip {INTERNET} --log-file stdout
"""
_ROUTER = """
flush ruleset
table ip home {{
  chain out {{ type nat hook postrouting priority 100; oifname wan masquerade {ports}; }}
  chain in {{ type filter hook input priority 0; iifname wan drop; }}
  chain through {{ type filter hook forward priority 0; {rule}; }}
}}
"""


class Namespace:
    """It lasts as long as the process that holds it, which ends with this one."""

    def __init__(self, stack):
        self._stack = stack
        command = ["unshare", "--net", "sh", "-c", "ip link set lo up && echo && exec cat"]
        holder = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.pid = stack.enter_context(holder).pid
        stack.callback(holder.terminate)
        assert holder.stdout.readline(), "A network namespace needs root, and iproute2."

    def run(self, script):
        with self.entered():
            subprocess.run(["sh", "-ec", script], check=True)

    def start(self, *command):
        assert shutil.which(command[0]), f"{command[0]} is missing. .ci/run shows how to get it."
        with self.entered():
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)

    @contextmanager
    def entered(self):
        """Sockets and processes that this thread makes meanwhile are inside it."""
        with Path("/proc/thread-self/ns/net").open("rb") as before:
            with Path(f"/proc/{self.pid}/ns/net").open("rb") as inside:
                _set_namespace(inside)
            try:
                yield
            finally:
                _set_namespace(before)


class Home(Namespace):
    """`delay` is in milliseconds, each way between its router and the internet."""

    def __init__(self, stack, internet, number, folder, delay):
        super().__init__(stack)
        self._number, self._addresses = number, iter(range(10 * number, 10 * number + 10))
        self._router = router = Namespace(stack)
        link = f"home{number}"
        internet.run(f"ip link add {link} up type veth peer wan netns {router.pid}")
        if delay:
            _slow_down(internet, link, delay, folder)
        else:
            internet.run(f"ip link set {link} master internet")
        router.run(f"""
            ip link add lan up type veth peer wifi netns {self.pid}
            ip address add 192.168.{number}.1/24 dev lan
            ip link set wan up
            echo 1 > /proc/sys/net/ipv4/ip_forward""")
        self.run("ip link set wifi up")
        self.change_network()
        self.route()

    def change_network(self):
        """New addresses, inside and out, so that every connection dies in silence."""
        last, inside = next(self._addresses), f"192.168.{self._number}"
        self._router.run(f"ip -4 address flush wan; ip address add 198.51.100.{last}/24 dev wan")
        self.run(f"""
            ip -4 address flush wifi
            ip address add {inside}.{last}/24 dev wifi
            ip route add default via {inside}.1""")

    def route(self, *, strict=False, rule="accept"):
        """A `strict` NAT, like a carrier's, takes a new port for each peer. `rule` is nft's."""
        rules = _ROUTER.format(ports="fully-random" if strict else "", rule=rule)
        self._router.run(f"echo '{rules}' | nft -f -")


@contextmanager
def homes(folder, delays):
    with ExitStack() as stack:
        internet = Namespace(stack)
        internet.run(f"""
            ip link add internet up address 02:00:00:00:00:01 type bridge
            ip address add {INTERNET}/24 dev internet""")
        internet.start(sys.executable, "-c", _RELAY)
        files = ["--pidfile", folder / "coturn.pid", "--db", folder / "coturn.db"]
        internet.start(*_COTURN.split(), *files)
        made = [Home(stack, internet, n, folder, delay) for n, delay in enumerate(delays, 1)]
        for home in made:
            for port in (7777, 3478):
                with home.entered():
                    _wait_for(
                        lambda port=port: socket.create_connection((INTERNET, port), 2).close()
                    )
        yield made


def _slow_down(internet, link, delay, folder):
    """With a program between two taps, since not every kernel has netem."""
    near, far, hub = f"{link}a", f"{link}b", folder / link
    internet.run(f"""
        ip link add {link}c up type bridge
        ip tuntap add {near} mode tap
        ip tuntap add {far} mode tap
        ip link set {link} master {link}c
        ip link set {near} up master {link}c
        ip link set {far} up master internet""")
    internet.start("vde_switch", "--hub", "--tap", near, "--sock", hub)
    _wait_for((hub / "ctl").stat)
    internet.start("wirefilter", "-v", f"{hub}:tap://{far}", "-d", str(delay))


def _wait_for(attempt):
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return attempt()
        except OSError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


def _set_namespace(file):
    if ctypes.CDLL(None, use_errno=True).setns(file.fileno(), _CLONE_NEWNET):
        raise OSError(os.strerror(ctypes.get_errno()))
