"""An unsteady hand with an ink pen and crayons. It writes only the plain paths that SDL2_image's SVG loader draws."""
import contextlib
import math
import pathlib
import random
import re

from geometry import bounds, divided, moved, oval, poly, simplified, spans, turned, without
from palette import INK

ASSETS = pathlib.Path(__file__).resolve().parents[2] / "assets"
WEIGHT = 2.5  # of every outline, at 48 units to a tile


class Pen:
    """Draws assets/art/NAME.svg inside a `with` block. The same name always gives the same wobbles."""

    def __init__(self, name, frame=None, repeat=(0, 0), loose=1.0, ink=INK):
        """`frame` is (left, top, right, bottom), or else fits the drawing. `repeat` is a seamless picture's period.
        `loose` makes wobbles longer, for large pictures. `ink` replaces the usual ink."""
        self.name, self.frame, self.repeat, self.loose = name, frame, repeat, loose
        self.ink = ink
        self.random = random.Random(name)
        self.definitions = ""
        self._paths = []
        self._places = []

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        if not error:
            path = ASSETS / "art" / f"{self.name}.svg"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(self._svg())

    @contextlib.contextmanager
    def at(self, x, y, scale=1.0, turn=0, wide=1.0):
        """Moves, sizes and turns what is drawn inside. Lines keep their weight. `wide=-1` mirrors."""
        self._places.append((x, y, scale, turn, wide))
        yield
        self._places.pop()

    @contextlib.contextmanager
    def recolouring(self, replacement):
        """Passes the colour of all that is drawn inside through `replacement`."""
        first = len(self._paths)
        yield
        self._paths[first:] = [(re.sub("#[0-9a-f]{6}", lambda found: replacement(found[0]), style), *rest)
                               for style, *rest in self._paths[first:]]

    def vary(self, amount):
        return self.random.uniform(-amount, amount)

    def fill(self, outline, colour, opacity=1.0, wobble=0.0):
        self._add(_paint("fill", colour, opacity), [self._wobbled(self._placed(outline), wobble)])

    def dot(self, x, y, radius, colour=INK, radius_y=None, opacity=1.0):
        self.fill(oval(x, y, radius, radius_y), colour, opacity)

    def line(self, points, colour=INK, weight=WEIGHT, opacity=1.0, wobble=0.4, taper=True):
        """One stroke that swells and thins with the pressure of the hand."""
        path = divided(self._wobbled(self._placed(points), wobble), 1.5 * self.loose)
        pressure = self._noise(13 * self.loose)
        along = _distances(path)
        ramp = min(along[-1] / 2.5, weight * 3) or 1
        sides = [], []
        for i, (x, y) in enumerate(path):
            (ax, ay), (bx, by) = path[max(i - 1, 0)], path[min(i + 1, len(path) - 1)]
            half = weight / 2 / (math.hypot(bx - ax, by - ay) or 1)
            if taper:
                half *= (1 + 0.22 * pressure(along[i])) * min(1, 0.45 + min(along[i], along[-1] - along[i]) / ramp)
            sides[0].append((x + (by - ay) * half, y - (bx - ax) * half))
            sides[1].append((x - (by - ay) * half, y + (bx - ax) * half))
        self._add(_paint("fill", colour, opacity), [sides[0] + sides[1][::-1]])

    def lines(self, strokes, colour=INK, weight=1.5, opacity=1.0):
        """Straight strokes, given as text with | between them."""
        for stroke in strokes.split("|"):
            self.line(poly(stroke), colour, weight, opacity)

    def marker(self, points, colour, weight, opacity=1.0, wobble=0.3):
        """An even stroke with round ends."""
        style = f'fill="none" {_paint("stroke", colour, opacity)} stroke-width="{weight:g}"'
        self._add(style, [self._wobbled(self._placed(points), wobble)], weight / 2)

    def outline(self, points, colour=INK, weight=WEIGHT, opacity=1.0, wobble=0.45):
        """Goes once round and a little past where it began."""
        loop = divided(points + points[:1], 2)
        self.line(loop + loop[1:4], colour, weight, opacity, wobble)

    def hatch(self, outline, colour, gap=4.0, weight=1.6, opacity=0.7, angle=-52, spill=1.0, rim=None, reach=60):
        """Crayon strokes that miss the edge by up to `spill`. With `rim`, only in the crescent which that shift bares."""
        placed = self._placed(outline)
        area = turned(placed, -angle)
        hole = turned(moved(placed, *rim), -angle) if rim else []
        _, y, _, bottom = bounds(area)
        strokes = []
        while (y := y + gap * self.random.uniform(0.65, 1.35)) < bottom:
            for start, end in without(spans(area, y), spans(hole, y)):
                strokes += self._slivers(start + self.vary(spill), end + self.vary(spill), y, weight, reach)
        self._add(_paint("fill", colour, opacity), [turned(stroke, angle) for stroke in strokes])

    def scribble(self, outline, colour, gap=4.0, weight=2.0, opacity=0.6, angle=-52, spill=2.0):
        """Colours in without lifting the crayon."""
        area = turned(self._placed(outline), -angle)
        _, y, _, bottom = bounds(area)
        zigzag = []
        while (y := y + gap * self.random.uniform(0.35, 0.65)) < bottom:
            if inside := spans(area, y):
                zigzag.append(((inside[0][0] if len(zigzag) % 2 else inside[-1][1]) + self.vary(spill), y))
        style = f'fill="none" {_paint("stroke", colour, opacity)} stroke-width="{weight:g}"'
        self._add(style, [turned(zigzag, angle)], weight / 2)

    def colour(self, outline, crayon, shade=4.0):
        """Colours a shape in, lit from the upper left."""
        self.fill(outline, crayon.base)
        self.hatch(outline, crayon.light, gap=4.2, weight=1.8, opacity=0.55, spill=0.8)
        if shade:
            self.hatch(outline, crayon.dark, gap=2.1, weight=2.1, opacity=0.8, rim=(-shade * 0.7, -shade))

    def shape(self, outline, crayon, shade=4.0, weight=WEIGHT):
        self.colour(outline, crayon, shade)
        self.outline(outline, weight=weight)

    def patch(self, outline, colour, weight=1.6):
        """A detail too small for crayon: one colour and a fine outline."""
        self.fill(outline, colour)
        self.outline(outline, weight=weight, wobble=0.15)

    def tube(self, points, colour, weight):
        self.marker(points, INK, weight + 3.4, wobble=0)
        self.marker(points, colour, weight, wobble=0.25)

    def soft(self, outline, crayon, shade=10.0):
        """Colours a background shape: broad strokes that overshoot, and no ink."""
        self.fill(outline, crayon.base, wobble=0.6)
        self.hatch(outline, crayon.light, gap=7, weight=3, opacity=0.6, spill=2)
        if shade:
            self.hatch(outline, crayon.dark, gap=3.8, weight=2.8, opacity=0.65, spill=2.6, rim=(-shade, -shade * 0.6))

    def wash(self, outline, colour, opacity=0.3):
        """Watercolour: two thin coats that do not quite agree, and a darker line where the first dried."""
        edge = self._wobbled(self._placed(outline), 2.0)
        self._add(_paint("fill", colour, opacity), [edge])
        self._add(f'fill="none" {_paint("stroke", colour, opacity)} stroke-width="1.4"', [edge + edge[:1]], 1)
        self.fill(moved(outline, 3, 4), colour, opacity * 0.6, wobble=4.0)

    def _slivers(self, start, end, y, weight, reach):
        slivers = []
        while end - start > 1:
            stop = min(end, start + reach * self.random.uniform(0.5, 1.3))
            half, length = weight * self.random.uniform(0.35, 0.65), stop - start
            a, b = y + self.vary(length * 0.035), y + self.vary(length * 0.035)
            slivers.append([(start, a), (start + length * 0.2, a - half), (stop, b - half * 0.3),
                            (stop - length * 0.2, b + half)])
            start = stop + (self.vary(reach * 0.12) if stop < end else 0)
        return slivers

    def _placed(self, points):
        for x, y, scale, turn, wide in reversed(self._places):
            points = moved(turned([(px * scale * wide, py * scale) for px, py in points], turn), x, y)
        return points

    def _noise(self, wavelength):
        a, b = self.vary(math.pi), self.vary(math.pi)
        return lambda t: 0.65 * math.sin(t / wavelength * 2.1 + a) + 0.35 * math.sin(t / wavelength * 5.3 + b)

    def _wobbled(self, points, amount):
        if not amount:
            return points
        path = divided(points, 3 * self.loose)
        across, down = self._noise(14 * self.loose), self._noise(14 * self.loose)
        amount *= self.loose**0.5
        return [(x + across(t) * amount, y + down(t) * amount) for (x, y), t in zip(path, _distances(path))]

    def _add(self, style, outlines, margin=0.0):
        # The loader works through every pixel between a path's left and right ends, so each copy is a path of its own.
        copies = {}
        for outline in (simplified(outline, 0.1 * self.loose) for outline in outlines if len(outline) > 1):
            for shift in self._shifts(outline):
                copies.setdefault(shift, []).append(moved(outline, *shift))
        self._paths += [(style.replace(INK, self.ink), copy, margin) for copy in copies.values()]

    def _shifts(self, outline):
        """In a seamless picture, what leaves by one side comes back by the other."""
        if self.repeat == (0, 0):
            return [(0, 0)]
        edges = bounds(outline)
        shifts = []
        for axis, period in enumerate(self.repeat):
            low, high = edges[axis] - self.frame[axis] - 3, edges[axis + 2] - self.frame[axis] + 3
            spans_it = not period or (low < 0 and high > period)
            shifts.append([0] if spans_it else [s for s in (0, -period, period) if low + s < period and high + s > 0])
        return [(dx, dy) for dx in shifts[0] for dy in shifts[1]]

    def highest(self):
        """The top of what has been drawn."""
        return self._fitted_frame()[1]

    def _fitted_frame(self):
        edges = [(bounds(outline), margin + 1) for _, outlines, margin in self._paths for outline in outlines]
        return ([math.floor(min(edge[i] - margin for edge, margin in edges)) for i in (0, 1)] +
                [math.ceil(max(edge[i] + margin for edge, margin in edges)) for i in (2, 3)])

    def _svg(self):
        left, top, right, bottom = self.frame or self._fitted_frame()
        width, height = right - left, bottom - top
        paths = "".join(f'<path {style} d="{"".join(map(_path_data, outlines))}"/>\n'
                        for style, outlines, _ in self._paths)
        return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                f'viewBox="{left} {top} {width} {height}">\n{self.definitions}'
                f'<g stroke-linecap="round" stroke-linejoin="round">\n{paths}</g>\n</svg>\n')


def _paint(kind, colour, opacity):
    return f'{kind}="{colour}"' + (f' {kind}-opacity="{opacity:.2f}"' if opacity < 1 else "")


def _distances(path):
    along = [0.0]
    for a, b in zip(path, path[1:]):
        along.append(along[-1] + math.dist(a, b))
    return along


def _path_data(points):
    tenths = [(round(x * 10), round(y * 10)) for x, y in points]
    steps = " ".join(f"{(b[0] - a[0]) / 10:g} {(b[1] - a[1]) / 10:g}" for a, b in zip(tenths, tenths[1:]))
    return f"M{tenths[0][0] / 10:g} {tenths[0][1] / 10:g}l{steps}".replace(" -", "-")
