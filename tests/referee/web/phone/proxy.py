"""A bad network, between a phone and a server on loopback. It drops, delays and repeats taps."""

import random
import socket
import threading
import time
from collections import Counter
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FATES = "drop the tap", "drop the answer", "repeat", "delay", "deliver late"


class Proxy(ThreadingHTTPServer):
    """Each tap meets the next of the `planned` fates, or else one at random with this chance."""

    def __init__(self, port, chance=0.0, seed=0, delay=0.02):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target, self.port = ("127.0.0.1", port), self.server_address[1]
        self.chance, self.delay = chance, delay
        self._random, self._drawing = random.Random(seed), threading.Lock()
        self.planned, self.met = [], Counter()
        self.late = []  # Taps that are held back until a later one has gone through.
        self.silent = False  # While it is, nothing gets through, and nothing says so.

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def fate(self):
        """And whether late taps follow it. Fates come in one order, however threads take turns."""
        with self._drawing:
            fate = self._random.choice(FATES) if self._random.random() < self.chance else None
            if self.silent:
                fate = "drop the tap"
            elif self.planned:
                fate = self.planned.pop(0)
            self.met[fate] += 1
            return fate, self._random.random() < 0.3

    def deliver(self, request, to=lambda data: None):
        with suppress(OSError), socket.create_connection(self.target) as server:
            server.sendall(request)
            while data := server.recv(1 << 16):
                if not self.silent:
                    to(data)

    def deliver_late(self):
        with suppress(IndexError):
            while True:
                self.deliver(self.late.pop())


class _Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        if not self.server.silent:
            self.server.deliver(self._request(), self.wfile.write)

    def do_HEAD(self):
        self.do_GET()

    def do_POST(self):
        proxy, request = self.server, self._request()
        fate, brings_late = proxy.fate()
        if fate == "deliver late":
            proxy.late.append(request)
        elif fate == "drop the answer":
            proxy.deliver(request)
        elif fate != "drop the tap":
            if fate == "repeat":
                threading.Thread(target=proxy.deliver, args=(request,), daemon=True).start()
            time.sleep(proxy.delay if fate == "delay" else 0)
            proxy.deliver(request, self.wfile.write)
            if brings_late:
                proxy.deliver_late()

    def _request(self):
        del self.headers["Connection"]
        head = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        return f"{self.requestline}\r\n{head}Connection: close\r\n\r\n".encode() + body
