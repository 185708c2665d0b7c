"""What is remembered between runs. A damaged value reads as if it were missing."""

from PySide6.QtCore import QByteArray, QSettings

from kakazu_gt.reading.paths import settings_file


class Settings:
    def __init__(self) -> None:
        self._store = QSettings(str(settings_file()), QSettings.Format.IniFormat)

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
