"""The colours of the ground and the sea. What stands on them has its inks beside its shape."""

from PySide6.QtGui import QColor

from kakazu_gt.board import Board

# In grey, sand is lighter than any ground, and each depth of water falls between two levels.
SAND = "#fdf2d0"
SHALLOW_OCEAN = "#82c7db"
DEEP_OCEAN = "#63a2d0"

# Both ramps darken away from level 0. In grey, the valleys fall between the hills, and are ruled besides.
_LEVEL_0 = "#dbe6bd"
_HILLS = ("#dcbf8e", "#c59c6a", "#a97a53", "#86593f")
_VALLEYS = ("#a5c19c", "#82a68d", "#648980")
_LEAST_STEP = 12  # between one level and the next, in shades of grey out of 255


def level_colour(board: Board, level: int) -> QColor:
    """Open Ground has this colour at the level."""
    return QColor(level_shade(level, min(board.levels.values()), max(board.levels.values())))


def level_shade(level: int, lowest: int, highest: int) -> str:
    """A shade is the same on every map, unless a map has more levels than the ramp and stretches it."""
    if level == 0:
        return _LEVEL_0
    ramp, count = (_HILLS, max(highest, level)) if level > 0 else (_VALLEYS, -min(lowest, level))
    if count <= len(ramp):
        return ramp[abs(level) - 1]
    shade = mix(ramp[0], ramp[-1], (abs(level) - 1) / (count - 1))
    step = (_grey(ramp[0]) - _grey(ramp[-1])) / (count - 1)
    if step < _LEAST_STEP and level % 2 == 0:  # Too close to tell apart, so stripe them.
        return mix(shade, "#ffffff", (step + _LEAST_STEP) / (255 - _grey(shade)))
    return shade


def ruling_shade(ground: str) -> str:
    """Ground below level 0 is ruled with fine lines of this colour."""
    return mix(ground, "#1f4a4c", 0.24)


def ashen(ground: str) -> str:
    """The colour is a warm grey as light as the ground, so that a level reads the same under debris."""
    ash = "#857f72"
    lack = _grey(ground) - _grey(ash)
    if lack > 0:
        return mix(ash, "#ffffff", lack / (255 - _grey(ash)))
    return mix(ash, "#000000", -lack / _grey(ash))


def mix(colour: str, other: str, share: float) -> str:
    """A share of `other` is stirred into `colour`."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in channels).hex()


def _grey(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue
