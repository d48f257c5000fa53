"""The astronaut: a puppet of hand-drawn parts, posed once for each suit."""

from palette import BLUE, INK, RED, SUITS, TEAL
from pixels import grid, inked, mirror, paint, sheet, solid, stack, strip

HELMETS = """
....44433.... ....44433...
..445544333.. ..44554433..
.45543333332. .4554433332.
.4543#####AA. .4544333332.
3443#BDCBBBBA 344333333222
fe33#CBBBBBBA f3333333322e
ed32#BBBBBBBA e3333333222d
2222#ABBBBBCA 223333222221
.2222#ABBCCA. .2222222211.
..1122####1.. ..11222111..
"""
EYES = dict(zip(("open", "happy", "shut", "keen"), strip("""
.W..W. .W..W. W....W ......
.W..W. .4..4. .W..W. .WW.WW
.4..4. ...... W....W ..4..4
...... .4WW4. ...... ......
""", BLUE)))
TORSO = """
4443332
4433W42
3333332
dddfWdc
"""
PACKS = """
.ff. .ffffe.
ffed ffeeeed
f4ed fe4e3ed
eedd feeeedd
eddc eddddcc
.cb. .cb.cb.
"""
# The far leg is a shade darker, which tells the two halves of the stride apart.
LEGS = {
    "stand": "...332.221 ...Wfe.fed ...fee.eddd",
    "near ahead": "..122.333.f .d11...33fe .dc.....fe. ..c",
    "near down": "dd1123332 dc...332 .....ffe .....eeed",
    "near push": "....332221 ...332..dd ..ffe...dcc ..eed",
    "far ahead": "..333.221.e .f32...21ed .fe.....dc. ..d",
    "far down": "ff3332221 ee...221 .....edd .....dccc",
    "far push": "....223333 ...221..ff ..edd...eed ..dcc",
    "jump": "...332.221 ..332...ed ..fe....dcc .fed",
    "fall": "..3332.221e .ffe....2ed .ee......c",
    "sit": "...333333f ...222232fe .........ed",
}
# Each arm with its offset from the torso's corner.
ARMS = {
    "down": ("44 43 Wf", 0, 0),
    "back": ("..44 Wf3. fe", -2, 0),
    "ahead": ("44..Wf .344fe", 2, 0),
    "level": ("44Wf .3fe", 0, 0),
    "flung": ("ff.. ee3. .243", -4, -2),
    "raised": ("Wf fe 43 .43 ..43 ...443", -6, -5),
    "aim": ("....fffwy 433feddvx 222ec", 2, 0),
}
FAR_ARMS = {
    "ahead": ("2ff 1ed", 7, 0),
    "flung": ("...ff ..2ed 221", 7, -2),
    "raised": ("....Wf ....fe ....32 ...32 ..32 2221", 7, -5),
}


def arm(suit, drawing, x, y):
    text, dx, dy = drawing
    return inked(grid(text, suit, BLUE, TEAL), x + dx, y + dy)


def soften(figure, body, suit):
    """Ink between an arm and the chest would swallow so small a body: use the suit's shadow."""

    def colour_at(x, y):
        colour = figure.getpixel((x, y))
        return suit[1] if colour == INK and solid(body, x, y) else colour

    return paint(*figure.size, colour_at)


def pose(suit, legs, near, far=None, eyes="open", lift=0, lean=0, nod=0, sway=0):
    """`nod` sinks the helmet into the shoulders, and `sway` makes the aerial trail behind."""
    legs = grid(LEGS[legs], suit)
    hips = 23 - legs.height - lift
    chest = hips - 4
    head_x, head_y = 6 + lean, chest - 11 + nod
    body = stack(12, 8, (legs, 0, 4), (grid(TORSO, suit), 3, 0))
    aerial = grid("4. c. .c" if sway else ".4 .c .c", RED)
    figure = stack(
        24, 24,
        inked(aerial, head_x, head_y - 1),
        inked(strip(PACKS, TEAL)[0], 5, chest - 2 + nod),
        *([arm(suit, FAR_ARMS[far], 9, chest)] if far else []),
        inked(body, 6, chest),
        inked(strip(HELMETS, suit, BLUE)[0], head_x, head_y),
        (EYES[eyes], head_x + 6, head_y + 5 - (eyes == "happy")),
        arm(suit, ARMS[near], 9, chest),
    )
    collar = head_y + 11
    below_helmet = stack(24, 24, (body.crop((0, collar - chest, 12, 8)), 6, collar))
    return soften(figure, below_helmet, suit)


def climb(suit, step):
    """Only the limbs are mirrored between the steps, so that the light stays put."""
    limbs = stack(
        24, 24,
        inked(grid("ff ee 43 43 .32 ..32", suit), 4, 11),
        inked(grid("..fe 3332 22", suit), 15, 15),
        inked(grid("43333332 33333222 33322222 332..fed 332..edc ffe edd", suit), 8, 16),
    )
    return stack(
        24, 24,
        (mirror(limbs) if step else limbs, 0, 0),
        inked(grid("4 c c", RED), 7, 3 + step),
        inked(strip(HELMETS, suit, BLUE)[1], 6, 4 + step),
        (grid("Wf fe fe fe ed dc"), 11, 6 + step),
        inked(strip(PACKS, TEAL)[1].crop((0, 0, 7, 5)), 8 + step, 14),
    )


def frames(suit):
    return [
        pose(suit, "stand", "down"),
        pose(suit, "stand", "down", nod=1),
        pose(suit, "near ahead", "back", "ahead", lean=1, lift=1, sway=1),
        pose(suit, "near down", "down", lean=1, nod=1),
        pose(suit, "near push", "level", lean=1, sway=1),
        pose(suit, "far ahead", "ahead", lean=1, lift=1, sway=1),
        pose(suit, "far down", "level", lean=1, nod=1),
        pose(suit, "far push", "back", lean=1, sway=1),
        pose(suit, "jump", "back", "raised", lift=1, sway=1),
        pose(suit, "fall", "flung", "flung", lift=1),
        climb(suit, 0),
        climb(suit, 1),
        pose(suit, "fall", "flung", "ahead", eyes="shut", lean=-2, nod=1, sway=1),
        pose(suit, "stand", "raised", "raised", eyes="happy"),
        pose(suit, "stand", "aim", eyes="keen", lean=-1, sway=1),
        pose(suit, "sit", "ahead", nod=1, sway=1),
    ]


def make():
    return sheet([frames(suit) for suit in SUITS])
