"""What the levels are written in.

Everything is in tiles. Spans across include both ends. A `floor` is the row that is stood on, so
whatever is given one ends just above it.
"""

import math
from dataclasses import dataclass, field
from random import Random

from canvas import TILE


@dataclass
class Thing:
    kind: str
    x: int
    y: int
    properties: dict = field(default_factory=dict)
    width: int = 1
    height: int = 1
    path: tuple = ()


def area(left, right, top, floor):
    return {(x, y) for x in range(left, right + 1) for y in range(top, floor)}


class Plan:
    def __init__(self, title, theme, width, height, horizon):
        self.title, self.theme = title, theme
        self.width, self.height, self.horizon = width, height, horizon
        self.ground, self.walls, self.hidden = set(), set(), set()
        self.fixtures, self.surface = {}, {}
        self.platforms, self.posts, self.trees, self.landmarks, self.things = [], [], [], [], []
        self.random = Random(title)

    # Ground.

    def skyline(self, steps):
        """From each column in `steps` on, the ground is at that row; None is a pit."""
        top = None
        for x in range(self.width):
            top = steps.get(x, top)
            if top is not None:
                self.surface[x] = top
                self.rock(x, x, top, self.height)

    def rock(self, left, right, top, floor):
        self.ground |= area(left, right, top, floor)

    def island(self, left, right, top, depth=3):
        for row in range(depth):
            taper = max(0, row - 1)
            if right - left > 2 * taper:
                self.rock(left + taper, right - taper, top + row, top + row + 1)

    def carve(self, left, right, top, floor):
        self.ground -= area(left, right, top, floor)

    def room(self, left, right, top, floor):
        self.carve(left, right, top, floor)
        self.wall(left, right, top, floor)

    def cave(self, left, right, top, floor):
        """Carves at least this much, under an uneven vault."""
        x, rise = left, 0
        while x <= right:
            end = min(right, x + self.random.randint(1, 2))
            rise = min(x - left, right - end, max(0, min(2, rise + self.random.choice((-1, 1)))))
            self.carve(x, end, top - rise, floor)
            x = end + 1

    def hollow(self, x, y, across, down):
        """Carves an ellipse, in steps of two columns so that its rim is not fussy."""
        for left in range(x - across, x + across, 2):
            half = round(down * math.sqrt(1 - ((left + 1 - x) / across) ** 2))
            self.carve(left, left + 1, y - half, y + half)

    def wall(self, left, right, top, floor):
        self.walls |= area(left, right, top, floor)

    def secret(self, face, floor, direction, width=7):
        """A hidden room three tiles high, behind cracked blocks in the wall at column `face`."""
        left, right = sorted((face + 3 * direction, face + (2 + width) * direction))
        tunnel = area(*sorted((face, face + 2 * direction)), floor - 2, floor)
        inside = area(left, right, floor - 3, floor) | tunnel
        self.hidden |= inside
        self.walls |= inside
        self.ground -= inside
        self.fixtures.update(dict.fromkeys(area(left - 1, right + 1, floor - 4, floor + 1) - inside, "vault"))
        self.blocks(*sorted((face, face + direction)), floor - 2, floor)
        self.things.append(Thing("hider", left - 1, floor - 4, width=width + 2, height=5))

    # Fixtures.

    def ledge(self, left, right, floor):
        self.platforms.append(("ledge", left, right, floor))

    def perch(self, left, right, floor):
        """A one-way platform on a post; an even width centres it."""
        self.platforms.append(("perch", left, right, floor))
        self.post((left + right) // 2, floor)

    def ladder(self, x, top, floor):
        self.carve(x, x, top, floor)
        self.fixtures.update({(x, y): "ladder top" if y == top else "ladder" for y in range(top, floor)})

    def blocks(self, left, right, top, floor):
        self.fixtures.update(dict.fromkeys(area(left, right, top, floor), "block"))

    def spikes(self, left, right, floor):
        self.fixtures.update(dict.fromkeys(area(left, right, floor - 1, floor), "spikes"))

    def hanging_spikes(self, left, right, row):
        self.fixtures.update(dict.fromkeys(area(left, right, row, row + 1), "hanging spikes"))

    def pool(self, left, right, floor):
        """Sinks a harmful pool into the floor, shallow enough to jump out of."""
        self.carve(left, right, floor, floor + 1)
        self.walls |= {(x, floor) for x in range(left, right + 1) if (x, floor - 1) in self.walls}
        self.fixtures.update(dict.fromkeys(area(left, right, floor, floor + 1), "pool"))

    # Scenery.

    def post(self, left, top):
        """A support two tiles wide, down to the ground."""
        self.posts.append((left, top))

    def tree(self, x, top):
        self.trees.append((x, top))

    def landmark(self, name, left, floor):
        self.landmarks.append((name, left, floor))

    # Objects. Without a floor they stand on the skyline.

    def put(self, name, x, floor=None, **properties):
        self.things.append(Thing(name, x, (floor or self.surface[x]) - 1, properties))

    def sign(self, x, floor, text):
        assert len(text) < 90 and text.isascii(), text
        self.put("message", x, floor, text=text)

    def enemy(self, kind, x, floor=None):
        self.put("enemy", x, floor, kind=kind)

    def door(self, color, x, top, floor):
        self.things.append(Thing("door", x, top, {"color": color}, height=floor - top))

    def lift(self, *path, width=3):
        self.things.append(Thing("lift", *path[0], {"width": width * TILE}, path=path))

    def coins(self, left, right, floor=None, step=1):
        for x in range(left, right + 1, step):
            self.put("coin", x, floor)

    def arc(self, left, right, floor):
        """Coins along a jump."""
        for x in range(left, right + 1):
            self.put("coin", x, floor - (1 if x in (left, right) else 2))

    def trail(self, *points, step=2):
        """Coins along straight lines through (x, floor) points."""
        spots = []
        for (x, y), (end_x, end_y) in zip(points, points[1:]):
            count = max(1, max(abs(end_x - x), abs(end_y - y)) // step)
            spots += [
                (x + round((end_x - x) * n / count), y + round((end_y - y) * n / count))
                for n in range(count + 1)
            ]
        for spot in dict.fromkeys(spots):
            self.put("coin", *spot)
