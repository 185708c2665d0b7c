import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.game.forces import Troops, force_words
from kakazu_gt.game.sides import Side
from kakazu_gt.game.type_search import types_for
from kakazu_gt.game.typed_forces import UnclearItem, name_being_typed, read_force


def read(text, side=Side.AMERICAN):
    return listed(read_force(text, side))


def listed(force):
    return [(each.number, each.type.id, *listed(each.load)) for each in force]


@pytest.mark.parametrize(
    "text",
    [
        "12 x 6-6-6, 9-1, 2 x MMG",
        "12×6–6–6; 9−1; 2 × mmg.",
        "12 666,91,2mmg",
        "12 X 666s and 9-1 leader + 2 MMGs",
        "• 12 x 6-6-6 squads\r\n• 1 x 9-1\r\n\r\n• 2 medium machine guns\r\n",
        "1. 6-6-6 x12\n2) 91 leader\n3. MMG x 2",
        "- 10 * 6-6-6\n- 9-1  # the captain, at last\n- MMG, 2 1st line squads, MMG,",
        "\ufeff12\u00a0x\u00a06-6-6，９-１，2\tMMG",
        "“12 x army-1st-squad, us-leader-9-1, 2 x us-mmg”",
        "6-6-6\t12\n9-1\t1\nMMG\t2",
    ],
)
def test_a_force_is_read_however_it_is_typed(text):
    assert read(text) == [(12, "army-1st-squad"), (1, "us-leader-9-1"), (2, "us-mmg")]


@pytest.mark.parametrize(
    ("text", "troops"),
    [
        ("50 cal", (1, "us-50-cal")),
        ("3 LCM", (3, "lcm3")),
        ("LCM(3)", (1, "lcm3")),
        ("2 LVT(A)1s", (2, "lvta1")),
        ("6+1", (1, "us-leader-6+1")),
        ("2nd line squad", (1, "army-2nd-squad")),
        ("24 mines", (24, "mines")),
        ("2 foxholes", (2, "foxhole")),
        ("3 pillboxes", (3, "pillbox")),
        ("lmg", (1, "us-lmg")),
        ("4 paramarine 5-5-8", (4, "paramarine-squad")),
        ("3 x 666 with MMG", (3, "army-1st-squad", (1, "us-mmg"))),
        (
            "6 x LCV (2 458 (dc), 248)",
            (6, "lcv", (2, "marine-rifle-squad", (1, "dc")), (1, "marine-rifle-hs")),
        ),
    ],
)
def test_numbers_and_brackets_are_told_from_names(text, troops):
    assert read(text) == [troops]


@pytest.mark.parametrize("side", Side)
def test_every_counter_is_read_from_the_words_that_are_shown_for_it(side):
    """A bare "crew", "leader" or "hero" means one of the side's own, and not the stand-in."""
    for type in (each for each in types_for(side) if each.id not in ("crew", "leader", "hero")):
        for number in (1, 3, 25):
            force = (Troops(type, number),)
            assert read_force(force_words(force), side) == force


def test_an_ambiguous_item_has_candidates_that_mend_the_text():
    text = "9-1,  4 558 , MMG"
    with pytest.raises(UnclearItem, match="'558' fits 2") as caught:
        read(text)
    item = caught.value
    assert listed(item.candidates) == [(4, "marine-bar-squad"), (4, "paramarine-squad")]
    assert item.mended(text, item.candidates[1]) == "9-1,  4 × 5-5-8 Paramarine squad , MMG"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("two 666", "No counter is called 'two 666'"),
        ("91 80", "No counter is called '91 80'"),
        ("47mm AT", "No counter is called '47mm AT'"),
        ("bazoka", "Did you mean: BAZ 45"),
        ("3 x 4-4-7", "'4-4-7' is Japanese"),
        ("lcv (458", "never closed"),
        ("lcv (458) x 6", "follows a bracket"),
        ("MMG (666)", "MMG cannot carry 6-6-6"),
        ("lcv (458 (mmg (dc)))", "Nothing goes deeper"),
        ("0 x 666", "1 or more"),
        ("501 x 666", "500 counters at most"),
        ("200 x lcv (2 458)", "500 counters at most"),
        ("666," * 3000, "10,000 characters at most"),
    ],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "name"), [("12 x 6-6", "6-6"), ("666, 2mm", "mm"), ("9-1", "9-1"), ("447", "447")]
)
def test_the_name_being_typed(text, name):
    assert name_being_typed(text) == name
