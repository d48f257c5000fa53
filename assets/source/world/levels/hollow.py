"""Level 3: lifts, mines and shooters."""

from plan import Plan


def build():
    p = Plan("Crystal Hollow", "cavern", 236, 42, horizon=20)
    p.rock(0, 235, 0, 42)

    # In through the roof, and a first lift over a dry dip.
    p.carve(4, 8, 0, 10)
    p.cave(2, 14, 8, 15)
    p.cave(15, 23, 10, 16)
    p.put("start", 6, 15)
    p.coins(11, 13, 15)
    p.sign(20, 16, "Lifts go to and fro. Wait for one, then ride it.")
    p.cave(24, 35, 9, 20)
    p.ladder(24, 16, 20)
    p.lift((25, 16), (33, 16))
    p.coins(27, 33, 15, step=2)
    p.landmark("ribs", 28, 20)

    # Mines in the open, then a shooter with a step for cover.
    p.cave(36, 56, 10, 16)
    p.rock(48, 56, 15, 16)
    p.sign(39, 16, "Mines go off at a touch. Jump over them.")
    for x, floor in ((44, 16), (52, 15)):
        p.put("mine", x, floor)
        p.arc(x - 2, x + 2, floor)
    p.cave(57, 62, 11, 19)
    p.sign(59, 19, "Shooters fire straight ahead. Keep low, then jump and shoot back.")
    p.cave(63, 74, 11, 17)
    p.enemy("shooter", 71, 17)

    # Down the shaft, with a hidden room behind its foot.
    p.cave(75, 84, 7, 33)
    p.lift((76, 17), (76, 32))
    p.trail((77, 20), (77, 30))
    p.ledge(80, 82, 15)
    p.ledge(82, 84, 13)
    p.room(85, 92, 9, 13)
    p.put("mine", 88, 13)
    p.put("crew", 91, 13)
    p.coins(80, 82, 15)
    p.secret(74, 33, -1)
    p.coins(68, 71, 33)
    p.put("crew", 66, 33)

    # The magma lake: two lifts and a shooter between them.
    p.room(85, 92, 29, 33)
    p.put("checkpoint", 82, 33)
    p.enemy("walker", 92, 33)
    p.rock(85, 86, 32, 33)
    p.cave(93, 134, 23, 33)
    p.hollow(114, 25, 18, 7)
    p.pool(97, 109, 33)
    p.lift((97, 32), (107, 32))
    p.coins(100, 108, 30, step=2)
    p.rock(110, 117, 32, 33)
    p.landmark("spire", 111, 32)
    p.enemy("shooter", 116, 32)
    p.pool(118, 130, 33)
    p.lift((118, 32), (123, 29), (128, 32))
    p.trail((120, 30), (124, 27), (128, 30))
    p.enemy("flyer", 127, 25)
    p.put("health", 133, 33)

    # A mined gallery, then up a chimney past a shooter's niche.
    p.room(135, 152, 28, 33)
    p.put("checkpoint", 136, 33)
    for x in (141, 146, 147):
        p.put("mine", x, 33)
    p.arc(145, 148, 33)
    p.cave(153, 160, 10, 33)
    p.lift((155, 32), (155, 17))
    p.trail((156, 29), (156, 17), step=3)
    p.room(161, 164, 22, 25)
    p.enemy("shooter", 163, 25)
    p.ledge(153, 154, 15)
    p.ledge(158, 160, 17)
    p.room(141, 152, 10, 15)
    p.spikes(147, 148, 15)
    p.arc(146, 149, 15)
    p.put("crew", 142, 15)

    # Pillars over the drop, and a last ride under fire.
    p.cave(161, 170, 11, 17)
    p.put("checkpoint", 166, 17)
    p.cave(171, 210, 10, 42)
    p.perch(174, 177, 18)
    p.arc(170, 174, 17)
    p.perch(181, 186, 19)
    p.put("mine", 184, 19)
    p.arc(182, 186, 19)
    p.lift((187, 19), (197, 19), width=4)
    p.coins(191, 197, 18, step=2)
    p.perch(202, 207, 19)
    p.enemy("shooter", 205, 19)
    p.arc(207, 211, 18)
    p.cave(211, 220, 12, 18)
    p.enemy("walker", 216, 18)
    p.cave(221, 233, 9, 16)
    p.coins(222, 226, 16, step=2)
    p.put("exit", 230, 16)
    return p
