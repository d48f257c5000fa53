"""Growing things and stones, which the themes share in their own colours."""

import math
from random import Random

from canvas import Canvas

SWAY = (0, 1, 0, -1)


def grass(shades, seed, tallest, sway=0):
    canvas, random = Canvas(), Random(seed)
    for x in range(2, 14, 2):
        height = random.randint(tallest // 2, tallest)
        tip = (x + (x - 7) // 3 + sway, 16 - height)
        canvas.line([(x, 15), (x, 16 - height // 2), tip], shades[x // 2 % 2])
        canvas.dot(*tip, shades[2])
    return canvas


def flower(stem, petals, sway):
    canvas = Canvas()
    for x, top in ((5, 5), (11, 9)):
        canvas.line([(x, 15), (x - 1, top + 4), (x + sway, top)], stem[1])
        canvas.line([(x, 14), (x + 2, 12)], stem[2])
        canvas.ball(x + sway + 0.5, top - 0.5, 2.6, 2.6, petals[2:5])
        canvas.dot(x + sway, top - 1, petals[5])
    return canvas


def toadstools(cap, stalk):
    canvas = Canvas()
    for x, top, radius in ((6, 9, 5), (12, 13, 3)):
        canvas.tube(x - 1, top, 2, 8, stalk)
        canvas.ball(x, top, radius, radius * 0.9, cap[:3], below=0.2)
        canvas.dot(x - 2, top - 2, cap[3])
    return canvas


def frond(shades, sway):
    canvas = Canvas(32, 32)
    for lean, length in ((-0.9, 16), (0.9, 17), (-0.35, 24), (0.3, 27)):
        for step in range(length):
            bend = step / length
            x, y = (
                16 + lean * step * bend * 0.8 + sway * bend * bend,
                31 - step * (1 - abs(lean) * bend * 0.3),
            )
            if step % 3 == 0 and step > 3:
                reach = 1 + 3 * math.sin(bend * 3)
                canvas.line([(x - reach, y - 2), (x, y), (x + reach, y - 2)], shades[1 + (bend > 0.6)])
            canvas.dot(x, y, shades[0])
    return canvas


def foliage(canvas, cx, cy, rx, ry, shades, seed):
    """Leaf clumps in four shades, painted from the shadowed ones to the lit."""
    random = Random(seed)
    canvas.ball(cx, cy, rx * 0.75, ry * 0.75, shades[:1])
    radius = max(5, min(10, ry // 2.8))
    clumps, count = [], max(7, int(rx * ry / radius**2 * 1.9))
    for index in range(count):
        reach, angle = math.sqrt((index + 1) / count), index * 2.4
        clumps.append((reach * math.cos(angle), reach * math.sin(angle), radius + random.uniform(-1, 1)))
    for u, v, size in sorted(clumps, key=lambda clump: -clump[1]):
        light = max(0, min(2, int(1.5 - v * 1.3 - u * 0.5)))
        tones = [shades[light], shades[light], shades[light + 1], shades[light + 1]]
        canvas.ball(cx + u * (rx - radius - 1), cy + v * (ry - radius), size, size * 0.8, tones)


def bush(columns, shades, seed):
    canvas = Canvas(columns * 16, 32)
    foliage(canvas, columns * 8, 29, columns * 8 - 1, 9 + columns * 2, shades, seed)
    return canvas


def boulders(columns, shades):
    canvas, size = Canvas(columns * 16, 16), columns * 16
    canvas.ball(size * 0.42, 15, size * 0.33, 3 + columns * 4, shades)
    canvas.ball(size * 0.75, 16, size * 0.2, 2 + columns * 2, shades)
    return canvas


def vine(rows, shades, bud, sway):
    canvas = Canvas(16, rows * 16)
    for left, length in ((5, rows * 16 - 5), (11, rows * 8)):
        for y in range(length):
            x = left + math.sin(y / 4) * 1.2 + sway * y / length
            canvas.dot(x, y, shades[0])
            if y % 4 == 2:
                canvas.box(int(x) + (1 if y % 8 == 2 else -2), y, 2, 2, shades[1])
        canvas.ball(x + 0.5, length + 1, 1.6, 2, bud)
    return canvas
