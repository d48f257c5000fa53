"""Autotiled ground: a ring of edge tiles, a ring that fades, and ink within."""

import math
from itertools import combinations
from random import Random

from canvas import TILE, Canvas, wave
from palette import CLEAR, INK

# The texture spans two tiles each way, which gives every shape four variants.
SPAN = 2 * TILE
N, E, S, W = SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
AROUND = SIDES + CORNERS
SOLID = ("solid",)


def edge_shape(air):
    """Of the open neighbours, those that change a tile's look: 47 cases in all."""
    return tuple(
        (x, y) for x, y in AROUND if (x, y) in air and not (x and y and ((x, 0) in air or (0, y) in air))
    )


def subsets(items):
    return [subset for size in range(len(items) + 1) for subset in combinations(items, size)]


EDGE_SHAPES = sorted({edge_shape(air) for air in subsets(AROUND)} - {()})


def stones(seed, count, squash):
    """A texture of rounded stones: for each pixel, the offset to the middle of its stone."""
    random, middles = Random(seed), []

    def offset(x, y, middle):
        return ((middle[0] - x + TILE) % SPAN - TILE, (middle[1] - y + TILE) % SPAN - TILE)

    def gap(x, y, middle):
        u, v = offset(x, y, middle)
        return math.hypot(u, v * squash)

    for _ in range(count):
        tries = [(random.randrange(SPAN), random.randrange(SPAN)) for _ in range(14)]
        middles.append(max(tries, key=lambda spot: min((gap(*spot, m) for m in middles), default=0)))
    return {
        (x, y): offset(x, y, min(middles, key=lambda m: gap(x, y, m)))
        for x in range(SPAN)
        for y in range(SPAN)
    }


def panels(boxes):
    """The same kind of texture, from (x, y, width, height) plates."""
    return {
        (x + u, y + v): (width // 2 - u, height // 2 - v)
        for x, y, width, height in boxes
        for u in range(width)
        for v in range(height)
    }


def relief(texture, x, y):
    """0 in a joint, 2 on a stone's lit rim, otherwise 1."""

    def middle(x, y):
        u, v = texture[x % SPAN, y % SPAN]
        return ((x + u) % SPAN, (y + v) % SPAN)

    own = middle(x, y)
    if middle(x + 1, y) != own or middle(x, y + 1) != own:
        return 0
    return 2 if middle(x, y - 1) != own else 1


def distance(x, y, cells):
    """From a point in a tile to the nearest of some neighbouring cells."""
    return min(
        (
            math.hypot(max(u * TILE - x, 0, x - (u + 1) * TILE), max(v * TILE - y, 0, y - (v + 1) * TILE))
            for u, v in cells
        ),
        default=99,
    )


def inset(x, y, air, radius):
    """How far a pixel is inside the ground, with the outer corners rounded."""
    depth = distance(x + 0.5, y + 0.5, air)
    for u, v in CORNERS:
        if (u, 0) in air and (0, v) in air:
            across, down = (radius - distance(x + 0.5, y + 0.5, [side]) for side in ((u, 0), (0, v)))
            if across > 0 and down > 0:
                depth = min(depth, radius - math.hypot(across, down))
    return depth


def roughen(x, y, air, radius):
    """Like `inset`, but sides and undersides are lumpy. Tops stay level, as they are walked on."""
    depth = inset(x % TILE, y % TILE, air, radius * (2 if y % TILE >= 8 and S in air else 1))
    if N in air and y % TILE < 6:
        return depth
    lumps = 0.8 + wave(x + y, SPAN, (3, 0.7, 0), (5, 0.5, 1))
    return depth - max(0, lumps) * (1.6 if S in air else 0.8)


def body(texture, shades, shape, start):
    """Whole stones darken together, which looks drawn where a gradient would not."""
    canvas, ladder = Canvas(SPAN, SPAN), [INK, INK, *shades]
    for (x, y), (u, v) in texture.items():
        depth = start + distance(x % TILE + u, y % TILE + v, shape)
        light = sum(depth < limit for limit in (9, 19, 27))
        if light:
            canvas.dot(x, y, ladder[light + relief(texture, x, y)])
        else:
            canvas.dot(x, y, INK)
    return canvas


def add_ground(theme, texture, shades, radius, crust, rough=True):
    """`shades` are four; `crust(x, depth)` colours the walkable top, or gives None below it."""
    for air in EDGE_SHAPES:
        canvas = body(texture, shades, air, 0)
        for x, y in texture:
            u, v = x % TILE, y % TILE
            depth = roughen(x, y, air, radius) if rough else inset(u, v, air, radius)
            top = crust(x, v) if N in air else None
            # The crust curls a little way into the foot of a wall.
            for corner, reach in (((-1, -1), u), ((1, -1), TILE - 1 - u)):
                if corner in air and reach < 3 and reach + v < 6:
                    top = crust(x, v + reach + 1)
            if depth < 0:
                canvas.dot(x, y, CLEAR)
            elif depth < 1:
                canvas.dot(x, y, crust(x, 0) if top else INK)
            elif top:
                canvas.dot(x, y, crust(x, 1) if depth < 2 and v < 4 else top)
            elif S in air and v > 8 and depth < 3:
                canvas.dot(x, y, shades[0 if depth < 2 else 1])
            elif depth < 2 and relief(texture, x, y):
                canvas.dot(x, y, shades[3] if u < 8 else shades[1])
        theme.add(("edge", air), canvas, flags=SOLID)
    for near in [(), *EDGE_SHAPES]:
        theme.add(("fade", near), body(texture, shades, near, TILE), flags=SOLID)
    for variant in range(3):
        canvas = Canvas(fill=INK)
        for x, y, size in (((5, 6, 3), (11, 10, 2)), ((9, 5, 2),), ((8, 9, 4), (3, 3, 1)))[variant]:
            if rough:
                canvas.ball(x, y, size, size * 0.7 + 0.3, [shades[0]])
            else:
                canvas.box(x, y, 2, 2, shades[0])
        theme.add(("deep", variant), canvas, flags=SOLID)


def add_wall(theme, texture, shades, ragged):
    """Back wall in three shades, with a rim on each open side."""
    for air in subsets(SIDES):
        canvas = Canvas(SPAN, SPAN)
        for x, y in texture:
            depth = (
                inset(x % TILE, y % TILE, air, 3 * ragged)
                - ragged * (1 + math.sin((x + y) * math.tau / TILE)) / 2
            )
            if depth >= 0:
                canvas.dot(x, y, shades[0 if depth < 1.5 else relief(texture, x, y)])
        theme.add(("wall", air), canvas)
