"""Level 6: everything at once, across the yard, through the bunker and up the launch tower."""

from plan import Plan


def yard(p):
    p.put("start", 4)
    p.sign(8, 57, "A ship waits at the top of the launch tower. Time to go home!")
    p.enemy("walker", 19)
    p.arc(23, 27, 55)
    p.perch(27, 30, 55)
    p.lift((32, 55), (41, 55))
    p.coins(35, 41, 54, step=2)
    p.enemy("flyer", 41, 50)
    p.enemy("shooter", 51)
    p.put("mine", 54)
    p.put("spring", 61, height=10)
    p.trail((61, 52), (61, 46), (64, 46))
    p.perch(56, 59, 47)
    p.perch(49, 52, 46)
    p.coins(49, 52, 46)
    p.put("crew", 57, 47)
    p.put("checkpoint", 66)


def bunker(p):
    """The key is in the cellar, under the door that it opens."""
    p.rock(72, 124, 36, 48)
    p.room(72, 124, 43, 48)
    p.blocks(74, 74, 43, 48)
    p.enemy("walker", 80, 48)
    p.pool(85, 88, 48)
    p.arc(84, 89, 48)
    p.enemy("shooter", 95, 48)
    p.rock(118, 124, 43, 45)
    p.door("blue", 120, 45, 48)
    p.sign(116, 48, "The blue key is kept in the cellar.")
    p.room(111, 113, 48, 53)
    p.ledge(111, 113, 48)
    p.room(79, 114, 52, 60)
    p.ladder(112, 48, 60)
    p.trail((113, 51), (113, 59))
    p.put("mine", 107, 60)
    p.pool(88, 103, 60)
    p.lift((101, 59), (95, 56), (88, 59))
    p.trail((100, 56), (96, 54), (91, 56))
    p.enemy("flyer", 90, 54)
    p.put("key", 83, 60, color="blue")
    p.secret(78, 60, -1)
    p.coins(73, 75, 60)
    p.put("health", 72, 60)
    p.put("crew", 70, 60)


def crossing(p):
    p.put("checkpoint", 127)
    p.put("rocket", 132, fuel=220)
    p.rock(143, 145, 44, 66)
    p.spikes(143, 145, 44)
    # A stack too tall to fly over.
    p.rock(153, 156, 0, 43)
    p.hanging_spikes(153, 156, 43)
    p.wall(153, 156, 43, 66)
    p.trail((135, 46), (141, 41), (147, 41), (151, 48), (158, 48), (165, 53), step=3)
    p.put("health", 165)
    p.enemy("walker", 174)


def tower(p):
    p.wall(180, 199, 20, 56)
    p.rock(180, 181, 20, 51)
    p.rock(198, 199, 24, 56)
    p.put("checkpoint", 183)
    p.put("mine", 189)
    p.arc(187, 191, 56)

    p.rock(182, 194, 48, 50)
    p.ledge(195, 197, 48)
    p.ladder(196, 48, 56)
    p.enemy("shooter", 187, 48)
    p.put("spring", 183, 48, height=10)
    p.trail((183, 45), (183, 39))

    p.rock(185, 197, 40, 42)
    p.enemy("walker", 190, 40)
    p.lift((195, 39), (195, 30))
    p.trail((196, 37), (196, 31))

    # A cabin, walled off, where the last of the crew waits.
    p.carve(198, 199, 37, 40)
    p.blocks(198, 198, 37, 40)
    p.rock(198, 207, 40, 42)
    p.rock(206, 207, 36, 40)
    p.wall(198, 205, 37, 40)
    p.coins(200, 201, 40)
    p.put("crew", 203, 40)
    p.rock(198, 207, 35, 37)

    p.ledge(189, 192, 29)
    p.ledge(182, 186, 29)
    p.coins(184, 186, 29)
    p.enemy("flyer", 188, 25)
    p.ledge(194, 197, 28)
    p.put("key", 196, 28, color="yellow")
    p.rock(182, 197, 20, 22)
    p.ladder(183, 20, 29)

    # The gangway to the ship.
    p.rock(198, 223, 20, 24)
    p.rock(180, 203, 13, 20)
    p.rock(184, 191, 11, 13)
    p.room(182, 203, 15, 20)
    p.rock(200, 203, 15, 17)
    p.door("yellow", 201, 17, 20)
    p.coins(186, 192, 20, step=2)
    p.enemy("shooter", 197, 20)
    p.coins(205, 211, 20, step=2)
    p.landmark("starship", 213, 20)
    p.put("exit", 216, 20)
    for left in (212, 220):
        p.post(left, 24)


def build():
    p = Plan("Launch", "foundry", 224, 66, horizon=53)
    p.skyline({0: 57, 13: 55, 24: None, 45: 55, 63: 48, 135: None, 163: 56})
    for part in (yard, bunker, crossing, tower):
        part(p)
    return p
