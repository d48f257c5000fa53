"""Level 1: running, jumping, one-way platforms, walkers and shooting blocks."""

from plan import Plan


def build():
    p = Plan("Crash Landing", "meadow", 250, 28, horizon=19)
    p.skyline({
        0: 17, 2: 21, 21: 20, 26: 18, 32: 20, 37: 22, 40: 20, 46: None, 49: 20,
        64: 14, 77: 16, 81: 18, 94: 16, 99: 17, 119: 19, 130: 12, 144: 14, 149: None,
        176: 18, 184: 20, 190: 21, 193: 20, 200: 21, 203: 20, 209: 18, 226: None, 236: 17, 247: 14,
    })

    # Steps, then a ditch that forgives, then the same gap with no bottom.
    p.landmark("wreck", 3, 21)
    p.put("start", 10)
    p.sign(14, 21, "The crew bailed out all over this planet. Find them! Press {jump} to jump.")
    p.coins(17, 19)
    p.sign(23, 20, "Hold {jump} to jump higher.")
    p.coins(27, 30)
    p.arc(36, 40, 20)
    p.arc(45, 49, 20)

    # Toadstools up the cliff, and on to the first of the crew.
    p.sign(52, 20, "Jump up through toadstools. {down} and {jump} drops you back down.")
    p.perch(55, 58, 18)
    p.perch(59, 62, 16)
    p.coins(56, 57, 18)
    p.coins(60, 61, 16)
    p.perch(67, 70, 12)
    p.perch(72, 75, 10)
    p.coins(68, 69, 12)
    p.put("crew", 74, 10)

    # One walker, penned in where it can be watched from above.
    p.sign(79, 16, "Jump on walkers, or shoot them with {fire}.")
    p.enemy("walker", 89)
    p.coins(84, 92, step=2)
    p.put("checkpoint", 96)

    # The only way through the hill is to shoot.
    p.rock(104, 116, 11, 14)
    p.rock(106, 114, 9, 11)
    p.rock(108, 111, 8, 9)
    p.rock(104, 107, 14, 15)
    p.wall(104, 116, 13, 17)
    p.sign(101, 17, "Cracked blocks break: {fire}! Jump and shoot to hit the high ones.")
    p.blocks(105, 105, 15, 17)
    p.coins(108, 113)
    p.enemy("walker", 116)

    # Coins point at the cracks in the cliff.
    p.coins(126, 129, 19)
    p.secret(130, 19, 1)
    p.coins(134, 137, 19)
    p.put("crew", 139, 19)
    p.perch(120, 123, 17)
    p.perch(124, 127, 15)
    p.ledge(127, 129, 13)
    p.enemy("walker", 139)
    p.arc(134, 138, 12)
    p.put("health", 146)

    # Islands; the high road is harder and has the last of the crew.
    for left, right, top in ((152, 156, 15), (160, 163, 14), (167, 172, 16)):
        p.island(left, right, top, 4)
    p.arc(148, 152, 14)
    p.arc(156, 160, 14)
    p.trail((165, 12), (168, 15), step=1)
    p.ledge(165, 167, 12)
    p.ledge(170, 172, 10)
    p.island(176, 181, 9, 3)
    p.coins(170, 172, 10)
    p.put("crew", 179, 9)
    p.put("checkpoint", 178)

    # Everything together.
    p.sign(186, 20, "Spikes cost a heart. Hop over!")
    for left in (190, 200):
        p.spikes(left, left + 2, 21)
        p.arc(left - 1, left + 3, 20)
    p.enemy("walker", 196)
    p.enemy("walker", 207)
    p.rock(213, 222, 12, 15)
    p.rock(215, 220, 10, 12)
    p.wall(213, 222, 14, 18)
    p.blocks(214, 214, 15, 18)
    p.enemy("walker", 218)
    p.blocks(221, 221, 15, 18)
    p.coins(216, 219)
    p.perch(229, 232, 17)
    p.arc(225, 229, 17)
    p.arc(232, 236, 17)
    p.put("exit", 243)
    return p
