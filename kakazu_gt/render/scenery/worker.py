"""The process that draws terrain for the window. A thread would hold the window up for Python's lock.

It reads pickled boards from its input, and answers each with a size and a packed display list.
It ends when its input does, so it cannot outlive the window.
"""

import pickle
import struct
import sys
from io import BufferedReader
from typing import cast

from kakazu_gt.render.scenery.cache import packed_scenery
from kakazu_gt.render.scenery.steps import Steps
from kakazu_gt.render.scenery.swatches import sampler

SIZE = struct.Struct("<Q")


def serve() -> int:
    boards, answers, steps = cast(BufferedReader, sys.stdin.buffer), sys.stdout.buffer, Steps()
    while boards.peek(1):
        packed = packed_scenery(pickle.load(boards), steps)
        answers.write(SIZE.pack(len(packed)) + packed)
        answers.flush()
        sampler()  # The key's samples are then in the cache before they are wanted.
    return 0
