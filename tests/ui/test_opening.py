"""A map's first frame is in flat colours, and its detail follows."""

from kakazu_gt.render.picture import Picture


def test_the_first_frame_does_not_wait_for_the_terrain(player, gt, monkeypatch):
    painted, paint = [], Picture.paint
    monkeypatch.setattr(Picture, "paint", lambda *what: (painted.append(what), paint(*what)))
    view = player.view
    view.scenery.in_background = True
    view.set_board(gt)
    first = view.grab().toImage()
    sea, hill = (first.pixelColor(view.point_of(gt.grid.hex(name)).toPoint()) for name in ("B20", "F7"))
    assert not painted
    assert sea.blue() > sea.red() and hill.red() > hill.blue()
    view.scenery.finish()
    player.wait_until_sharp()
    assert painted
