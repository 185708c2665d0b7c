"""What is remembered between runs. A damaged value reads as if it were missing."""

import os
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings


class Settings:
    def __init__(self) -> None:
        if home := os.environ.get("KAKAZU_GT_HOME"):
            self._store = QSettings(str(Path(home) / "settings.ini"), QSettings.Format.IniFormat)
        else:
            self._store = QSettings(
                QSettings.Format.IniFormat, QSettings.Scope.UserScope, "kakazu-gt", "settings"
            )

    def text(self, key: str, default: str = "") -> str:
        value = self._store.value(key)
        return value if isinstance(value, str) else default

    def data(self, key: str) -> QByteArray:
        value = self._store.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def set(self, key: str, value: str | QByteArray) -> None:
        self._store.setValue(key, value)

    def save(self) -> None:
        self._store.sync()
