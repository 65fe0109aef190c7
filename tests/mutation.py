"""Nearly right input, for fuzzing the readers."""

from hypothesis import strategies as st

_SPLICES = [
    *b'{}[]",:\\-/# \n019',
    b"null",
    b"NaN",
    b"1e999",
    b"\\ud800",
    b"\xff",
    *map(str.encode, "“~`'\t>"),
]
_scalars = st.none() | st.booleans() | st.integers() | st.floats(-9e9, 9e9) | st.text(max_size=6)
json_values = st.recursive(
    _scalars,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=6,
)


@st.composite
def mutated(draw, text):
    data = text.encode() if isinstance(text, str) else text
    for _ in range(draw(st.integers(1, 4))):
        at, cut = draw(st.integers(0, len(data))), draw(st.integers(0, 6))
        splice = draw(st.sampled_from(_SPLICES) | st.binary(max_size=3))
        data = (
            data[:at] + (bytes([splice]) if isinstance(splice, int) else splice) + data[at + cut :]
        )
    return data
