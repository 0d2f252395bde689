"""What one visitor has brought. This is the server's copy of it; no cache holds their file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from secrets import token_hex

import streamlit as st

from core.algorithms.dataset import Dataset, Kind
from core.language import InputError, current, decimal_mark, speaking
from core.methods.rules import fitting
from core.reading.limits import MEGABYTE, MOST_MEGABYTES
from core.reading.options import ReadOptions
from core.reading.result import Preview, Question, Reading
from core.reading.writing import to_csv
from core.settings.records import NAMES
from core.settings.start import CENTRES, own_kind
from pages.jobs.uploads import reading_of
from pages.pool.lanes import lane_for_run
from pages.widgets import address
from pages.widgets.waiting import wait_for

MOST_EARLIER = 10
MOST_READ_AT_ONCE = 20_000  # bytes; a larger file goes to a worker
BYTES_AN_OBJECT = 1000  # reading so many takes about as long as one more object of a run
TABLES_BROUGHT = "tables-brought"  # in the session's state: how many were uploaded or pasted


@dataclass(eq=False)
class Upload:
    """A file or a pasted text, and one way to read it."""

    name: str
    content: bytes | str
    options: ReadOptions = field(default_factory=ReadOptions)
    outcomes: dict[str, Reading | Question] = field(default_factory=dict, init=False)

    def outcome(self, doing: str | None = None) -> Reading | Question:
        """Read once a language, since the summary and the notes are sentences. See `wait_for` for `doing`."""
        if current() not in self.outcomes:
            self.outcomes[current()] = self._read(doing)
        return self.outcomes[current()]

    def _read(self, doing: str | None) -> Reading | Question:
        work = partial(reading_of, self.content, self.options)
        if len(self.content) <= MOST_READ_AT_ONCE:
            return work()
        size = len(self.content) / BYTES_AN_OBJECT
        try:
            return wait_for(work, lane_for_run(size), doing, size / 10)
        except InputError as refusal:
            return Question(str(refusal))

    @property
    def preview(self) -> Preview:
        return self.outcome().preview


@dataclass(eq=False)
class OwnData:
    """`upload` is None for data that were typed, edited or linked.

    Versions of one table, such as those of a run of edits, share a `lineage`. Only the last is kept.
    """

    dataset: Dataset
    title: str = ""
    upload: Upload | None = None
    lineage: str = ""
    _as_file: Upload | None = field(default=None, init=False)

    def for_later(self) -> "EarlierTable":
        if self._as_file is None:
            with speaking("en"):
                self._as_file = self.upload or Upload(self.title, to_csv(self.dataset))
        objects, fingerprint = len(self.dataset.labels), self.dataset.fingerprint
        return EarlierTable(self._as_file, self.upload is None, objects, fingerprint, self.lineage)


@dataclass(frozen=True, eq=False)
class EarlierTable:
    """Own data put aside as a file, which is read only when it is wanted again."""

    upload: Upload
    is_typed: bool = False
    objects: int = 0
    fingerprint: str = ""
    lineage: str = ""

    def opened(self, dataset: Dataset) -> OwnData:
        return OwnData(dataset, self.upload.name, None if self.is_typed else self.upload, self.lineage)


@dataclass(frozen=True, eq=False)
class Cells:
    """Whatever is typed in the editor, laid out as by `to_cells`."""

    header: list[str]
    rows: list[list[str]]
    kind: Kind = "data"
    has_class: bool = False

    def __post_init__(self) -> None:
        if self.variable_count < 0 or any(len(row) != len(self.header) for row in self.rows):
            raise ValueError("every row needs a cell for each column")

    @property
    def variable_count(self) -> int:
        return len(self.header) - (2 if self.has_class else 1)

    @property
    def is_blank(self) -> bool:
        return not any(map(any, self.rows))


def _token() -> str:
    return token_hex(4)


@dataclass(eq=False)
class Draft:
    """The table in the editor. `base` is the fingerprint of the last good data, or "" if there were none."""

    cells: Cells
    base: str = ""
    title: str = ""
    is_faulty: bool = False
    mark: str = field(default_factory=decimal_mark)
    identity: str = field(default_factory=_token)  # the browser's editor starts anew when this changes
    lineage: str = field(default_factory=_token)  # of the data that it makes
    drawn_from: str = ""  # `address.data_name()` when it was last on show,
    settings: dict[str, str] = field(default_factory=dict)  # and the settings then, with an example's own


@dataclass
class Desk:
    shown: OwnData | None = None
    pending: Upload | None = None  # not yet read, or stopped at a question
    draft: Draft | None = None
    earlier: list[EarlierTable | Draft] = field(default_factory=list)  # the latest first
    is_editing: bool = False

    def show(self, data: OwnData) -> None:
        old, self.shown = self.shown, data
        if old and not (old.lineage and old.lineage == data.lineage):
            self._put_aside(old.for_later())
        self.earlier = [
            item
            for item in self.earlier
            if isinstance(item, Draft) or item.fingerprint != data.dataset.fingerprint
        ]

    def edit(self, draft: Draft | None) -> None:
        """Cells that could not be clustered yet exist nowhere else, so they are put aside."""
        old, self.draft = self.draft, draft
        self.earlier = [item for item in self.earlier if item is not draft]
        if old and old.is_faulty and not old.cells.is_blank:
            self._put_aside(old)

    def _put_aside(self, item: EarlierTable | Draft) -> None:
        """Past the limits, old uploads go first: the visitor still has those files."""
        self.earlier.insert(0, item)
        uploads = [old for old in self.earlier if isinstance(old, EarlierTable) and _is_file(old)]
        while sum(len(old.upload.content) for old in uploads) > MOST_MEGABYTES * MEGABYTE:
            self.earlier.remove(uploads.pop())
        if len(self.earlier) > MOST_EARLIER:
            older = [old for old in uploads if old is not item] or self.earlier
            self.earlier.remove(older[-1])
        if isinstance(item, EarlierTable):
            item.upload.outcomes.clear()


def _is_file(table: EarlierTable) -> bool:
    return not table.is_typed and isinstance(table.upload.content, bytes)


def desk() -> Desk:
    """It is there once the tab has been asked for it: see `pages.tab.work`."""
    return st.session_state.desk


def bring(upload: Upload) -> None:
    desk().pending = upload
    st.session_state[TABLES_BROUGHT] = st.session_state.get(TABLES_BROUGHT, 0) + 1


def point_address_at(dataset: Dataset, given: Mapping[str, str], link: str | None = None) -> bool:
    """Name the visitor's data in the address, with the settings that fit them. True if that changed it."""
    before = address.read()
    dropped = (*NAMES, *address.NAMING_DATA)
    others = {name: value for name, value in before.items() if name not in dropped}
    # A chosen tie belongs to the numbers that tied.
    settings = fitting({name: value for name, value in given.items() if name != "pick"}, dataset, {})
    wanted = others | ({"table": link} if link else {"data": "own"}) | settings
    if wanted == before:
        return False
    address.write(wanted)
    return True


def switch_to(data: OwnData) -> bool:
    """Show another table, with the settings that still suit it. True if that changed the address."""
    state = desk()
    given = _carried_over(state.shown.dataset, data.dataset) if state.shown else address.read()
    is_new_kind = not (state.shown and state.shown.dataset.kind == data.dataset.kind)
    if data.dataset.kind == "similarities" and (is_new_kind or "heights" not in given):
        given = {name: text for name, text in given.items() if name != "cut"} | {"heights": "similarity"}
    state.edit(None)
    state.show(data)
    state.pending = None
    return point_address_at(data.dataset, given)


def _carried_over(old: Dataset, new: Dataset) -> dict[str, str]:
    """Some settings would still be accepted, but speak of the old variables or objects."""
    stale = set()
    if (old.variables or old.labels) != (new.variables or new.labels):
        stale |= {"weights", "cut"}
    start = own_kind(address.read().get("start", ""))
    if start and (old.variables != new.variables if start == CENTRES else old.labels != new.labels):
        stale.add("start")
    return {name: value for name, value in address.read().items() if name not in stale}
