"""Remembers the steps of the last drawing, so that a correction repeats only those that it affects.

A step does not declare which facts it needs. What it asks of the board is noted as it runs.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast

from kakazu_gt.board import Board
from kakazu_gt.render.scenery.display_list import Layer

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_Question = Callable[[Board], object]


class _Done(NamedTuple):
    """A step was given these arguments besides the board and the sheet, and had these answers."""

    given: dict[int | str, object]
    answers: list[tuple[_Question, object]]
    layers: list[Layer]
    result: object


class Steps:
    """A step may only read its arguments, add layers to the sheet, and return something."""

    def __init__(self) -> None:
        self._done: dict[tuple[object, int], _Done] = {}  # by the function, and which call of it
        self._calls: Counter[object] = Counter()

    def begin(self, board: Board, sheet: object, layers: list[Layer]) -> None:
        """The steps that follow draw this board on the sheet that has these layers."""
        if self._done and board.grid != self._board.grid:
            self._done.clear()
        self._calls.clear()
        self._board: Board = board
        self._sheet, self._layers = sheet, layers

    def __call__(
        self, step: Callable[_Arguments, _Result], *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> _Result:
        arguments: list[tuple[int | str, object]] = [*enumerate(args), *kwargs.items()]
        given = {key: each for key, each in arguments if each is not self._board and each is not self._sheet}
        self._calls[step] += 1
        done = self._done.get(call := (step, self._calls[step]))
        if done and done.given == given and all(ask(self._board) == answer for ask, answer in done.answers):
            self._layers += done.layers
            return cast(_Result, done.result)
        watched, first = _Watched(self._board), len(self._layers)
        run: Callable[..., _Result] = step
        result = run(*(watched if each is self._board else each for each in args), **kwargs)
        if all(each is not self._board for each in kwargs.values()):  # By keyword, it went unwatched.
            self._done[call] = _Done(given, watched.answers, self._layers[first:], result)
        return result


class _Watched:
    """This stands in for a board, and notes each field that is read and each method that is called."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.answers: list[tuple[_Question, object]] = []

    def __getattr__(self, name: str) -> object:
        found = getattr(self._board, name)
        if callable(found):
            found = partial(self._call, name)
        else:
            self.answers.append((lambda board: getattr(board, name), found))
        setattr(self, name, found)  # A field need only be noted once.
        return found

    def _call(self, name: str, *args: Any, **kwargs: Any) -> object:
        def ask(board: Board) -> object:
            return getattr(board, name)(*args, **kwargs)

        self.answers.append((ask, answer := ask(self._board)))
        return answer
