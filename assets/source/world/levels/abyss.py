"""Level 4: one vast geode with a wing at each corner. Each wing's key opens the next."""

from plan import Plan


def geode(p):
    p.hollow(64, 54, 26, 34)
    for lean, x, y in ((135, 48, 24), (225, 80, 24), (90, 37, 48), (270, 91, 48), (45, 44, 77), (315, 84, 77)):
        p.landmark(("shards", lean), x - 8, y + 8)

    # The way in.
    for left, right, top, floor in ((14, 28, 5, 11), (29, 34, 7, 13), (35, 47, 8, 15), (48, 51, 8, 13), (52, 55, 8, 12)):
        p.cave(left, right, top, floor)
    p.put("start", 18, 11)
    p.sign(23, 11, "Four keys lie in the deep. In modern mode, {zoom} shows the lie of the land.")
    p.trail((30, 13), (33, 13), (37, 15), (45, 15), step=3)
    p.enemy("walker", 43, 15)
    p.cave(56, 70, 7, 12)
    p.carve(61, 66, 12, 24)
    p.ledge(61, 66, 12)
    p.ladder(63, 12, 34)
    p.trail((64, 16), (64, 31), step=3)

    # The upper crossing.
    p.island(57, 70, 34, 6)
    p.put("checkpoint", 66, 34)
    p.sign(60, 34, "West is open. The doors take red, then green, then blue, then yellow.")
    for left, right in ((51, 54), (42, 47), (73, 76), (80, 86)):
        p.ledge(left, right, 34)
    p.coins(51, 54, 34)
    p.coins(73, 76, 34)

    # The heart, with ladders and a lift so that no fall is final.
    p.island(54, 73, 62, 9)
    p.landmark("heart", 58, 62)
    p.put("checkpoint", 56, 62)
    p.put("health", 64, 62)
    p.ladder(53, 34, 62)
    p.ledge(48, 53, 62)
    p.ledge(38, 45, 62)
    p.ledge(74, 79, 62)
    p.ledge(82, 89, 62)
    p.ladder(75, 62, 86)
    p.rock(50, 77, 86, 90)
    p.carve(50, 77, 80, 86)
    p.lift((77, 61), (77, 34))
    p.trail((78, 56), (78, 38), step=3)
    p.enemy("flyer", 68, 47)
    p.ledge(68, 71, 77)
    p.island(58, 65, 77, 4)
    p.put("crew", 60, 77)
    p.coins(68, 71, 77)
    p.ledge(74, 76, 77)
    p.enemy("walker", 56, 86)


def red_wing(p):
    """Terraces up to the key."""
    p.carve(41, 44, 30, 34)
    p.room(33, 40, 30, 34)
    p.cave(6, 32, 23, 36)
    p.hollow(20, 25, 14, 6)
    p.rock(29, 32, 34, 36)
    p.pool(21, 24, 36)
    p.arc(20, 25, 36)
    p.enemy("walker", 15, 36)
    p.put("spring", 8, 36, height=9)
    p.trail((8, 33), (8, 29))
    p.ledge(9, 14, 29)
    p.ledge(18, 20, 28)
    p.ledge(24, 29, 27)
    p.coins(18, 20, 28)
    p.enemy("flyer", 22, 23)
    p.put("key", 27, 27, color="red")


def green_wing(p):
    """A ride over magma, with a hidden room in the cellar."""
    p.carve(83, 86, 31, 34)
    p.room(87, 95, 31, 34)
    p.door("red", 90, 31, 34)
    p.cave(96, 123, 27, 34)
    p.hollow(110, 27, 12, 7)
    p.pool(100, 112, 34)
    p.lift((100, 33), (110, 33))
    p.coins(102, 110, 31, step=2)
    p.enemy("shooter", 116, 34)
    p.put("key", 119, 34, color="green")
    p.carve(120, 123, 34, 44)
    p.ledge(120, 123, 34)
    p.cave(102, 123, 43, 49)
    p.ladder(122, 34, 49)
    p.coins(108, 118, 49, step=2)
    p.secret(101, 49, -1, width=6)
    p.coins(96, 98, 49)
    p.put("crew", 94, 49)
    p.put("mine", 113, 49)


def blue_wing(p):
    """A mined switchback."""
    p.room(30, 37, 59, 62)
    p.carve(38, 40, 59, 62)
    p.door("green", 35, 59, 62)
    p.cave(6, 29, 55, 62)
    p.hollow(18, 54, 10, 7)
    p.rock(11, 16, 61, 62)
    p.put("mine", 23, 62)
    p.arc(21, 25, 62)
    p.enemy("shooter", 13, 61)
    p.carve(6, 9, 62, 70)
    p.ledge(6, 9, 62)
    p.cave(6, 36, 69, 77)
    p.ladder(7, 62, 77)
    p.pool(13, 27, 77)
    p.perch(15, 18, 75)
    p.perch(22, 25, 75)
    p.coins(16, 17, 75)
    p.coins(23, 24, 75)
    p.put("key", 33, 77, color="blue")
    p.landmark("ribs", 28, 77)


def yellow_wing(p):
    """Up a stair of shelves among flyers. A slip only costs the climb."""
    p.carve(87, 89, 59, 62)
    p.room(90, 98, 59, 62)
    p.door("blue", 93, 59, 62)
    p.carve(99, 102, 59, 80)
    p.ledge(99, 102, 62)
    p.ladder(100, 62, 80)
    p.carve(103, 106, 76, 80)
    p.blocks(104, 104, 76, 80)
    p.cave(107, 123, 58, 80)
    p.put("health", 102, 80)
    p.put("spring", 121, 80, height=9)
    p.trail((121, 77), (121, 73))
    for left, right, floor in ((115, 120, 73), (108, 112, 71), (107, 110, 69), (113, 116, 67), (119, 123, 65)):
        p.ledge(left, right, floor)
        p.coins(left + 1, left + 2, floor)
    p.enemy("walker", 114, 80)
    p.enemy("flyer", 117, 62)
    p.enemy("flyer", 112, 65)
    p.put("key", 122, 65, color="yellow")


def depths(p):
    """Under the geode's floor, to the way out."""
    p.carve(60, 63, 86, 96)
    p.ledge(60, 63, 86)
    p.cave(52, 72, 95, 102)
    p.ladder(61, 86, 102)
    p.trail((62, 89), (62, 99), step=3)
    p.put("checkpoint", 66, 102)
    p.room(73, 80, 99, 102)
    p.door("yellow", 76, 99, 102)
    p.cave(81, 122, 95, 102)
    p.hollow(110, 94, 12, 6)
    p.pool(86, 89, 102)
    p.arc(85, 90, 102)
    p.rock(95, 101, 100, 102)
    p.enemy("shooter", 100, 100)
    p.enemy("walker", 106, 102)
    p.landmark("spire", 110, 102)
    p.put("exit", 119, 102)
    p.room(42, 51, 98, 102)
    p.cave(12, 41, 94, 102)
    p.hollow(28, 93, 12, 6)
    p.pool(21, 37, 102)
    p.lift((35, 101), (28, 97), (21, 101))
    p.trail((34, 98), (29, 95), (24, 98))
    p.enemy("walker", 46, 102)
    p.put("crew", 15, 102)


def build():
    p = Plan("The Abyss", "cavern", 128, 108, horizon=54)
    p.rock(0, 127, 0, 108)
    for part in (geode, red_wing, green_wing, blue_wing, yellow_wing, depths):
        part(p)
    return p
