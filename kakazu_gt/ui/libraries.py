"""The system libraries that Qt needs on Linux. This module loads where Qt does not."""

INSTALL_LINE = (
    "sudo apt-get install libglib2.0-0 libgl1 libegl1 libfontconfig1 libxkbcommon0 libdbus-1-3 "
    "fonts-dejavu-core libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
ADVICE = f"On Debian or Ubuntu, this installs the libraries that it needs:\n  {INSTALL_LINE}"
