"""One device's way to a server on loopback, which can be cut."""

import socket
import threading
from contextlib import suppress


class Wifi:
    def __init__(self, port):
        self.port, self.on, self.ends = port, True, []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}/"
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                near = self.listener.accept()[0]
                try:
                    if not self.on:
                        raise ConnectionError
                    far = socket.create_connection(("127.0.0.1", self.port))
                except OSError:
                    near.close()
                    continue
                self.ends += near, far
                for ends in (near, far), (far, near):
                    threading.Thread(target=self.carry, args=ends, daemon=True).start()

    def carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    def cut(self):
        self.on = False
        while self.ends:
            with self.ends.pop() as end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.cut()
        with self.listener, suppress(OSError):
            self.listener.shutdown(socket.SHUT_RDWR)
