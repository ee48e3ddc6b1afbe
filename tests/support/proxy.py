"""A reverse proxy on loopback, such as a tunnel's client or a web server is."""

import re
import socket
import socketserver
import threading
from contextlib import suppress


class Proxy(socketserver.ThreadingTCPServer):
    """`strip` is a path that it takes off. With `disguise`, it names the server as the host."""

    daemon_threads = True

    def __init__(self, *, strip="", disguise=False, headers=()):
        super().__init__(("127.0.0.1", 0), _Relay)
        # Browsers take any name under .localhost for loopback, but the page sees an outside one.
        self.url = f"http://tunnel.localhost:{self.server_address[1]}"
        self.to = None
        self.strip, self.disguise, self.headers = strip, disguise, list(headers)
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def rewritten(self, head):
        first, *lines = head.splitlines()
        method, path, version = first.split()
        if not path.startswith(self.strip):
            return None
        if "upgrade: websocket" not in head.lower():  # one request, so that each gets rewritten
            lines = [line for line in lines if not line.lower().startswith("connection:")]
            lines.append("Connection: close")
        if self.disguise:
            lines = [re.sub(r"(?i)^host:.*", f"Host: 127.0.0.1:{self.to.port}", n) for n in lines]
        first = f"{method} {path.removeprefix(self.strip) or '/'} {version}"
        return "\r\n".join([first, *lines, *self.headers, "", ""]).encode("latin-1")


class _Relay(socketserver.StreamRequestHandler):
    def handle(self):
        with suppress(OSError):
            head = b"".join(iter(lambda: self.rfile.readline().removeprefix(b"\r\n"), b""))
            if head and (sent := self.server.rewritten(head.decode("latin-1"))):
                with socket.create_connection(("127.0.0.1", self.server.to.port)) as upstream:
                    upstream.sendall(sent)
                    threading.Thread(target=self._send_on, args=[upstream], daemon=True).start()
                    while data := upstream.recv(65536):
                        self.request.sendall(data)
            self.request.shutdown(socket.SHUT_RDWR)

    def _send_on(self, upstream):
        with suppress(OSError, ValueError):
            while data := self.rfile.read1(65536):
                upstream.sendall(data)
            upstream.shutdown(socket.SHUT_RDWR)
