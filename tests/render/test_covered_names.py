from kakazu_gt.game.view import seen_by
from kakazu_gt.overlays.decluttering import without_covered_names
from kakazu_gt.overlays.marks import Layer
from tests.support import at, game_of


def test_a_name_is_left_out_while_counters_stand_on_it():
    game = game_of("am squad H8")
    names = {at(game, "H8").hex: "Knob", at(game, "I8").hex: "A long name here", at(game, "P8").hex: "Ridge"}
    (layer,) = without_covered_names([Layer("names", "Names", "Map", captions=names)], seen_by(game, None))
    assert list(layer.captions.values()) == ["Ridge"]
