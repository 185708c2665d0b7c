"""What firing, and being refused, tells the other side."""

from dataclasses import replace

import pytest

from kakazu_gt.game.events import Log
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.residual import Residual
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.artillery.spigot_mortar import FireMortar, PrepareMortar
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.edits.removal import Capture
from kakazu_gt.play.edits.weapon_edits import TakeWeapon
from kakazu_gt.play.revealing import reveal_firers
from kakazu_gt.play.setup.placing import PlaceCounter
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.rules.special.gt import no_more_heroes
from tests.rules.landing.test_card import gt
from tests.support import act, at, dug, game_of, lines, moved, small_map, throws

FLAT = small_map(rows="1-20")


def american_log(game):
    return "\n".join(each.text for each in seen_by(game, Side.AMERICAN).log)


@pytest.mark.parametrize(
    ("units", "head", "left"),
    [
        ("ja squad C1 hidden: yes; am squad C17", "", set()),
        ("ja squad C1 concealed: yes; am squad C17", "", set()),
        ("ja squad C1 hidden: yes; am squad C18", "", {Status.HIDDEN}),
        ("ja squad C1 hidden: yes; am squad C3 broken: yes", "", {Status.HIDDEN}),
        ("ja squad C1 hidden: yes; am squad C3", "night: yes", {Status.CONCEALED}),
        ("ja gun C1 hidden: yes; ja crew C1 hidden: yes; am squad C18", "", {Status.CONCEALED}),
    ],
)
def test_a_firer_is_revealed_by_a_good_order_enemy_within_16_hexes(units, head, left):  # A12.14, A12.34
    assert reveal_firers(game_of(units, head=head, board=FLAT), ["0"]).counters[0].status == left


def test_a_pillbox_is_revealed_with_its_firer():  # A12.33
    wooded = small_map("terrain:\n  woods: C1")
    game = game_of("ja crew C1:pillbox hidden: yes; am squad C3", "ja pillbox C1 hidden: yes", board=wooded)
    assert game.counters[2].has(Status.HIDDEN)
    assert not any(each.has(Status.HIDDEN) for each in reveal_firers(game, ["0"]).counters)


def test_the_hex_of_a_firer_who_stays_hidden_is_not_told():
    game = game_of("ja squad C1 hidden: yes; am squad C3 broken: yes", board=FLAT)
    game = act(game, Fire(("0",), at(game, "C3"), fp=4, range=4, dice=throws(34)))
    assert next(iter(game.log)).text.startswith("Fire from C1. C3: 4 FP")
    assert american_log(game).startswith("Fire from a hidden position. C3: 4 FP")


def test_the_americans_are_not_told_that_the_heroes_are_used_up():
    game = gt(card="heroes: 1, heroes_used: 1")
    told = [bool(no_more_heroes(seen_by(game, side))) for side in (*Side, None)]
    assert told == [False, True, True]


def test_loading_a_craft_does_not_weigh_the_enemys_concealed_passengers():
    game = gt("am lcv X17" + "; am squad X17:aboard concealed: yes" * 3)
    another = PlaceCounter(game.counters[1].type, aboard="0")
    assert len(act(game, another, by=Side.JAPANESE).counters) == 5
    with pytest.raises(Refusal, match="40 PP"):
        act(game, another, by=Side.AMERICAN)


def prepared(men="ja crew H10:cave"):
    turn = "turn: 1\nplayer: japanese\nphase: prep_fire"
    game = act(dug("H10 H9 mortar", men, head="complexes: West", turn=turn), PrepareMortar())
    return replace(game, phase=Phase.ADVANCING_FIRE, log=Log())


@pytest.mark.parametrize("men", ["ja crew H10:cave", "ja half-squad H10:cave"])
@pytest.mark.parametrize("aim", ["H10", "H9", "H8", "J4"])
def test_a_hidden_mortar_answers_alike_wherever_it_is_aimed(men, aim):
    game = prepared(men)
    for seed in range(1, 12):
        fired = act(
            replace(game, seed=seed), FireMortar(at=game.board.grid.hex(aim), dice=throws(34)), Side.AMERICAN
        )
        first, *attacks = american_log(fired).splitlines()
        opening, where = first.removesuffix(" (KR5.2)").split(" lands ")
        assert opening == "A hidden Mortar Cave fires as near to its target as it may, and the shell"
        assert all(each.startswith("Spigot mortar. ") for each in attacks)
        if where != "off the map":
            assert game.board.grid.hex(where.removeprefix("in ")).range_to(game.caves[0].hex) >= 3  # KR 5.2


def test_an_overruled_aim_is_not_told_to_the_americans():
    game = prepared()
    fired = act(
        game, FireMortar(game.caves[0].id, game.board.grid.hex("H9"), dice=throws(1, 34), overrule=True)
    )
    assert "three or more" in lines(fired)[0] and "three or more" not in american_log(fired)


SIGHTED = "gunnery: {bore_sighted: C2}"


@pytest.mark.parametrize(
    ("weapon", "action"), [("japanese-37-at", Capture(("0",))), ("japanese-hmg", TakeWeapon(("0",), "1"))]
)
def test_a_captor_does_not_learn_where_a_weapon_was_bore_sighted(weapon, action):  # C6.42
    game = game_of(f"ja {weapon} C5 {SIGHTED}; am squad C5", board=FLAT)
    assert game.by_id["0"].gunnery.bore_sighted
    taken = seen_by(act(game, action, Side.AMERICAN), Side.AMERICAN).by_id["0"]
    assert (taken.side, taken.gunnery.bore_sighted) == (Side.AMERICAN, None)


def test_residual_fp_is_named_when_it_strikes_only_the_concealed():
    woods = small_map("terrain: {woods: C4-5}")
    game = game_of("am squad C4 concealed: yes", head="first_fire: true", board=woods)
    game = replace(game, residual=(Residual(at(game, "C5"), 2),))
    told = lines(moved(game, "C5", throws(65)), Side.AMERICAN)
    assert any(each.startswith("Fire from Residual FP, against those unseen. C5: 2 FP") for each in told)
