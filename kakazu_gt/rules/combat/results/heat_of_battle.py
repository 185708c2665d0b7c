"""The Heat of Battle table (A15.1)."""

from kakazu_gt.board import OCEAN
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import Quality
from kakazu_gt.rules.combat.cases import drms_that_apply
from kakazu_gt.rules.combat.morale import charging, face_of, is_heroic
from kakazu_gt.rules.combat.stealth import is_inexperienced
from kakazu_gt.rules.landing.shore import fanatic, swimming, wading
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.position.screens import screens_of
from kakazu_gt.rules.ruling import Note, Term
from kakazu_gt.rules.sight.sight import sight

HERO_UP_TO, HARDENED_FROM, BERSERK_FROM = 6, 5, 9


def subject_to_heat_of_battle(game: Situation, unit: Counter) -> bool:
    """Some units are not subject to Heat of Battle (A15.1)."""
    return not (
        unit.is_crew
        or is_heroic(unit)
        or unit.has(Status.BERSERK, Status.UNARMED)
        or unit.location.place in (Place.ABOARD, Place.CLIMB)
        or charging(game, unit)
        or wading(game.board, unit)
        or swimming(game.board, unit)
    )


def heat_drms(game: Situation, unit: Counter, was_broken: bool) -> list[Term]:
    causes = (
        (unit.side is Side.JAPANESE, 4, "Japanese"),
        (unit.is_smc or face_of(unit).quality is Quality.ELITE, -1, "Elite"),
        (was_broken or unit.has(Status.BROKEN), 1, "broken"),
        (is_inexperienced(game, unit), 1, "Inexperienced"),
    )
    return drms_that_apply(causes, "A15.1")


def cannot_go_berserk(game: Situation, unit: Counter) -> Note | None:
    """The note says why this unit is Battle Hardened in place of going berserk."""
    if unit.location.underground:
        return Note("none go berserk in a cave", "G11.97")
    if unit.side is Side.JAPANESE and unit.location.place is Place.PILLBOX:
        return Note("the Japanese do not go berserk in a pillbox", "G1.62")
    if fanatic(game.board, unit):
        return Note("the assault does not go berserk on a beach or pier", "G14.32")
    if not (seen := _known_enemies_in_sight(game, unit)):
        return Note("it has no Known enemy in sight to charge", "A15.44")
    if not (enemies := [each for each in seen if not each.location.underground]):
        return Note("its only enemies in sight are in caves, and cannot be charged", "G11.97")
    nearest = min(unit.hex.range_to(each.hex) for each in enemies)
    if all(game.board.has(each.hex, *OCEAN) for each in enemies if unit.hex.range_to(each.hex) == nearest):
        return Note("its nearest Known enemy is in the ocean", "G13.491")
    return None


def _known_enemies_in_sight(game: Situation, unit: Counter) -> list[Counter]:
    judge, screens, eye = sight(board_of(game)), screens_of(game), outlook(game, unit.location)
    return [
        each
        for each in game.counters
        if each.is_unit
        and each.side is not unit.side
        and each.on_map
        and not (each.is_secret or each.aboard or each.location.buried)
        and (
            each.hex == unit.hex or judge.line(eye, outlook(game, each.location), False, screens).likely_clear
        )
    ]
