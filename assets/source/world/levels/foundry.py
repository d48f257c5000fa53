"""Level 5: the rocket, first in the open, then up a flue, then through the furnace."""

from plan import Plan


def build():
    p = Plan("The Foundry", "foundry", 290, 46, horizon=36)
    p.skyline({0: 39, 14: 37, 22: 39, 44: 27, 58: 29, 63: 32, 68: 35, 73: 39, 84: 8, 232: 22, 244: 24, 250: None, 274: 26})

    # A wall too high to jump, with safe ground all round the pad.
    p.put("start", 4)
    p.coins(15, 20)
    p.enemy("walker", 27)
    p.sign(33, 39, "Hop on the rocket and steer any way you like. Its fuel is short!")
    p.put("rocket", 37, fuel=150)
    p.trail((39, 36), (41, 26), (47, 24))
    p.perch(28, 31, 24)
    p.put("crew", 29, 24)
    p.trail((37, 33), (33, 24))
    p.sign(50, 27, "Missed something? A rocket always goes back to its pad.")
    p.enemy("walker", 55)
    for x in (60, 65, 70):
        p.coins(x, x + 1)
    p.enemy("shooter", 79)

    # The casting floor, on foot.
    p.room(84, 90, 34, 39)
    p.rock(82, 87, 38, 39)
    p.put("checkpoint", 90, 39)
    p.room(91, 128, 29, 39)
    p.pool(95, 98, 39)
    p.arc(94, 99, 39)
    p.enemy("walker", 102, 39)
    p.pool(106, 120, 39)
    p.perch(107, 110, 37)
    p.perch(114, 117, 36)
    p.coins(108, 109, 37)
    p.coins(115, 116, 36)
    p.enemy("flyer", 119, 32)
    p.rock(124, 128, 37, 39)
    p.enemy("shooter", 127, 37)

    # The flue: a fall only leads back to the pad.
    p.room(129, 144, 12, 39)
    p.put("rocket", 133, 39, fuel=240)
    p.rock(129, 138, 29, 31)
    p.rock(135, 144, 21, 23)
    p.hanging_spikes(135, 138, 23)
    p.trail((136, 36), (142, 34), (142, 27), (132, 26), (132, 18), (142, 16), step=3)
    p.secret(145, 39, 1)
    p.coins(141, 144, 39)
    p.coins(149, 151, 39)
    p.put("health", 152, 39)
    p.put("crew", 154, 39)

    # A breather along the top.
    p.room(145, 168, 13, 18)
    p.put("checkpoint", 147, 18)
    p.blocks(152, 152, 13, 18)
    p.enemy("walker", 155, 18)
    p.put("mine", 161, 18)
    p.arc(159, 163, 18)

    # The furnace: a slalom over slag, with ladders for those who run dry.
    p.room(169, 216, 12, 28)
    p.ladder(169, 18, 28)
    p.sign(164, 18, "Follow the coins, and do not dawdle.")
    p.put("rocket", 167, 18, fuel=330)
    for left in (178, 200):
        p.pool(left, left + 3, 28)
    p.rock(179, 181, 12, 19)
    p.hanging_spikes(179, 181, 19)
    p.rock(190, 192, 19, 28)
    p.ladder(193, 19, 28)
    p.ladder(216, 22, 28)
    p.rock(201, 203, 12, 19)
    p.hanging_spikes(201, 203, 19)
    p.trail((172, 18), (177, 24), (183, 24), (188, 16), (194, 16), (199, 24), (205, 24), (213, 18), step=3)
    p.ledge(205, 208, 15)
    p.put("crew", 206, 15)
    p.room(217, 231, 15, 22)
    p.put("checkpoint", 219, 22)
    p.put("health", 221, 22)
    p.rock(224, 225, 20, 22)
    p.enemy("shooter", 234, 22)

    # Out into the dusk, and one flight with nothing underneath.
    p.enemy("walker", 240)
    p.put("rocket", 247, fuel=200)
    p.rock(258, 260, 24, 46)
    p.spikes(258, 260, 24)
    p.enemy("flyer", 266, 19)
    p.trail((251, 22), (259, 19), (267, 24), (275, 24))
    p.put("exit", 285)
    return p
