"""A network and its file. docs/networks.md draws the layers and gives the format."""

import io
import math
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sette.errors import SetteError, error_context
from sette.files import write_atomically

MAGIC = b"SETTENET"
FORMAT = 1
QUANTIZATION_SCALE = 1024  # the integer that stands for 1
VALUE_WIDTH = 16
POLICY_WIDTH = 32

Weights = dict[str, NDArray[np.float32]]


class Shape(NamedTuple):
    """The sizes that a game's features fix."""

    inputs: int
    seats: int
    move_features: int
    guess_features: int

    def tensors(self, hidden: int) -> dict[str, tuple[int, ...]]:
        """Each tensor's shape, in the order of the file."""
        return {
            "first": (self.inputs, hidden),
            "first_bias": (hidden,),
            "value_head": (hidden, VALUE_WIDTH),
            "value_head_bias": (VALUE_WIDTH,),
            "value": (self.seats, VALUE_WIDTH),
            "value_bias": (self.seats,),
            "policy_head": (hidden, POLICY_WIDTH),
            "policy_head_bias": (POLICY_WIDTH,),
            "policy": (self.move_features, POLICY_WIDTH),
            "policy_bias": (self.move_features,),
            "guesses": (self.guess_features,),
        }


class Variant(NamedTuple):
    name: str
    definition: dict[str, str]


@dataclass(frozen=True)
class Network:
    features: str
    trained_on: list[Variant]
    shape: Shape
    weights: Weights

    @staticmethod
    def untrained(features: str, shape: Shape, hidden: int, seed: int) -> "Network":
        # Units start inside the range where they are not clipped. An input that is never set keeps a weight near 0.
        deviations = {
            "first": 0.01,
            "value_head": hidden**-0.5,
            "policy_head": hidden**-0.5,
            "value": 0.2,
            "policy": 0.02,
        }
        means = {"first_bias": 0.3, "value_head_bias": 0.4, "policy_head_bias": 0.4}
        rng = np.random.default_rng(seed)
        weights = {
            name: rng.normal(means.get(name, 0), deviations.get(name, 0), sizes).astype(np.float32)
            for name, sizes in shape.tensors(hidden).items()
        }
        return Network(features, [], shape, weights)

    def save(self, path: Path) -> None:
        """Quantizes the weights to 16-bit integers."""
        hidden = len(self.weights["first_bias"])
        body = _string(self.features) + _varint(len(self.trained_on))
        for name, definition in self.trained_on:
            body += _string(name) + _varint(len(definition))
            body += b"".join(_string(key) + _string(value) for key, value in definition.items())
        body += struct.pack("<5I", *self.shape, hidden)
        for name in self.shape.tensors(hidden):
            body += np.clip(np.round(self.weights[name] * QUANTIZATION_SCALE), -32767, 32767).astype("<i2").tobytes()
        write_atomically(
            path, MAGIC + struct.pack("<II", FORMAT, len(body)) + body + struct.pack("<I", zlib.crc32(body))
        )

    @staticmethod
    def load(path: Path) -> "Network":
        with error_context(f"file '{path}'"):
            return _read_body(_Reader(_checked_body(path.read_bytes())))


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + _varint(number // 128)


def _string(text: str) -> bytes:
    return _varint(len(text.encode())) + text.encode()


class _Reader(io.BytesIO):
    def take(self, size: int) -> bytes:
        if size > len(self.getbuffer()) - self.tell():
            raise SetteError("it is cut off")
        return self.read(size)

    def uint32(self) -> int:
        return int.from_bytes(self.take(4), "little")

    def varint(self) -> int:
        byte = self.take(1)[0]
        return byte if byte < 128 else byte - 128 + 128 * self.varint()

    def string(self) -> str:
        return self.take(self.varint()).decode(errors="replace")


def _checked_body(content: bytes) -> bytes:
    if not content.startswith(MAGIC):
        raise SetteError("it is not a Sette network")
    reader = _Reader(content[len(MAGIC) :])
    if (version := reader.uint32()) != FORMAT:
        raise SetteError(f"it has format {version}, and this sette-lab reads {FORMAT}")
    body = reader.take(reader.uint32())
    if reader.uint32() != zlib.crc32(body):
        raise SetteError("it is corrupt: its checksum is wrong")
    return body


def _read_body(reader: _Reader) -> Network:
    features = reader.string()
    variants = [
        Variant(reader.string(), {reader.string(): reader.string() for _ in range(reader.varint())})
        for _ in range(reader.varint())
    ]
    shape = Shape(*(reader.uint32() for _ in Shape._fields))
    weights = {
        name: (np.frombuffer(reader.take(2 * math.prod(sizes)), "<i2").reshape(sizes) / QUANTIZATION_SCALE).astype(
            np.float32
        )
        for name, sizes in shape.tensors(reader.uint32()).items()
    }
    return Network(features, variants, shape, weights)
