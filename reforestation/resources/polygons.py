"""Cuts a face of a model into triangles."""

from collections.abc import Sequence


def triangulate(points: Sequence[Sequence[float]]) -> list[tuple[int, int, int]]:
    """Ear clipping, which is right for concave faces too."""
    if len(points) == 3:
        return [(0, 1, 2)]
    edges = list(zip(points, [*points[1:], points[0]], strict=True))
    areas = {
        (u, v): sum(a[u] * b[v] - a[v] * b[u] for a, b in edges) for u in range(3) for v in range(3)
    }
    # Of the axis planes, the one in which the face is largest and runs anticlockwise.
    u, v = max(areas, key=areas.__getitem__)

    def turn(a: int, b: int, c: int) -> float:
        p, q, r = points[a], points[b], points[c]
        return (q[u] - p[u]) * (r[v] - p[v]) - (q[v] - p[v]) * (r[u] - p[u])

    def is_ear(a: int, b: int, c: int) -> bool:
        others = (d for d in left if d not in (a, b, c))
        return turn(a, b, c) > 0 and not any(
            min(turn(a, b, d), turn(b, c, d), turn(c, a, d)) >= 0 for d in others
        )

    left, triangles = list(range(len(points))), []
    while len(left) > 2:
        corners = [(left[at - 2], left[at - 1], left[at]) for at in range(len(left))]
        ear = next((corner for corner in corners if is_ear(*corner)), corners[0])
        triangles.append(ear)
        left.remove(ear[1])
    return triangles
