"""A bundle that needs no Python, for the system that builds it. See docs/installing.md."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from kakazu_gt import __version__

NAME = "kakazu-gt"
ICON = ROOT / "resources" / "icon.png"  # PyInstaller converts it with Pillow.
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"

# Qt's hooks take every plugin, with all that it links to: GTK for one theme, and QtNetwork for VNC.
UNUSED_PLUGINS = ("egldeviceintegrations", "generic", "libqgtk3", "libqvnc", "libqeglfs", "libqlinuxfb")


def drop_unused_plugins():
    """Before the analysis, so that the libraries that only they need are never gathered."""
    from PyInstaller.utils.hooks.qt import pyside6_library_info as qt

    collect = qt.collect_plugins
    qt.collect_plugins = lambda kind: [
        (file, folder)
        for file, folder in collect(kind)
        if kind not in UNUSED_PLUGINS and Path(file).stem not in UNUSED_PLUGINS
    ]


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in __version__.split(".") if part.isdigit()), 0, 0, 0)[:4]
    words = dict.fromkeys(("ProductName", "FileDescription"), NAME)
    words |= dict.fromkeys(("ProductVersion", "FileVersion"), __version__)
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in words.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])  # US English, Unicode
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), info.VarFileInfo([language])]
    )


def program(name, console):
    return EXE(
        modules,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=str(ICON) if WINDOWS else None,
        version=windows_version() if WINDOWS else None,
    )


drop_unused_plugins()
analysis = Analysis(
    [str(ROOT / "kakazu_gt" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        *((str(ROOT / folder), f"kakazu_gt/{folder}") for folder in ("maps", "resources", "docs")),
        (str(ROOT / "README.md"), "kakazu_gt"),  # All these are where the wheel has them.
        *collect_data_files("qtawesome", includes=["fonts/materialdesignicons6-*"]),
    ],
    excludes=["tkinter", "setuptools", "scipy", "pytest", "PySide6.QtNetwork", "PIL.AvifImagePlugin"],
)
analysis.datas = [each for each in analysis.datas if not each[0].endswith(".qm")]  # No translation is loaded.
modules = PYZ(analysis.pure)

# A Windows program either prints or opens without a console, so there are two.
programs = [program(NAME, console=not MACOS)]
if WINDOWS:
    programs.append(program(f"{NAME}-window", console=False))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name=NAME)

if MACOS:
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(ICON),
        bundle_identifier="org.kakazu-gt.app",
        version=__version__,
        info_plist={"NSPrincipalClass": "NSApplication", "NSHighResolutionCapable": True},
    )
