"""The To Hit Table, and what a barrel and a shell do to its numbers (C3.3, C4)."""

from kakazu_gt.game.armament import Barrel, Shell
from kakazu_gt.game.equipment import WeaponKind, WeaponType
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.ordnance.pieces import Piece
from kakazu_gt.rules.ruling import Term, drm
from kakazu_gt.rules.special.gt import americans_use_red_numbers

SMOKES = (Shell.SMOKE, Shell.WP)

# Each entry is for six more hexes of range: 0-6, 7-12, and so on to 55 or more.
_BLACK = {
    TargetType.VEHICLE: (10, 9, 8, 7, 6, 6, 5, 4, 3, 2),
    TargetType.INFANTRY: (8, 7, 6, 5, 4, 3, 2, 1, 0, -1),
}
_RED = {
    TargetType.VEHICLE: (10, 8, 7, 6, 5, 4, 3, 2, 1, 0),
    TargetType.INFANTRY: (8, 6, 5, 4, 3, 2, 1, 0, -1, -2),
    TargetType.AREA: (7, 7, 8, 8, 7, 7, 6, 6, 5, 5),
}


def to_hit_number(
    view: Situation, piece: Piece, target_type: TargetType, shell: Shell, range: int
) -> list[Term]:
    """The first term is the Basic To Hit Number, and all of them add up to the Modified one."""
    armament = piece.armament
    if isinstance(armament, WeaponType) and armament.to_hit:
        return [drm(armament.to_hit[range], f"the {armament.name}'s own table, at range {range}", "C13.41")]
    red = target_type is TargetType.AREA or _uses_red(view, piece)
    basic = (_RED if red else _BLACK)[target_type][min(max(range - 1, 0) // 6, 9)]
    why = f"{target_type.capitalize()} Target Type, {'red' if red else 'black'}, at range {range}"
    dozens, calibre = max(range - 1, 0) // 12, armament.calibre or 0  # the dozens beyond the first
    far = min(dozens, 1)
    changes = (
        (-far if armament.barrel is Barrel.SHORT else 0, "a short barrel", "C4.11"),
        (far if armament.barrel is Barrel.LONG else 0, "a long barrel", "C4.12"),
        (min(dozens, 2) if armament.barrel is Barrel.EXTRA_LONG else 0, "an extra-long barrel", "C4.13"),
        (-min(dozens, 4) if calibre <= 57 else 0, "57mm or less", "C4.2"),
        (-far if calibre <= 40 else 0, "40mm or less", "C4.2"),
        (
            2 if shell in SMOKES and target_type is TargetType.AREA and not far else 0,
            "SMOKE, within 12 hexes",
            "C4.4",
        ),
    )
    return [drm(basic, why, "C3.3"), *(drm(*each) for each in changes if each[0])]


def _uses_red(view: Situation, piece: Piece) -> bool:
    """A captured weapon uses red (C5.8), and so does early American ordnance, but no ATR or MG (A25.32)."""
    early = piece.side is Side.AMERICAN and americans_use_red_numbers(view.board)
    return piece.is_captured or (early and not (piece.is_a(WeaponKind.ATR) or piece.is_machine_gun))
