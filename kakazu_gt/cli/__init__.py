"""The `kakazu-gt` command."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from typing import TextIO

from kakazu_gt.errors import BadInput
from kakazu_gt.garbage import put_off_sweeps


def main(argv: Sequence[str] | None = None) -> int:
    """The exit status is 0 for an answer, 1 for a breach or a refusal, and 2 for bad input or output."""
    _prepare_streams()
    put_off_sweeps()
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except BadInput as error:
        return _complain(str(error))
    except OSError as error:
        if error.filename is not None:
            return _complain(f"Cannot use {error.filename}: {error.strerror}.")
        _discard(sys.stdout)
        if _is_closed_pipe(error):  # As after `| head`.
            return 0
        return _complain(f"Cannot write the answer: {error.strerror}.")
    except KeyboardInterrupt:
        return 130


def _run(argv: Sequence[str]) -> int:
    from kakazu_gt.cli.arguments import parse

    try:
        arguments = parse(argv)
        status: int = arguments.run(arguments)
        return status
    finally:
        sys.stdout.flush()  # After --help too, which exits.


def _complain(message: str) -> int:
    try:
        print(f"kakazu-gt: {message}", file=sys.stderr)
    except OSError:
        _discard(sys.stderr)
    return 2


def _discard(stream: TextIO) -> None:
    """Python would otherwise fail again when it flushes the stream at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and invalid)


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # A Windows program without a console has neither.
            stream = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
            setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
