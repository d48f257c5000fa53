"""A theme: its sheet of named tiles and pictures, and its backdrops."""

from dataclasses import dataclass

from PIL import Image

import tmx
from canvas import TILE, Canvas

COLUMNS = 32


@dataclass
class Backdrop:
    canvas: Canvas
    parallax: tuple
    # The row that is put at a level's horizon; without one the picture repeats downwards.
    horizon: int | None = None


class Theme:
    def __init__(self, name, sky, far, near):
        self.name, self.sky = name, sky
        self.backdrops = {"far": far, "near": near}
        self.tiles, self.flags, self.animations = [], {}, {}
        self.pictures, self.sizes, self.known = {}, {}, {}
        # Names of the pictures that are scattered in each kind of place.
        self.large, self.small, self.front, self.hanging, self.mounted = [], [], [], [], []
        # Those of them that need the open sky, or a view of it.
        self.outdoor, self.above_ground = set(), set()

    def add(self, name, *frames, flags=(), duration=180):
        """Cuts a picture, or the frames of an animated one, into tiles."""
        columns, rows = frames[0].width // TILE, frames[0].height // TILE
        self.sizes[name] = (columns, rows)
        self.pictures[name] = cells = {}
        for y in range(rows):
            for x in range(columns):
                area = (x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE)
                parts = [frame.image.crop(area) for frame in frames]
                if any(part.getbbox() for part in parts):
                    cells[x, y] = self._store(parts, flags, duration)

    def _store(self, parts, flags, duration):
        if all(part == parts[0] for part in parts):
            parts = parts[:1]
        key = (flags, *(part.tobytes() for part in parts))
        if key not in self.known:
            first = len(self.tiles)
            self.known[key] = first + 1
            self.tiles += parts
            if flags:
                self.flags.update({first + step: flags for step in range(len(parts))})
            if len(parts) > 1:
                self.animations[first] = (len(parts), duration)
        return self.known[key]

    def tile(self, name, x=0, y=0):
        """The tile at (x, y) of a picture that is repeated without end."""
        columns, rows = self.sizes[name]
        return self.pictures[name].get((x % columns, y % rows), 0)

    def save(self, folder):
        rows = -(-len(self.tiles) // COLUMNS)
        image = Image.new("RGBA", (COLUMNS * TILE, rows * TILE))
        for index, tile in enumerate(self.tiles):
            image.paste(tile, (index % COLUMNS * TILE, index // COLUMNS * TILE))
        image.save(folder / f"{self.name}.png", optimize=True)
        (folder / f"{self.name}.tsx").write_text(tmx.tileset_text(self, COLUMNS, rows))
        for name, backdrop in self.backdrops.items():
            backdrop.canvas.image.save(folder / f"{self.name}-{name}.png", optimize=True)
