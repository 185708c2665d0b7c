from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.play.combat.artillery.spigot_mortar import FireMortar, PrepareMortar
from kakazu_gt.play.combat.demolition.throw import ThrowCharge
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.combat.ordnance.imagined_shots import RollToHit
from kakazu_gt.rules.combat.artillery import spigot
from kakazu_gt.rules.combat.artillery.indirect import attacks_on, scattered
from kakazu_gt.rules.combat.artillery.oba import Mission, Pattern
from kakazu_gt.rules.combat.close.ambush import ambush_ground
from kakazu_gt.rules.combat.demolition.throwing import throw
from kakazu_gt.rules.combat.fire.cover import tem_in
from kakazu_gt.rules.combat.fire.exposure import Exposure, likely_exposure
from kakazu_gt.rules.combat.fire.given_fp import GivenShot, given_shot_attacks
from kakazu_gt.rules.combat.fire.ift import COLUMNS, Attack, column, result
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.rules.sight.sight import sight
from kakazu_gt.rules.special.kr import caves_beside, fire_remarks, hex_remarks, unit_remarks
from tests.support import act, at, dug, game_of, lines, moved, skipped, small_map, throws, unit

HILL = small_map("levels: {1: B8-9 C8-9 D8-9}\nterrain: {brush: C4, woods: A3}")
THREE = "C8 C7 seen; C8 C7 seen; C8 C7 seen; C8 B7 seen"


def fired_at_cave(game, needs, dice):
    return act(game, RollToHit((), at(game, "C8:cave"), at(game, "C5"), needs, dice=throws(*dice)))


def odds_at_cave(game, needs):
    return dict(RollToHit((), at(game, "C8:cave"), at(game, "C5"), needs).explained(game).sums[0].odds)


def thrown(game, *dice, by=(), **how):
    return act(game, ThrowCharge(by, at(game, "C8:cave"), at(game, "C7"), dice=throws(*dice), **how))


def shelled(game, aim, *dice):
    return act(game, FireMortar(game.caves[0].id, at(game, aim).hex, dice=throws(*dice)))


def bomb_attack(game):
    return [each.text for each in game.log if each.kind == "mortar_attack"][-1]


def line(game, origin, to):
    return sight(game.board).line(at(game, origin), at(game, to))


@pytest.mark.parametrize(
    ("final", "row"),
    [
        (-3, "1KIA 2KIA 2KIA 3KIA 3KIA 3KIA 4KIA 4KIA 5KIA 6KIA 7KIA"),
        (3, "1MC 1MC 2MC K/2 K/2 K/3 1KIA 1KIA 2KIA 3KIA 4KIA"),
        (5, "PTC NMC 1MC 1MC 2MC 2MC 3MC 4MC K/4 1KIA 2KIA"),
        (7, "- - PTC NMC 1MC 1MC 2MC 2MC 3MC 4MC K/4"),
        (11, "- - - - - - PTC NMC 1MC 1MC 2MC"),
        (14, "- - - - - - - - - PTC NMC"),
        (19, "- - - - - - - - - - PTC"),
    ],
)
def test_the_ift(final, row):
    assert " ".join(result(each, final).replace("no effect", "-") for each in COLUMNS) == row


def test_columns_odds_and_cowering():
    assert [column(fp) for fp in (0.5, 3.5, 11.5, 99)] == [None, 2, 8, 36]
    assert Attack("", 1).odds() == {"1MC": 3 / 36, "NMC": 3 / 36, "PTC": 4 / 36, "no effect": 26 / 36}
    assert [Attack("", 6, cowers=True).outcome(faces) for faces in ((4, 4), (5, 3))] == ["no effect", "PTC"]


@pytest.mark.parametrize(("to", "fp", "drm"), [("C2", 12, 0), ("C5", 6, 1), ("C7", 3, 1), ("A3", 6, 1)])
def test_a_plain_shot_takes_range_tem_and_hindrance_from_the_line(to, fp, drm):
    game = dug("", board=HILL)
    (attack,) = given_shot_attacks(game, line(game, "C1", to), GivenShot(6, 4))
    assert (attack.fp, attack.drm) == (fp, drm)


def test_kr4_strikes_the_other_caves_at_half_fp():
    game = dug(THREE, board=HILL)
    attacks = given_shot_attacks(game, line(game, "C5", "C8:cave-N-2"), GivenShot(12, 6))
    assert [(each.target, each.fp, each.drm) for each in attacks] == [
        ("cave C8/C7 no. 2", 12, 4),
        ("cave C8/C7", 6, 4),
        ("cave C8/C7 no. 3", 6, 4),
    ]


def test_a_hidden_cave_or_one_at_another_level_is_not_eligible():
    cliff = small_map("levels: {2: C8}\nhexsides: {cliff: C7/C8}")
    game = dug("C8 C7 seen; C8 C7; C8 C7 seen level: 1", board=cliff)
    assert caves_beside(game, at(game, "C8:cave")) == []
    with pytest.raises(Refusal, match="hidden cave"):
        given_shot_attacks(game, line(game, "C5", "C8:cave-N-3"), GivenShot(6, 6))


@pytest.mark.parametrize(("count", "strays"), [(1, 0), (2, 4 / 36 * 1 / 6), (3, (4 + 5) / 36 * 2 / 6)])
def test_the_odds_of_a_near_miss(count, strays):  # A5.132. With 8 and +4 it needs a 4, and a 5 misses by 1.
    game = dug("C8 C7 seen;" * count, board=HILL)
    odds = odds_at_cave(game, 8)
    assert (odds["hit"], odds.get("another cave hit", 0)) == pytest.approx((6 / 36, strays))


@pytest.mark.parametrize(
    ("dice", "ends"),
    [
        ((22,), "a hit"),
        ((34,), "a miss"),
        ((33, 3), "no other cave is hit (KR4)"),
        ((33, 2, 4), "no. 3 is hit instead (KR4)"),
    ],
)
def test_a_near_miss_is_rolled(dice, ends):
    game = dug(THREE, board=HILL)
    assert fired_at_cave(game, 8, dice).log.last.text.endswith(ends)


def test_a_thrown_dc():  # G11.833's example: +6 against the cave, and +3 against the thrower.
    game = dug("C8 C7 seen; C8 C7 seen", board=HILL)
    dc = throw(game, line(game, "C7", "C8:cave"), heroic=False, from_moving_vehicle=False)
    assert (dc.needs, dc.inside.fp, dc.inside.drm) == (4, 30, 0)
    assert [(each.fp, each.drm) for each in dc.outside] == [(30, 6), (15, 6), (30, 3)]
    assert "eliminates the cave" in thrown(game, 4, 23).log.last.text
    assert len(thrown(game, 5, 34, 34).log) == 4
    with pytest.raises(Refusal, match="adjacent"):
        throw(game, line(game, "C6", "C8:cave"), False, False)


def test_scatter(kr):  # C1.62's example
    assert str(scattered(kr.grid.hex("U3"), (3, 2), halved=False)) == "W4"


@pytest.mark.parametrize(("hex", "fp"), [("C3", 10), ("A15", 10), ("J4", 20)])
def test_marsh_and_mudflat_halve_he(hex, fp):  # B16.31, B16.7
    game = game_of()
    assert attacks_on(game, at(game, hex).hex, 20, at(game, "H10").hex)[0].fp == fp


def test_fire_from_marsh_or_mudflat_is_area_fire():  # B16.32, B16.7
    game = game_of(board=small_map("terrain: {marsh: C2}"))
    out, back = (
        given_shot_attacks(game, line(game, *ends), GivenShot(6, 4))[0]
        for ends in (("C2", "C5"), ("C5", "C2"))
    )
    assert (out.fp, back.fp) == (3, 6)


def test_a_dc_that_drops_into_the_shallows_is_halved_against_its_thrower():  # G13.421
    board = small_map("levels: {1: C8}\nterrain: {shallow_ocean: C7}\nhexsides: {cliff: C7/C8}", "GT")
    game = dug("C8 C7 seen level: 0", board=board)
    dc = throw(game, line(game, "C7", "C8:cave"), heroic=False, from_moving_vehicle=False)
    assert [(each.fp, each.drm) for each in dc.outside] == [(15, 3)]


def mortar(men="crew", more="", phase="prep_fire"):
    units = f"ja {men} H10:cave {more}"
    return dug(
        "H10 H9 mortar", units, head="complexes: West", turn=f"turn: 1\nplayer: japanese\nphase: {phase}"
    )


def ready(game):
    return skipped(act(game, PrepareMortar(game.caves[0].id)), Phase.ADVANCING_FIRE)


@pytest.mark.parametrize(
    ("men", "aim"), list(product(("crew", "half-squad"), ("H7", "L7", "H5", "S20", "A2")))
)
def test_landing_odds_are_an_exhaustive_count_of_the_dice(men, aim):
    """Every throw is played through the real procedure. Those that call for a reroll start over."""
    game = ready(mortar(men))
    aim, tally = at(game, aim).hex, Counter()
    for direction, distance in product(range(1, 7), repeat=2):
        dice = [2] * (men == "crew") + [10 * direction + distance, 34]
        _, scatter, *_ = shelled(game, str(aim), *dice).log.since(len(game.log))
        if scatter.kind != "scatter_again":
            tally[scatter.text.split()[-1]] += 1
    misses = Fraction(5, 6) if men == "crew" else 1
    counted = {name: misses * Fraction(count, tally.total()) for name, count in tally.items()}
    odds = Counter()
    for hex, chance in spigot.landing_odds(game.caves[0].hex, aim, men == "crew").items():
        odds[str(hex) if hex in game.board.grid else "map"] += chance
    assert dict(odds) == counted | ({str(aim): Fraction(1, 6)} if men == "crew" else {})


def test_landing_odds_by_hand(kr):
    cave, far, near = map(kr.grid.hex, ("H10", "S12", "H7"))
    assert sorted(spigot.landing_odds(cave, far, True).values()) == [Fraction(5, 108)] * 18 + [Fraction(1, 6)]
    # At range 3 only the three directions away from the cave can stand.
    assert sorted(spigot.landing_odds(cave, near, True).values()) == [Fraction(5, 54)] * 9 + [Fraction(1, 6)]


@pytest.mark.parametrize(
    ("men", "dice", "disabled"),
    [
        ("crew", (1, 56), False),
        ("crew", (1, 66), True),
        ("half-squad", (11, 45), False),
        ("half-squad", (11, 46), True),
    ],
)
def test_a_malfunction(men, dice, disabled):
    game = ready(mortar(men))
    game = shelled(game, "J4", *dice)
    assert (game.caves[0].disabled, any("20 FP" in each.text for each in game.log)) == (disabled, True)


def test_phase_crew_and_range_are_checked():
    def why(game, aim="H4"):
        return str(spigot.cannot_fire(game, game.caves[0], at(game, aim).hex))

    assert "Advancing Fire Phase" in why(mortar())
    assert "Opportunity Fire" in why(mortar(phase="advancing_fire"))
    pinned = mortar(more="pinned: yes")
    assert "unpinned" in spigot.cannot_prepare(pinned, pinned.caves[0]).why
    assert "three or more" in why(ready(mortar()), "H8")
    assert why(ready(mortar(more="; ja squad H10:cave")), "H7") == "None"  # Overstacking does no harm.


def test_preparing_reveals_the_cave_to_one_who_sees_its_entrance_hex_and_exposes_the_crew():
    unseen = seen_by(ready(mortar(more="; am squad H14")), Side.AMERICAN)
    assert (unseen.caves, lines(unseen)[0]) == ((), "A hidden Mortar Cave is preparing to fire (KR5.2)")
    seen = seen_by(ready(mortar(more="; am squad H8")), Side.AMERICAN)
    (attack,) = given_shot_attacks(seen, line(seen, "H8", "H10:cave"), GivenShot(6, 6))
    assert sorted(each.amount for each in attack.drms) == [-2, 1, 1]  # Hazardous; H9's TEM and Hindrance


@pytest.mark.parametrize(
    ("pattern", "hexes"),
    [
        (Pattern.BARRAGE_NORTH, "I10, J9, K10, L9, M10, N9, O10, P9, Q10"),
        (Pattern.BARRAGE_SOUTH, "I10, J10, K10, L10, M10, N10, O10, P10, Q10"),
        (Pattern.CONCENTRATION, "L9-10, M9-11, N9-10"),
    ],
)
def test_blast_areas(kr, pattern, hexes):
    assert hex_list(Mission(pattern, 100).area(kr.grid.hex("M10"))) == hexes


def test_a_barrage_needs_a_pre_registered_hex_and_may_not_creep(kr):
    assert [Mission(Pattern.BARRAGE_NORTH, each).fp[0] for each in (80, 100, 150)] == [12, 16, 24]
    assert Mission(Pattern.BARRAGE_NORTH, 100, True).refusal(kr) is None
    assert "Pre-Registered" in Mission(Pattern.BARRAGE_NORTH, 100).refusal(kr).why
    assert "Creeping" in Mission(Pattern.CREEPING, 100, True).refusal(kr).why


def test_a_shot_is_told_only_the_remarks_that_bear_on_it(kr):
    def rules(origin, target, by_gun):
        return [each.rule for each in fire_remarks(kr, kr.grid.hex(origin), kr.grid.hex(target), by_gun)]

    assert (rules("H9", "H12", True), rules("H9", "H12", False), rules("J4", "H9", True)) == (["KR3"], [], [])
    assert (rules("N16", "N17", False), rules("N15", "N17", False)) == (["KR7"], [])


def test_the_smaller_rules_show_where_they_apply(kr):
    def said(hex):
        return " ".join(each.why for each in hex_remarks(kr, kr.grid.hex(hex)))

    assert all(words in said("H9") for words in ("Sighting TC", "Case A", "Blaze"))
    assert ("Street Fighting" in said("N17"), "Kindle" in said("H8"), said("J4")) == (True, True, "")
    assert [ambush_ground(kr, kr.grid.hex(each)) for each in ("M20", "H9")] == [True, False]
    assert "Value 6, Smoke exponent 5" in unit_remarks(kr, unit("engineer-squad").type)[0].why


def test_an_exposed_crew_is_shown_and_a_latecomer_stops_the_mortar():
    game = ready(mortar(more="; am squad H8"))
    assert len(seen_by(game, Side.AMERICAN).counters) == 2
    joined = game.added(replace(game.counters[0], id="late").marked(Status.FIRED, on=False))
    assert "Opportunity Fire" in spigot.cannot_fire(joined, game.caves[0], None).why


def test_a_hidden_foxhole_is_revealed_by_its_protection():  # E1.16, B27.3
    game = ready(mortar(more="; am squad J4:entrenched"))
    game = game.added(*dug("", markers="am foxhole J4 id: hole").counters)
    assert "entrenched: 20 FP, DR 7 (3, 4), DRM +4" in bomb_attack(shelled(game, "J4", 1, 34))


def test_concealment_pinning_and_cx_are_counted():
    game = dug("", "am squad C1 pinned: yes, cx: yes; ja squad C3 concealed: yes", board=HILL)
    (attack,) = given_shot_attacks(game, line(game, "C1", "C3"), GivenShot(8, 6, firers=game.counters[:1]))
    assert (attack.fp, attack.drm) == (2, 1)


def test_a_pillbox_sees_only_its_covered_arc_and_is_stronger_from_behind():
    game = dug("", markers="ja pillbox C3 facing: C2/D2", board=small_map())
    box = outlook(game, at(game, "C3:pillbox"))
    assert [
        sight(game.board).line(box, at(game, to)).likely_clear for to in ("C1", "D1", "E2", "B2", "C5")
    ] == [True] * 3 + [False] * 2
    assert [tem_in(game, at(game, firer), box)[0].amount for firer in ("C1", "C5")] == [3, 5]


@pytest.mark.parametrize(
    ("target", "exposure", "drm"),
    [
        ("C3", Exposure.NONE, 0),
        ("C3", Exposure.MOVING, -2),
        ("C3", Exposure.ASSAULT, -1),
        ("C4", Exposure.MOVING, -1),  # brush
        ("C5", Exposure.MOVING, 0),  # behind brush
        ("C4", Exposure.HAZARDOUS, -2),
    ],
)
def test_ffnam_and_ffmo(target, exposure, drm):
    game = game_of(board=HILL)
    assert (
        given_shot_attacks(game, line(game, "C1", target), GivenShot(4, 4, exposure=exposure))[0].drm == drm
    )


def test_a_unit_that_has_just_moved_is_taken_to_be_moving():
    game = game_of("am squad C1", board=HILL)
    assert likely_exposure(game, at(game, "C1")) is Exposure.NONE
    assert likely_exposure(moved(game, "C2"), at(game, "C2")) is Exposure.MOVING


@pytest.mark.parametrize(
    ("units", "fp", "target", "total"),
    [
        ("am engineer-squad D1", 7, "D3", 5),
        ("am engineer-squad D1; am engineer-squad D1", 14, "D3", 10),
        ("am engineer-squad D1", 7, "D6", 1.75),
        ("am marine-rifle-squad D1", 4, "D3", 2),
    ],
)
def test_assault_fire(units, fp, target, total):
    game = game_of(units, board=HILL)
    shot = GivenShot(fp, 4, advancing=True, firers=game.counters)
    assert given_shot_attacks(game, line(game, "D1", target), shot)[0].fp == total


@pytest.mark.parametrize("phase", ["prep_fire", "advancing_fire"])
def test_a_shot_by_hand_marks_the_firer(phase):
    game = game_of("am squad C1", board=HILL, turn=f"turn: 1\nphase: {phase}")
    game = act(game, Fire(("0",), at(game, "C3"), fp=4, range=4))
    assert game.counters[0].has(Status.PREP_FIRE)  # A3.2, A3.5


def shot_at(game, to, fp=8, **how):
    """By the counters stacked with the first."""
    firers = [each for each in game.counters if each.location == game.counters[0].location and each.is_unit]
    ends = outlook(game, firers[0].location), outlook(game, at(game, to))
    return given_shot_attacks(game, sight(game.board).line(*ends), GivenShot(fp, 6, firers=firers, **how))[0]


GORGE = small_map("terrain: {gully: B4 C5 D5, brush: C5}\nhexsides: {gully: B4/C5 C5/D5}")
WALLED = small_map("terrain: {woods: D2}\nhexsides: {wall: C3/C4 D2/D3, hedge: B1/B2}")


@pytest.mark.parametrize(("to", "fp"), [("C2", 8), ("C8", 4)])
def test_crest_status_fires_outside_its_front_as_area_fire(to, fp):  # B20.94
    assert shot_at(game_of("am squad C5:crest facing: C4", board=GORGE), to).fp == fp


@pytest.mark.parametrize(("firer", "tem"), [("C2", 2), ("C8", 0)])
def test_crest_status_protects_only_the_front_that_it_has(firer, tem):  # B20.92
    game = game_of(f"ja squad {firer}; am squad C5:crest facing: C4", board=GORGE)
    assert shot_at(game, "C5:crest").drm == tem


@pytest.mark.parametrize(("firer", "drm"), [("D5", -2), ("C4", -1)])
def test_ffmo_applies_along_the_floor_of_the_gorge(firer, drm):  # B33.13
    assert shot_at(game_of(f"am squad {firer}", board=GORGE), "C5", exposure=Exposure.MOVING).drm == drm


def test_ffmo_applies_on_the_bridge_along_its_road():  # B6.3
    assert shot_at(game_of("am squad GG7"), "GG8", exposure=Exposure.ASSAULT).drm == -1


def test_a_pinned_unit_is_no_longer_taken_to_be_moving():  # A7.83
    game = moved(game_of("am squad C1", board=HILL), "C2")
    game = game.changed(game.counters[0].marked(Status.PINNED))
    assert likely_exposure(game, at(game, "C2")) is Exposure.NONE


def test_fire_at_a_pillbox():  # B30.7, B30.113
    def game(firer):
        units = f"am squad {firer}; ja squad C3:pillbox concealed: yes"
        return game_of(units, "ja pillbox C3 facing: C2/D2", board=small_map())

    assert shot_at(game("C1"), "C3:pillbox").fp == 8
    with pytest.raises(Refusal, match="only from inside its arc"):
        shot_at(game("C5"), "C3:pillbox")
    hex = at(game("C1"), "C3").hex
    assert [each.drm for each in attacks_on(game("C1"), hex, 20, hex)] == [0, 5]


@pytest.mark.parametrize(
    ("units", "fp"),
    [
        ("am squad C1 pinned: yes; am squad C1", 6),
        ("am squad C1; am squad C1; am leader C1 pinned: yes", 8),
        ("am squad C1 pinned: yes; am squad C1 pinned: yes; am leader C1", 4),
    ],
)
def test_only_the_pinned_are_halved(units, fp):  # A7.8
    assert shot_at(game_of(units, board=HILL), "C3").fp == fp


@pytest.mark.parametrize(
    ("units", "result"),
    [
        ("am squad C1", "NMC"),
        ("am army-green-squad C1", "PTC"),
        ("am army-green-squad C1; am leader C1", "NMC"),
        ("ja japanese-conscript-squad C1; ja leader C1", "PTC"),
        ("am hero C1", "1MC"),
        ("am m4 C1", "1MC"),
    ],
)
def test_who_cowers_and_how_far(units, result):  # A7.9, A19.3, A19.33: a 6 on the 6, 4 or 2 column
    assert shot_at(game_of(units, board=HILL), "C3", fp=6).outcome((3, 3)) == result


def test_marines_on_the_beach_do_not_cower_and_fire_point_blank_at_level_1(gt):  # G14.32, G13.21
    attack = shot_at(game_of("am marine-rifle-squad H17", board=gt), "I18", fp=4)
    assert (attack.fp, attack.cowers) == (8, 0)


def test_overstacking():  # A5.12, A5.131, G11.8
    crowd = game_of("am squad C1;" * 4 + "am half-squad C1; ja squad C3", board=HILL)
    assert shot_at(crowd, "C3").drm == 2
    game = dug("C8 C7 seen", "ja squad C8:cave; ja half-squad C8:cave; am squad C6", board=HILL)
    out, back = shot_at(game, "C6"), given_shot_attacks(game, line(game, "C6", "C8:cave"), GivenShot(8, 6))[0]
    assert (out.fp, out.drm, back.fp, back.drm) == (4, 1, 8, 3)
    assert RollToHit((), at(game, "C8:cave"), at(game, "C6")).worked_out(game).final((1, 1)) == 2 + 3


@pytest.mark.parametrize(("firer", "tem"), [("C8", 1), ("C6", 2), ("C7", 2)])
def test_a_foxhole_is_worth_less_against_fire_from_high_above(firer, tem):  # B9.33's example
    game = game_of("am squad C7:entrenched", "am foxhole C7", board=small_map("levels: {2: C8}"))
    assert tem_in(game, at(game, firer), at(game, "C7"))[0].amount == tem


def test_an_entrenched_unit_sees_over_its_wall_only_to_the_next_hex():  # B9.21
    game = game_of("am squad C3:entrenched", "am foxhole C3", board=WALLED)
    assert (shot_at(game, "C4").fp, shot_at(game, "C1").fp) == (16, 8)
    for ends in (("C3", "C5"), ("C5", "C3")):
        with pytest.raises(Refusal, match="entrenched behind"):
            given_shot_attacks(game, line(game, *ends), GivenShot(8, 6))


@pytest.mark.parametrize(
    ("units", "markers", "tem"), [("", "- wreck C3", 1), ("am m4 C3", "", 1), ("am truck C3", "", 0)]
)
def test_infantry_shelters_by_a_wreck_or_afv(units, markers, tem):  # D9.3
    assert shot_at(game_of(f"ja squad C1; am squad C3; {units}", markers, board=HILL), "C3").drm == tem


def test_a_climber_has_no_tem():  # B11.42
    cliff = small_map("levels: {2: C8}\nhexsides: {cliff: C7/C8}")
    assert shot_at(game_of("ja squad C5; am squad C8:climb facing: C7", board=cliff), "C8").drm == 0


@pytest.mark.parametrize(("hex", "drm"), [("C3", 1), ("C4", 1), ("B1", 0), ("D2", 0), ("C6", 0)])
def test_a_wall_on_any_side_counts_one_against_indirect_fire(hex, drm):  # B9.34; D2 has Air Bursts too.
    game = game_of(board=WALLED)
    assert attacks_on(game, at(game, hex).hex, 20, at(game, "A9").hex)[0].drm == drm


@pytest.mark.parametrize(
    ("aim", "ends"), [("C3", "20 FP, DR 2 (1, 1), DRM 0: 2KIA"), ("J4", "40 FP, DR 2 (1, 1), DRM 0: 5KIA")]
)
def test_a_critical_hit_in_marsh_or_on_a_pillbox(aim, ends):  # A7.372's example, B30.113
    game = ready(mortar(more="; am squad J4:pillbox"))
    game = game.added(*dug("", markers="am pillbox J4 id: box").counters)
    assert bomb_attack(shelled(game, aim, 1, 11)).endswith(ends)


def test_an_improbable_hit():  # C3.6. With 5 and +4 it needs a 1.
    game = dug("C8 C7 seen", board=HILL)
    ends = [fired_at_cave(game, 5, (11, die)).log.last.text.split(": ")[-1] for die in (1, 3, 4)]
    assert ends == ["a Critical Hit", "a hit", "a miss"]
    assert odds_at_cave(game, 5)["hit"] == pytest.approx(1 / 72)


def test_a_dropped_dc_takes_the_usual_drm_and_a_dr_for_each_location():  # A23.4, A23.6, A23.62, B27.3
    game = dug("C8 C7 seen", "am squad C7:entrenched cx: yes", "am foxhole C7", board=HILL)
    ends = line(game, "C7", "C8:cave")
    dc = throw(game, ends, False, False, advancing=True, throwers=game.counters[:1])
    assert (dc.inside.drm, [each.drm for each in dc.outside]) == (0, [4 + 2 + 1 + 1, 2 + 3 + 1 + 1])
    assert [each.drm for each in throw(game, ends, False, True).outside] == [4 + 3, 2 + 4]
    assert "malfunctions" in thrown(game, 6, 66, by=("0",), advancing=True).log.last.text
    assert "C7: 30 FP, DR 12" in thrown(game, 6, 34, 66, by=("0",), advancing=True).log.last.text
    with pytest.raises(Refusal, match="unpinned"):
        throw(game, ends, False, False, throwers=[game.counters[0].marked(Status.PINNED)])
