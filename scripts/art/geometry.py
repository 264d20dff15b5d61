"""Outlines as lists of (x, y) points, and what can be worked out from them. y grows downward; angles are degrees."""
import math


def _parse(points):
    """Points are pairs, or text such as "0,0 5,9! 10,0", where ! marks a corner. Gives (x, y, is_corner)."""
    if not isinstance(points, str):
        return [(p[0], p[1], len(p) > 2) for p in points]
    return [(*map(float, word.rstrip("!").split(",")), word.endswith("!")) for word in points.split()]


def poly(points):
    """Straight lines through the points."""
    return [(x, y) for x, y, _ in _parse(points)]


def curve(points, closed=False):
    """A smooth line through the points."""
    knots = _parse(points)
    count = len(knots)

    def handle(i, reach):
        if knots[i][2]:
            return knots[i][:2]
        before = knots[i - 1] if closed or i else knots[i]
        after = knots[(i + 1) % count] if closed or i < count - 1 else knots[i]
        dx, dy = after[0] - before[0], after[1] - before[1]
        length = math.hypot(dx, dy) or 1
        return knots[i][0] + dx / length * reach, knots[i][1] + dy / length * reach

    line = []
    for i in range(count if closed else count - 1):
        j = (i + 1) % count
        a, d = knots[i][:2], knots[j][:2]
        span = math.dist(a, d)
        b, c = handle(i, span * 0.36), handle(j, -span * 0.36)
        steps = max(4, min(16, int(span / 1.5)))
        for t in (step / steps for step in range(steps)):
            u = 1 - t
            line.append(tuple(u**3 * a[k] + 3 * u * u * t * b[k] + 3 * u * t * t * c[k] + t**3 * d[k] for k in (0, 1)))
    return line if closed else line + [knots[-1][:2]]


def blob(points):
    """A smooth closed outline through the points."""
    return curve(points, closed=True)


def polar(x, y, radius, angle, radius_y=None):
    turn = math.radians(angle)
    return x + radius * math.cos(turn), y + (radius if radius_y is None else radius_y) * math.sin(turn)


def arc(x, y, radius, start, end, radius_y=None):
    steps = max(4, int(abs(end - start) / 10))
    return [polar(x, y, radius, start + (end - start) * i / steps, radius_y) for i in range(steps + 1)]


def oval(x, y, radius, radius_y=None):
    return arc(x, y, radius, -110, 250, radius_y)[:-1]


def box(left, top, right, bottom, radius=0):
    if not radius:
        return [(left, top), (right, top), (right, bottom), (left, bottom)]
    return (arc(left + radius, top + radius, radius, 180, 270) + arc(right - radius, top + radius, radius, 270, 360) +
            arc(right - radius, bottom - radius, radius, 0, 90) + arc(left + radius, bottom - radius, radius, 90, 180))


def star(x, y, outer, inner, points=5, turn=0):
    return [polar(x, y, inner if i % 2 else outer, turn - 90 + 180 * i / points) for i in range(points * 2)]


def spiral(x, y, radius, turns):
    steps = int(turns * 24)
    return [polar(x, y, radius * (0.1 + 0.9 * i / steps), i * 15) for i in range(steps + 1)]


def gear(x, y, radius, teeth, turn=0):
    pitch = 360 / teeth
    tooth = ((0, 0.82), (0.12, 1), (0.42, 1), (0.54, 0.82))
    return [polar(x, y, radius * out, turn + pitch * (i + along)) for i in range(teeth) for along, out in tooth]


def rounded(points, radius):
    """A closed outline with its corners taken off."""
    line = []
    for i, corner in enumerate(points):
        a, b = (between(corner, p, min(0.5, radius / (math.dist(corner, p) or 1))) for p in
                (points[i - 1], points[(i + 1) % len(points)]))
        line += [between(between(a, corner, t / 5), between(corner, b, t / 5), t / 5) for t in range(6)]
    return line


def scallops(points, bulge=0.45):
    """Joins the points with round lobes, which bulge to the left of the way they run."""
    line = []
    for (ax, ay), (bx, by) in zip(points, points[1:]):
        for turn in (math.pi * step / 10 for step in range(10)):
            along, out = (1 - math.cos(turn)) / 2, math.sin(turn) * bulge
            line.append((ax + (bx - ax) * along + (by - ay) * out, ay + (by - ay) * along - (bx - ax) * out))
    return line + [points[-1]]


def between(a, b, amount):
    return a[0] + (b[0] - a[0]) * amount, a[1] + (b[1] - a[1]) * amount


def moved(points, dx, dy):
    return [(x + dx, y + dy) for x, y in points]


def turned(points, angle):
    c, s = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return [(x * c - y * s, x * s + y * c) for x, y in points]


def bounds(points):
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs), max(ys)


def divided(points, step):
    """The same line with no piece longer than `step`."""
    line = []
    for a, b in zip(points, points[1:]):
        pieces = math.ceil(math.dist(a, b) / step)
        line += [between(a, b, i / pieces) for i in range(pieces)]
    return line + [points[-1]]


def simplified(points, tolerance):
    """Drops the points that make no visible difference (Douglas and Peucker)."""
    if len(points) < 3:
        return points
    (ax, ay), (bx, by) = points[0], points[-1]
    length = math.hypot(bx - ax, by - ay)
    offsets = [abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / length if length > 1 else math.hypot(x - ax, y - ay)
               for x, y in points[1:-1]]
    if max(offsets) <= tolerance:
        return [points[0], points[-1]]
    worst = offsets.index(max(offsets)) + 1
    return simplified(points[:worst + 1], tolerance)[:-1] + simplified(points[worst:], tolerance)


def spans(outline, y):
    """The stretches of a level line that lie inside a closed outline."""
    xs = sorted(a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
                for a, b in zip(outline, outline[1:] + outline[:1]) if (a[1] <= y) != (b[1] <= y))
    return list(zip(xs[::2], xs[1::2]))


def without(stretches, holes):
    for start, end in holes:
        stretches = [(a, b) for low, high in stretches
                     for a, b in ((low, min(high, start)), (max(low, end), high)) if b > a]
    return stretches
