"""A picture with the few hard-edged brushes that the art needs."""

import math

from PIL import Image, ImageDraw

from palette import CLEAR

TILE = 16
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def dither(x, y):
    return (BAYER[y % 4][x % 4] + 0.5) / 16


def pick(shades, light):
    """The shade for a brightness from 0 to 1."""
    return shades[max(0, min(len(shades) - 1, int(light * len(shades))))]


class Canvas:
    def __init__(self, width=TILE, height=TILE, fill=CLEAR):
        self.width, self.height = width, height
        self.image = Image.new("RGBA", (width, height), fill)
        self.pixels = self.image.load()
        self.pen = ImageDraw.Draw(self.image)

    def at(self, x, y):
        return self.pixels[x, y] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def dot(self, x, y, colour):
        x, y = math.floor(x), math.floor(y)
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[x, y] = colour

    def box(self, x, y, width, height, colour):
        self.pen.rectangle((x, y, x + width - 1, y + height - 1), colour)

    def line(self, points, colour, width=1):
        self.pen.line([(round(x), round(y)) for x, y in points], colour, width)

    def shape(self, points, colour):
        self.pen.polygon([(round(x), round(y)) for x, y in points], colour)

    def plate(self, x, y, width, height, shades):
        """A bevelled box in three shades."""
        self.box(x, y, width, height, shades[0])
        self.box(x, y, width - 1, height - 1, shades[2])
        self.box(x + 1, y + 1, width - 2, height - 2, shades[1])

    def tube(self, x, y, width, height, shades, upright=True):
        across = width if upright else height
        for step in range(across):
            colour = pick(shades, 1 - abs((step + 0.5) / across - 0.32) * 1.45)
            if upright:
                self.box(x + step, y, 1, height, colour)
            else:
                self.box(x, y + step, width, 1, colour)

    def ball(self, cx, cy, rx, ry, shades, below=1):
        """An ellipse lit from the top left; `below` is how much of its lower half is kept."""
        for y in range(math.floor(cy - ry), math.ceil(cy + ry * below)):
            for x in range(math.floor(cx - rx), math.ceil(cx + rx)):
                u, v = (x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry
                if u * u + v * v <= 1:
                    self.dot(x, y, pick(shades, 1.08 - math.hypot(u + 0.35, v + 0.55) * 0.66))

    def crystal(self, x, y, length, half, lean, shades):
        """A prism from (x, y) in four shades; `lean` is in degrees, clockwise from upright."""
        sin, cos = math.sin(math.radians(lean)), math.cos(math.radians(lean))

        def place(*points):
            return [(x + u * cos + v * sin, y + u * sin - v * cos) for u, v in points]

        neck, ridge = length - half * 1.6, half * 0.3
        self.shape(
            place((-half * 0.7, -4), (-half, neck), (0, length), (half, neck), (half * 0.7, -4)), shades[0]
        )
        self.shape(
            place((-half * 0.7, -4), (-half, neck), (0, length), (ridge, neck - 1), (ridge, -4)), shades[1]
        )
        self.shape(place((-half, neck), (0, length), (ridge, neck - 1)), shades[2])
        self.line(place((-half * 0.8, neck * 0.4), (-half, neck), (0, length)), shades[3])

    def outline(self, colour):
        sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
        rim = [
            (x, y)
            for y in range(self.height)
            for x in range(self.width)
            if not self.at(x, y)[3] and any(self.at(x + u, y + v)[3] for u, v in sides)
        ]
        for x, y in rim:
            self.dot(x, y, colour)
        return self

    def paste(self, other, x=0, y=0):
        self.image.paste(other.image, (x, y), other.image)

    def flipped(self):
        result = Canvas(self.width, self.height)
        result.image.paste(self.image.transpose(Image.Transpose.FLIP_TOP_BOTTOM))
        return result

    def bands(self, stops, blend=12):
        """Fills downwards with (first row, colour) bands whose joins are dithered."""
        for top, colour in stops:
            self.box(0, top, self.width, self.height, colour)
            for y in range(max(0, top - blend), top):
                for x in range(self.width):
                    if dither(x, y) < (y - top + blend) / blend:
                        self.dot(x, y, colour)

    def wrapped(self, x):
        """The places at which to draw something so that the picture repeats across."""
        return (x - self.width, x, x + self.width)


def wave(position, period, *terms):
    """A sum of (cycles, size, phase) sines that repeats after `period`."""
    return sum(
        size * math.sin(math.tau * cycles * position / period + phase) for cycles, size, phase in terms
    )
