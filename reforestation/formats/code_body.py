"""The numbers inside a share code, packed into bits."""

from typing import NamedTuple

from reforestation.reasons import BadText
from reforestation.reasons.files import CodeFault
from reforestation.rules import MAX_CARDS, MAX_SIDE

# For a tile and for a card, by the code's version. A tile's lowest two are its height.
BITS = {1: (5, 2), 2: (6, 3)}
_NO_PAR = 255


class Body(NamedTuple):
    width: int
    height: int
    par: int | None
    tiles: list[int]
    cards: list[int]
    texts: bytes

    def packed(self, version: int) -> bytes:
        tile_bits, card_bits = BITS[version]
        par = _NO_PAR if self.par is None else self.par
        header = bytes((self.width, self.height, len(self.cards), par))
        return header + _pack(self.tiles, tile_bits) + _pack(self.cards, card_bits) + self.texts

    @classmethod
    def unpacked(cls, data: bytes, version: int) -> "Body":
        """Raises `BadText`."""
        if len(data) < 4 or not all(data[:2]):
            raise BadText(CodeFault.DAMAGED())
        width, height, held, par = data[:4]
        if max(width, height) > MAX_SIDE or held > MAX_CARDS or MAX_CARDS < par < _NO_PAR:
            raise BadText(CodeFault.PAST_THE_LIMITS())
        tile_bits, card_bits = BITS[version]
        tiles, rest = _unpack(data[4:], width * height, tile_bits)
        cards, texts = _unpack(rest, held, card_bits)
        return cls(width, height, None if par == _NO_PAR else par, tiles, cards, texts)


def _pack(values: list[int], width: int) -> bytes:
    bits = "".join([f"{value:0{width}b}" for value in reversed(values)])
    return int(bits or "0", 2).to_bytes((len(bits) + 7) // 8, "little")


def _unpack(data: bytes, count: int, width: int) -> tuple[list[int], bytes]:
    size = (count * width + 7) // 8
    if len(data) < size:
        raise BadText(CodeFault.DAMAGED())
    bits = f"{int.from_bytes(data[:size], 'little'):0{size * 8}b}"
    ends = range(len(bits), len(bits) - count * width, -width)
    return [int(bits[end - width : end], 2) for end in ends], data[size:]
