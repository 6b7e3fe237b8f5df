"""A small WebSocket client (RFC 6455) that can also misbehave: it reads only when asked, and sends any frame."""

import base64
import hashlib
import http.client
import os
import socket
import struct
from typing import Optional

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
ACCEPT_SALT = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"


class Refused(Exception):
    """The handshake got a plain HTTP reply."""

    def __init__(self, status: int) -> None:
        super().__init__(f"HTTP {status}")
        self.status = status


class Closed(ConnectionError):
    """The connection ended. `code` is that of the closing frame, if there was one."""

    def __init__(self, code: Optional[int] = None) -> None:
        super().__init__(f"closed with {code}")
        self.code = code


def frame(payload: bytes, opcode: int = TEXT, final: bool = True) -> bytes:
    size = len(payload)
    if size < 126:
        length = bytes([0x80 | size])
    else:
        length = struct.pack(">BH", 0xfe, size) if size < 1 << 16 else struct.pack(">BQ", 0xff, size)
    mask = os.urandom(4)
    masked = int.from_bytes(payload, "big") ^ int.from_bytes((mask * size)[:size], "big")
    return bytes([final << 7 | opcode]) + length + mask + masked.to_bytes(size, "big")


class WebSocket:
    def __init__(self, connection: socket.socket, path: str, headers: dict[str, str]) -> None:
        self.connection = connection
        self.input = connection.makefile("rb")
        try:
            self.shake_hands(path, headers)
        except BaseException:
            self.drop()
            raise

    def shake_hands(self, path: str, headers: dict[str, str]) -> None:
        key = base64.b64encode(os.urandom(16)).decode()
        fields = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13",
                  "Sec-WebSocket-Key": key, **headers}
        lines = [f"GET {path} HTTP/1.1", *(f"{name}: {value}" for name, value in fields.items()), "", ""]
        self.connection.sendall("\r\n".join(lines).encode())
        status = int(self.read(len("HTTP/1.1 101")).split()[1])
        self.input.readline()
        reply = http.client.parse_headers(self.input)
        if status != 101:
            raise Refused(status)
        proof = base64.b64encode(hashlib.sha1((key + ACCEPT_SALT).encode()).digest()).decode()
        assert reply["Sec-WebSocket-Accept"] == proof

    def send(self, *frames: bytes) -> None:
        """In one write, so that they arrive together."""
        self.connection.sendall(b"".join(frames))

    def read(self, size: int) -> bytes:
        try:
            data = self.input.read(size)
        except ConnectionError:
            raise Closed() from None
        if len(data) < size:
            raise Closed()
        return data

    def read_frame(self) -> tuple[bool, int, bytes]:
        first, size = self.read(2)
        if size >= 126:
            size = int.from_bytes(self.read(2 if size == 126 else 8), "big")
        return first >= 0x80, first & 0x0f, self.read(size)

    def receive(self) -> str:
        """The next message. Meanwhile it answers pings."""
        message = b""
        while True:
            final, opcode, payload = self.read_frame()
            if opcode == CLOSE:
                self.answer(payload[:2], CLOSE)
                self.drop()
                raise Closed(int.from_bytes(payload[:2], "big"))
            if opcode == PING:
                self.answer(payload, PONG)
            elif opcode != PONG:
                message += payload
                if final:
                    return message.decode()

    def answer(self, payload: bytes, opcode: int) -> None:
        try:
            self.send(frame(payload, opcode))
        except OSError:
            pass  # What the server sent before it hung up can still be read.

    def drop(self) -> None:
        """Hangs up without a closing frame."""
        self.input.close()
        self.connection.close()
