#!/usr/bin/env python3
"""Run kakazu-gt from a checkout, on a machine that has only Python.

    python3 packaging/launch.py [ARGUMENTS]    the program, as `kakazu-gt ARGUMENTS`
    python3 packaging/launch.py test [...]     the tests, on all cores

The first run makes `.venv`, and on Linux sees to the system libraries that Qt needs.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

INSTALLERS = {
    "apt-get": "apt-get update && apt-get install -y --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
}
# What is needed, and the package that brings it under each installer above.
FOR_PAINTING = {
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
}
FOR_A_WINDOW = {
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
}
FONT = ("fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")
VENV_MODULE = (f"python3.{sys.version_info[1]}-venv", "python3-pip", "python")
ON_ALL_CORES = ("--numprocesses", "auto", "--dist", "worksteal")  # A later `-n 0` overrides it.


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"kakazu-gt needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    if sys.platform.startswith("linux"):
        install_system_packages(missing(window=bool(os.environ.get("DISPLAY")) and not testing))
    make_environment("test" if testing else "")
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", *ON_ALL_CORES, *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-m", "kakazu_gt", *arguments])


def missing(window: bool) -> dict[str, tuple[str, ...]]:
    libraries = {**FOR_PAINTING, **(FOR_A_WINDOW if window else {})}
    needs: dict[str, tuple[str, ...]] = {name: each for name, each in libraries.items() if not loads(name)}
    fonts = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")
    if not any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in fonts):
        needs["a font"] = FONT
    if (
        not PYTHON.exists()
        and subprocess.run([sys.executable, "-m", "ensurepip", "--version"], capture_output=True).returncode
    ):
        needs["Python's venv module"] = VENV_MODULE
    return needs


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_system_packages(needs: dict[str, tuple[str, ...]]) -> None:
    """As root, install them; otherwise ask first, or else print the command."""
    if not needs:
        return
    say(f"This system lacks {', '.join(needs)}.")
    installer = next((name for name in INSTALLERS if shutil.which(name)), None)
    if not installer:
        say("Install them with your package manager. Trying to go on without them.")
        return
    packages = sorted({each[list(INSTALLERS).index(installer)] for each in needs.values()})
    command = ["sh", "-c", f"{INSTALLERS[installer]} {' '.join(packages)}"]
    if os.geteuid() != 0:
        command.insert(0, "sudo")
        if not agreed(f"Run {shlex.join(command)} now? [y/N] "):
            sys.exit(f"Run this, then try again:\n\n    {shlex.join(command)}\n")
    if subprocess.call(command, stdout=sys.stderr, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}):
        sys.exit(f"That failed. Run this yourself, then try again:\n\n    {shlex.join(command)}\n")


def agreed(question: str) -> bool:
    if not (sys.stdin.isatty() and shutil.which("sudo")):
        return False
    try:
        return input(question).strip().lower() in ("y", "yes")
    except EOFError:
        return False


def make_environment(extra: str) -> None:
    """A stamp, written last, shows that an install finished and still matches the project."""
    stamp = VENV / f"installed-{extra or 'app'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamps = (stamp, VENV / "installed-test")
    if PYTHON.exists() and any(each.exists() and each.read_text("ascii") == wanted for each in stamps):
        return
    say("Setting up .venv. This takes a minute, once.")
    target = f"{ROOT}[{extra}]" if extra else str(ROOT)
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target]
    for command in ([sys.executable, "-m", "venv", str(VENV)], install):
        if subprocess.call(command, stdout=sys.stderr):
            sys.exit(f"Setting up failed at: {shlex.join(command)}")
    stamp.write_text(wanted, "ascii")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
