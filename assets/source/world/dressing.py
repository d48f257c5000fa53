"""Turns a plan into layers of tiles, and scatters the decoration."""

from random import Random

from plan import area
from terrain import AROUND, SIDES, edge_shape


class Dresser:
    def __init__(self, plan, theme):
        self.plan, self.theme, self.random = plan, theme, Random(plan.title)
        self.wall, self.scenery, self.details, self.terrain, self.front = {}, {}, {}, {}, {}
        # Hidden rooms count as ground, or their lit edges would give them away.
        # So do pools, whose beds should not grow a crust.
        self.mass = (
            plan.ground | plan.hidden | {cell for cell, name in plan.fixtures.items() if name == "pool"}
        )
        # Decoration keeps off whatever the player has to notice.
        self.busy = {
            cell
            for thing in plan.things
            if thing.kind not in ("coin", "hider", "lift")
            for cell in area(thing.x - 1, thing.x + 1, thing.y - 1, thing.y + thing.height)
        }

    def clamp(self, x, y):
        return (max(0, min(self.plan.width - 1, x)), max(0, min(self.plan.height - 1, y)))

    def near(self, x, y, test, offsets=AROUND):
        return tuple((u, v) for u, v in offsets if test(self.clamp(x + u, y + v)))

    def lay_ground(self):
        air = {cell: edge_shape(self.near(*cell, lambda other: other not in self.mass)) for cell in self.mass}
        for x, y in sorted(self.plan.ground):
            name = ("edge", air[x, y]) if air[x, y] else ("fade", edge_shape(self.near(x, y, air.get)))
            if name == ("fade", ()) and self.random.random() < 0.06:
                name = ("deep", self.random.randrange(3))
            self.terrain[x, y] = self.theme.tile(name, x, y)

    def lay_walls(self):
        walls = self.plan.walls - self.plan.ground
        closed = walls | self.plan.ground
        # The wall runs on behind the ground, or lumps and rounded corners would let the sky through.
        backed = {cell for cell in self.plan.ground if self.near(*cell, walls.__contains__, SIDES)}
        for x, y in walls | backed:
            rims = self.near(x, y, lambda cell: cell not in closed, SIDES)
            self.wall[x, y] = self.theme.tile(("wall", rims), x, y)

    def drop(self, x, y):
        """The first row of ground at or under a cell."""
        while y < self.plan.height and (x, y) not in self.plan.ground:
            y += 1
        return y

    def lay_fixtures(self):
        for name, left, right, y in self.plan.platforms:
            for x in range(left, right + 1):
                self.terrain[x, y] = self.theme.tile(name, 0 if x == left else 3 if x == right else 1 + x % 2)
        for left, top in self.plan.posts:
            for x, y in area(left, left + 1, top, self.drop(left, top)):
                self.scenery[x, y] = self.theme.tile("post", x - left)
        for cell, name in self.plan.fixtures.items():
            self.terrain[cell] = self.theme.tile(name)

    def stamp(self, layer, name, left, top):
        for (x, y), tile in self.theme.pictures[name].items():
            layer[left + x, top + y] = tile

    def lay_pilasters(self):
        """Breaks up long back walls, in a theme that has something to do it with."""
        if "pilaster" in self.theme.pictures:
            for x, y in self.plan.walls - self.plan.hidden:
                plain = self.theme.tiles[self.theme.tile(("wall", ()), x, y) - 1]
                if x % 9 == 3 and self.theme.tiles.get(self.wall.get((x, y), 0) - 1) == plain:
                    self.wall[x, y] = self.theme.tile("pilaster", 0, y)

    def lay_landmarks(self):
        for index, (x, top) in enumerate(self.plan.trees):
            floor = self.drop(x, top)
            for column, row in area(x - 1, x + 1, top - 1, floor):
                self.wall[column, row] = self.theme.tile("trunk", column - x + 1, row - floor)
            if floor < self.plan.height:
                self.stamp(self.scenery, "roots", x - 2, floor - 2)
            self.stamp(self.scenery, ("crown", index % 2), x - 5, top - 5)
        for name, left, floor in self.plan.landmarks:
            self.stamp(self.scenery, name, left, floor - self.theme.sizes[name][1])

    def scatter(self, layer, names, chance, anchor, margin=0):
        """Puts pictures on the "floor", the "ceiling" or the "wall" wherever they fit."""
        plan, last = self.plan, None
        obstacles = (self.terrain.keys(), self.scenery.keys(), self.busy, plan.hidden)
        for x, y in sorted(plan.walls if anchor == "wall" else plan.ground) if names else ():
            name = self.random.choice(names)
            if self.random.random() > chance or name == last:
                continue
            columns, rows = self.theme.sizes[name]
            top = {"floor": y - rows, "ceiling": y + 1, "wall": y}[anchor]
            cells = area(x, x + columns - 1, top, top + rows)
            around = area(x - margin, x + columns - 1 + margin, top - margin, top + rows + margin)
            if anchor == "wall":
                held = area(x - 1, x + columns, top - 1, top + rows + 2) <= plan.walls - plan.ground
            else:
                held = all((x + step, y) in plan.ground for step in range(columns)) and 0 <= top < plan.height
            misplaced = (name in self.theme.outdoor and cells & plan.walls) or (
                name in self.theme.above_ground and top >= plan.horizon - 1
            )
            blocked = any(cells & taken for taken in obstacles)
            if held and not misplaced and not blocked and not any(cell in layer for cell in around):
                self.stamp(layer, name, x, top)
                last = name


def dress(plan, theme):
    dresser = Dresser(plan, theme)
    dresser.lay_ground()
    dresser.lay_walls()
    dresser.lay_pilasters()
    dresser.lay_fixtures()
    dresser.lay_landmarks()
    dresser.scatter(dresser.scenery, theme.large, 0.5, "floor", margin=1)
    dresser.scatter(dresser.scenery, theme.mounted, 0.2, "wall", margin=3)
    dresser.scatter(dresser.details, theme.small, 0.6, "floor")
    dresser.scatter(dresser.details, theme.hanging, 0.4, "ceiling")
    dresser.scatter(dresser.front, theme.front, 0.25, "floor")
    return {
        "Back wall": dresser.wall,
        "Scenery": dresser.scenery,
        "Details": dresser.details,
        "Terrain": dresser.terrain,
        "Front": dresser.front,
    }
