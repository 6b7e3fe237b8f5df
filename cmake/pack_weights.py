"""Usage: pack_weights.py WEIGHTS OUTPUT

Rewrites the weights for the browser, in a form that compresses a tenth better. src/network/weights.cpp reads it.
Each weight is counted off as 0, -1, 1, -2, 2..., and written as bytes that add up to that count, all 255 but the last.
"""

import sys
from pathlib import Path


def packed(file: bytes) -> bytes:
    body = file.partition(b"\n")[2]
    half = len(body) // 2
    weights = (int.from_bytes(bytes(pair), "little", signed=True) for pair in zip(body[:half], body[half:]))
    counts = (2 * weight if weight >= 0 else -2 * weight - 1 for weight in weights)
    return b"".join(b"\xff" * (count // 255) + bytes([count % 255]) for count in counts)


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(packed(Path(sys.argv[1]).read_bytes()))
