"""Drawing tools. Parts are drawn bare and outlined afterwards; light comes from the top left."""

import math

from PIL import Image, ImageDraw

from palette import CLEAR, INK, SLATE, WHITE

SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
AROUND = SIDES + ((1, 1), (-1, 1), (1, -1), (-1, -1))


def blank(width, height, colour=CLEAR):
    return Image.new("RGBA", (width, height), colour)


def paint(width, height, colour_at):
    """Asks `colour_at(x, y)` for every pixel; None leaves it clear."""
    image = blank(width, height)
    image.putdata([colour_at(x, y) or CLEAR for y in range(height) for x in range(width)])
    return image


def grid(text, main=(), second=(), third=()):
    """Reads rows of pixels separated by white space.

    Dark to light, `0-5` is the main ramp, `A-F` the second, `u-z` the third and `a-f` slate.
    `#` is ink, `W` white and `.` clear. Rows may leave out their trailing dots.
    """
    legend = {".": CLEAR, "#": INK, "W": WHITE}
    for letters, ramp in (("012345", main), ("ABCDEF", second), ("uvwxyz", third), ("abcdef", SLATE)):
        legend.update(zip(letters, ramp))
    rows = text.split()
    width = max(map(len, rows))
    return paint(width, len(rows), lambda x, y: legend[rows[y].ljust(width, ".")[x]])


def strip(text, *ramps):
    """Reads grids that stand side by side, so that frames can be compared in the source."""
    lines = [line.split() for line in text.strip().splitlines()]
    return [grid(" ".join(rows), *ramps) for rows in zip(*lines, strict=True)]


def solid(image, x, y):
    return 0 <= x < image.width and 0 <= y < image.height and image.getpixel((x, y))[3] > 0


def stack(width, height, *layers):
    """Lays `(image, x, y)` layers on a new image, back to front."""
    result = blank(width, height)
    for image, x, y in layers:
        result.paste(image, (x, y), image)
    return result


def outline(image, colour=INK, reach=SIDES):
    """The image with a line round it, a pixel larger on every side."""
    inner = stack(image.width + 2, image.height + 2, (image, 1, 1))

    def colour_at(x, y):
        if solid(inner, x, y):
            return inner.getpixel((x, y))
        return colour if any(solid(inner, x + dx, y + dy) for dx, dy in reach) else None

    return paint(*inner.size, colour_at)


def inked(image, x, y, colour=INK):
    """An outlined layer for `stack`, placed by the corner of the bare image."""
    return outline(image, colour), x - 1, y - 1


def mirror(image):
    return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def flip(image):
    return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def centred(image, width, height=None):
    height = height or width
    image = image.crop(image.getbbox())
    assert image.width <= width and image.height <= height, image.size
    return stack(width, height, (image, (width - image.width) // 2, (height - image.height) // 2))


def standing(image, size):
    image = image.crop(image.getbbox())
    assert max(image.size) <= size, image.size
    return stack(size, size, (image, (size - image.width) // 2, size - image.height))


def sheet(rows):
    width, height = rows[0][0].size
    assert all(cell.size == (width, height) for row in rows for cell in row)
    cells = [(cell, x * width, y * height) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    return stack(width * len(rows[0]), height * len(rows), *cells)


def ball(width, height, shades):
    """An ellipsoid in four shades, dark to light."""

    def colour_at(x, y):
        u, v = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        if u * u + v * v > 1:
            return None
        light = -0.45 * u - 0.6 * v + 0.66 * math.sqrt(1 - u * u - v * v)
        return shades[sum(light > step for step in (0.05, 0.52, 0.91))]

    return paint(width, height, colour_at)


def polygon(points, colour):
    image = blank(max(x for x, _ in points) + 1, max(y for _, y in points) + 1)
    ImageDraw.Draw(image).polygon(points, fill=colour)
    return image


def bevel(image, light, dark):
    """Lights the shape's top and left edges, and shades the other two."""

    def colour_at(x, y):
        if not solid(image, x, y):
            return None
        for dx, dy, colour in ((0, -1, light), (0, 1, dark), (-1, 0, light), (1, 0, dark)):
            if not solid(image, x + dx, y + dy):
                return colour
        return image.getpixel((x, y))

    return paint(*image.size, colour_at)
