"""The `kakazu-gt` command."""

import codecs
import errno
import gc
import io
import os
import sys
import unicodedata
from collections.abc import Sequence

from kakazu_gt.errors import BadInput

_PLAIN = str.maketrans("−–—×·⁄“”‘’", "---x-/\"\"''") | {ord("°"): " degrees"}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and give its exit status: 0 answered, 1 breaches found, 2 bad input."""
    _prepare_streams()
    gc.set_threshold(1_000_000)  # Imports leave nothing to sweep, and a command is soon over.
    from kakazu_gt.cli.arguments import parse

    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BadInput as error:
        print(f"kakazu-gt: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # As after `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and invalid)


def _prepare_streams() -> None:
    codecs.register_error("kakazu_gt.spell", _spell)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # A Windows program without a console has neither.
            stream = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
            setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="kakazu_gt.spell")


def _spell(error: UnicodeError) -> tuple[str, int]:
    """ASCII for a character that the output's encoding lacks, since "?1" would hide the sign of −1."""
    assert isinstance(error, UnicodeEncodeError)
    text, at = error.object, error.start
    parts = unicodedata.normalize("NFKD", text[at])
    gap = " " if "⁄" in parts and text[at - 1 : at].isdigit() else ""  # 1½ is not 11/2.
    plain = "".join(each for each in parts if not unicodedata.combining(each)).translate(_PLAIN)
    return gap + plain.encode("ascii", "replace").decode(), at + 1
