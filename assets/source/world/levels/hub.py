"""The level select: a safe walk from the wreck past six gates."""

from plan import Plan

GATES = ("1-landing", "2-treetops", "3-hollow", "4-abyss", "5-foundry", "6-launch")
# Between the gates, which need three columns each.
SCENERY = (
    ("blossom", 15), ("pinks", 22), ("toadstools", 23), ("bluebells", 24), ("mint", 27),
    ("frond", 34), ("flutterer", 36), ("blossom", 39), ("bush", 46),
)


def build():
    p = Plan("Base Camp", "meadow", 52, 16, horizon=11)
    p.skyline({0: 12, 49: 10})
    p.landmark("wreck", 0, 12)
    p.put("start", 7)
    p.sign(10, 12, "Stand at a gate and press {up} to go in.")
    for index, level in enumerate(GATES):
        p.put("gate", 14 + 6 * index, level=level)
    for name, left in SCENERY:
        p.landmark(name, left, 12)
    return p
