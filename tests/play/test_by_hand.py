from kakazu_gt.game.location import Place
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.moving import Move
from kakazu_gt.play.options import options
from tests.support import act, game_of


def test_a_tank_keeps_its_place_and_facing_when_its_stack_is_put_on_a_crest():
    game = game_of("am squad K4; am m4 K4 facing: K5/J4", turn="")
    offered = options(seen_by(game, None), ["0", "1"], kinds=[Move])
    squad, tank = act(game, next(each.action for each in offered if "facing" in each.text)).counters
    assert squad.location.place is Place.CREST
    assert tank == game.by_id["1"]
