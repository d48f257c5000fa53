"""The two levels of a new project. They need only solid ground, so any sheet can stand in for ours."""

from plan import Plan


def first() -> Plan:
    p = Plan("First Steps", "meadow", 72, 22, horizon=15)
    p.skyline({0: 14, 2: 17, 17: 16, 22: 14, 28: 17, 37: None, 40: 17, 54: 15, 58: 13, 70: 10})
    p.landmark("blossom", 3, 17)
    p.put("start", 8)
    p.sign(12, 17, "Press {jump} to jump. Hold it to jump higher.")
    p.coins(23, 26)
    p.enemy("walker", 33)
    p.arc(36, 40, 17)
    p.put("checkpoint", 42)
    p.island(46, 50, 14, depth=1)
    p.coins(47, 49, 14)
    p.enemy("walker", 50)
    p.put("crew", 61)
    p.put("exit", 66)
    return p


def second() -> Plan:
    p = Plan("Lock and Key", "meadow", 76, 24, horizon=17)
    p.skyline({0: 15, 2: 19, 14: 17, 19: 19, 40: None, 43: 19, 66: 17, 74: 13})
    p.put("start", 5)
    p.sign(9, 19, "A door needs the key of its colour. {fire} shoots.")
    p.coins(15, 17)
    p.island(21, 25, 15, depth=2)
    p.island(28, 32, 13, depth=2)
    p.island(35, 39, 11, depth=2)
    p.coins(22, 24, 15)
    p.coins(29, 31, 13)
    p.put("key", 37, 11, color="blue")
    p.enemy("walker", 28)
    p.enemy("flyer", 34, 17)
    p.arc(39, 43, 19)
    p.put("checkpoint", 45)
    p.put("health", 48)
    p.rock(53, 58, 0, 16)
    p.door("blue", 55, 16, 19)
    p.enemy("shooter", 64)
    p.put("crew", 68)
    p.put("exit", 71)
    return p
