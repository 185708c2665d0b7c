"""The feed: what has happened, as cards under their phases."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QVBoxLayout, QWidget

from kakazu_gt.game.events import Event
from kakazu_gt.hexgrid import Hex
from kakazu_gt.ui.background import Later
from kakazu_gt.ui.hex_names import HEX_NAMES
from kakazu_gt.ui.panels.markup import inks
from kakazu_gt.ui.play.feed_cards import Card, heading
from kakazu_gt.ui.play.feed_entries import Entry, entries, log_text
from kakazu_gt.ui.session import Session

_PAGE = 40  # events
_HEADROOM = 6  # pixels


class Feed(QScrollArea):
    """Only the latest events have cards until more are asked for, so a long game is no slower.

    `hex_wanted` gives the hex of a line that is clicked.
    """

    hex_wanted = Signal(Hex)

    def __init__(self, session: Session) -> None:
        super().__init__(widgetResizable=True)
        self._session, self._pages = session, 1
        self._shown: dict[int, tuple[Entry, QWidget]] = {}
        self._from_the_end: int | None = 0  # The view keeps this far from the newest card.
        self._being_read: Card | None = None
        self.setAccessibleName("Feed")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.earlier = QPushButton("Show earlier", flat=True)
        self.earlier.clicked.connect(self._show_earlier)
        sheet = QWidget()
        self._rows = QVBoxLayout(sheet)
        self._rows.setContentsMargins(8, 2, 8, 8)
        self._rows.setSpacing(4)
        self._rows.addWidget(self.earlier)
        self._rows.addStretch()
        self.setWidget(sheet)
        sheet.setBackgroundRole(self.palette().ColorRole.Base)
        copy = QAction("Copy the log as text", self)
        copy.setShortcut(QKeySequence.StandardKey.Copy)
        copy.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        copy.triggered.connect(lambda: QGuiApplication.clipboard().setText(self.text()))
        self.addAction(copy)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.verticalScrollBar().rangeChanged.connect(self._keep_place)
        self.verticalScrollBar().actionTriggered.connect(self._let_go)
        HEX_NAMES.changed.connect(self._redraw)
        following = Later(self, self._follow)
        session.changed.connect(following.ask)
        following.ask()

    @property
    def cards(self) -> list[Card]:
        return [widget for _, widget in self._shown.values() if isinstance(widget, Card)]

    def text(self) -> str:
        """This is the whole log, as the viewer knows it."""
        return log_text(self._session.view.log)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._shown:
            self._redraw()

    def _redraw(self) -> None:
        self._keep_only([])
        self._fill()

    def _follow(self) -> None:
        self._pages, self._from_the_end = 1, 0
        self._fill()
        self._keep_place()
        QTimer.singleShot(0, self, self._keep_place)  # New cards have no place until they are laid out.

    def _show_earlier(self) -> None:
        scroll = self.verticalScrollBar()
        self._pages, self._from_the_end = self._pages + 2, scroll.maximum() - scroll.value()
        self._fill()

    def _fill(self) -> None:
        self._being_read = None
        log = self._session.view.log
        start = max(0, len(log) // _PAGE - self._pages) * _PAGE
        wanted = entries(log.since(start), start)
        self.earlier.setVisible(start > 0)
        self._keep_only(wanted)
        kept, self._shown = self._shown, {}
        for place, entry in enumerate(wanted, 1):
            widget = kept[entry.start][1] if entry.start in kept else self._insert(place, entry)
            self._shown[entry.start] = entry, widget
            if isinstance(widget, Card):
                widget.set_news_from(max(0, len(log) - len(self._session.news) - entry.start))

    def _keep_only(self, wanted: list[Entry]) -> None:
        by_start = {each.start: each for each in wanted}
        for start, (entry, widget) in list(self._shown.items()):
            if by_start.get(start) != entry:
                del self._shown[start]
                self._rows.removeWidget(widget)
                widget.hide()
                widget.deleteLater()

    def _insert(self, place: int, entry: Entry) -> QWidget:
        widget = heading(entry, inks(self)) if entry.heading else Card(entry, inks(self))
        if isinstance(widget, Card):
            widget.chosen.connect(self._go_to)
            for button in widget.sum_buttons:
                button.pressed.connect(partial(self._keep_in_view, widget))
        self._rows.insertWidget(place, widget)
        return widget

    def _go_to(self, event: Event) -> None:
        if hex := event.hex_on(self._session.view.board.grid):
            self.hex_wanted.emit(hex)

    def _keep_place(self) -> None:
        if self._being_read:
            self.ensureWidgetVisible(self._being_read, 0, 0)
        elif self._from_the_end is not None:
            scroll = self.verticalScrollBar()
            scroll.setValue(min(scroll.maximum() - self._from_the_end, self._top_of_the_news()))

    def _top_of_the_news(self) -> int:
        """News too long for the view is shown from its first line."""
        tops = (card.y() + card.news[0].y() - _HEADROOM for card in self.cards if card.news)
        return next(tops, self.verticalScrollBar().maximum())

    def _let_go(self) -> None:
        self._from_the_end = self._being_read = None

    def _keep_in_view(self, card: Card) -> None:
        self._being_read = card
