"""Level 4: one vast geode with a wing at each corner. Each wing's key opens the next."""

from plan import Plan


def geode(p):
    p.hollow(64, 54, 26, 34)
    p.room(14, 57, 8, 12)
    p.cave(4, 22, 6, 12)
    p.put("start", 8, 12)
    p.sign(13, 12, "Four keys lie in the deep. In modern mode, {zoom} shows the lie of the land.")
    p.coins(26, 38, 12, step=3)
    p.enemy("walker", 44, 12)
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

    # The heart, with a ladder down each side so that no fall is final.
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
    p.lift((77, 61), (77, 35))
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
    p.room(33, 44, 30, 34)
    p.cave(6, 32, 22, 36)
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
    """A ride over acid, with a hidden room in the cellar."""
    p.room(83, 95, 31, 34)
    p.door("red", 90, 31, 34)
    p.cave(96, 123, 24, 34)
    p.pool(100, 112, 34)
    p.lift((100, 33), (110, 33))
    p.coins(102, 110, 31, step=2)
    p.enemy("shooter", 116, 34)
    p.put("key", 119, 34, color="green")
    p.room(120, 123, 34, 44)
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
    p.room(30, 40, 59, 62)
    p.door("green", 35, 59, 62)
    p.cave(6, 29, 54, 62)
    p.put("mine", 23, 62)
    p.arc(21, 25, 62)
    p.enemy("shooter", 13, 62)
    p.room(6, 9, 62, 70)
    p.ledge(6, 9, 62)
    p.cave(6, 36, 69, 77)
    p.ladder(7, 62, 77)
    p.pool(13, 27, 77)
    p.perch(15, 18, 75)
    p.perch(22, 25, 74)
    p.coins(16, 17, 75)
    p.coins(23, 24, 74)
    p.put("key", 33, 77, color="blue")
    p.landmark("ribs", 28, 77)


def yellow_wing(p):
    """Down a stair of shelves among flyers."""
    p.room(87, 98, 59, 62)
    p.door("blue", 93, 59, 62)
    p.cave(99, 121, 57, 80)
    p.ledge(99, 104, 62)
    p.ladder(100, 62, 80)
    p.pool(104, 115, 80)
    for left, right, floor in ((107, 110, 64), (114, 119, 66), (108, 111, 69), (114, 117, 72), (108, 111, 77)):
        p.ledge(left, right, floor)
        p.coins(left + 1, left + 2, floor)
    p.enemy("flyer", 113, 61)
    p.enemy("flyer", 106, 72)
    p.put("key", 119, 80, color="yellow")
    p.put("health", 121, 80)


def depths(p):
    """Under the geode's floor, to the way out."""
    p.room(60, 63, 86, 96)
    p.ledge(60, 63, 86)
    p.cave(52, 72, 95, 102)
    p.ladder(61, 86, 102)
    p.trail((62, 89), (62, 99), step=3)
    p.put("checkpoint", 66, 102)
    p.room(73, 80, 99, 102)
    p.door("yellow", 76, 99, 102)
    p.cave(81, 122, 93, 102)
    p.pool(86, 89, 102)
    p.arc(85, 90, 102)
    p.rock(95, 101, 100, 102)
    p.enemy("shooter", 100, 100)
    p.enemy("walker", 106, 102)
    p.landmark("spire", 110, 102)
    p.put("exit", 119, 102)
    p.room(42, 51, 98, 102)
    p.cave(12, 41, 92, 102)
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
