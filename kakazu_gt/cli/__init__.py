"""The `kakazu-gt` command."""

import io
import os
import sys
from collections.abc import Sequence

from kakazu_gt.cli.arguments import parse
from kakazu_gt.errors import BadInput


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and give its exit status: 0 answered, 1 breaches found, 2 bad input."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console may have no ½ or −.
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BadInput as error:
        print(f"kakazu-gt: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # As after `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status
