"""The text of Tiled's maps and tilesets."""

from xml.sax.saxutils import quoteattr

from canvas import TILE

HEADER = '<?xml version="1.0" encoding="UTF-8"?>'
TYPES = {bool: ' type="bool"', int: ' type="int"', str: ""}


def properties(values, indent):
    lines = ["<properties>"]
    for name, value in sorted(values.items()):
        text = str(value).lower() if isinstance(value, bool) else str(value)
        lines.append(f' <property name="{name}"{TYPES[type(value)]} value={quoteattr(text)}/>')
    return [indent + line for line in lines + ["</properties>"]] if values else []


def tileset_text(theme, columns, rows):
    lines = [
        HEADER,
        f'<tileset version="1.10" name="{theme.name}" tilewidth="{TILE}" tileheight="{TILE}"'
        f' tilecount="{columns * rows}" columns="{columns}">',
        f' <image source="{theme.name}.png" width="{columns * TILE}" height="{rows * TILE}"/>',
    ]
    for tile in sorted({*theme.flags, *theme.animations}):
        probability = f' probability="{theme.probabilities[tile]}"' if tile in theme.probabilities else ""
        lines.append(f' <tile id="{tile}"{probability}>')
        lines += properties(dict.fromkeys(theme.flags.get(tile, ()), True), "  ")
        if tile in theme.animations:
            shown, duration = theme.animations[tile]
            frames = [f'   <frame tileid="{frame}" duration="{duration}"/>' for frame in shown]
            lines += ["  <animation>", *frames, "  </animation>"]
        lines.append(" </tile>")
    lines.append(" <wangsets>")
    lines += ["  " + line for wang_set in theme.wang_sets for line in wang_set.lines()]
    return "\n".join(lines + [" </wangsets>", "</tileset>", ""])


def image_layer(number, name, level, theme):
    backdrop = theme.backdrops[name]
    canvas, (across, down) = backdrop.canvas, backdrop.parallax
    place = (
        'repeaty="1"' if backdrop.horizon is None else f'offsety="{level.horizon * TILE - backdrop.horizon}"'
    )
    return [
        f' <imagelayer id="{number}" name="{name.title()}" parallaxx="{across}" parallaxy="{down}" repeatx="1" {place}>',
        f'  <image source="../art/{theme.name}-{name}.png" width="{canvas.width}" height="{canvas.height}"/>',
        " </imagelayer>",
    ]


def tile_layer(number, name, level, cells):
    rows = (",".join(str(cells.get((x, y), 0)) for x in range(level.width)) for y in range(level.height))
    return [
        f' <layer id="{number}" name="{name}" width="{level.width}" height="{level.height}">',
        '  <data encoding="csv">',
        ",\n".join(rows),
        "</data>",
        " </layer>",
    ]


def object_layer(number, level):
    lines = [f' <objectgroup id="{number}" name="Objects">']
    for index, thing in enumerate(level.things, 1):
        tag = f'  <object id="{index}" type="{thing.kind}" x="{thing.x * TILE}" y="{thing.y * TILE}"'
        body = properties(thing.properties, "   ")
        if thing.path:
            points = " ".join(f"{(x - thing.x) * TILE},{(y - thing.y) * TILE}" for x, y in thing.path)
            body.append(f'   <polyline points="{points}"/>')
        else:
            tag += f' width="{thing.width * TILE}" height="{thing.height * TILE}"'
        lines += [tag + ">", *body, "  </object>"] if body else [tag + "/>"]
    return lines + [" </objectgroup>"]


def level_text(level, theme, layers):
    """The objects go under the last of `layers`."""
    *behind, front = layers.items()
    objects = len(behind) + 3
    lines = [
        HEADER,
        f'<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{level.width}"'
        f' height="{level.height}" tilewidth="{TILE}" tileheight="{TILE}" infinite="0"'
        f' parallaxoriginx="160" parallaxoriginy="{(level.horizon - 1) * TILE}"'
        f' backgroundcolor="#{bytes(theme.sky[:3]).hex()}"'
        f' nextlayerid="{objects + 2}" nextobjectid="{len(level.things) + 1}">',
        *properties({"modex-format": 1, "title": level.title}, " "),
        f' <tileset firstgid="1" source="../art/{theme.name}.tsx"/>',
        *image_layer(1, "far", level, theme),
        *image_layer(2, "near", level, theme),
    ]
    for number, (name, cells) in enumerate(behind, 3):
        lines += tile_layer(number, name, level, cells)
    lines += object_layer(objects, level) + tile_layer(objects + 1, front[0], level, front[1])
    return "\n".join(lines + ["</map>", ""])
