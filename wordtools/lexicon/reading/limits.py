"""How much a load may read, and how far it has got."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from wordtools.errors import InputError
from wordtools.progress import Progress, unwatched

Item = TypeVar("Item")

MB = 1_000_000
MAX_FILES = 2_000
MAX_ARCHIVE_DEPTH = 3
MAX_JSON_DEPTH = 20
ITEMS_BETWEEN_REPORTS = 5_000


class Limits(NamedTuple):
    """For all the files of one load together."""

    unpacked_bytes: int
    entries: int


DISK_LIMITS = Limits(unpacked_bytes=250 * MB, entries=10_000_000)
PAGE_LIMITS = Limits(unpacked_bytes=100 * MB, entries=5_000_000)


class Meter:
    """Holds one load to its limits, and reports its progress."""

    def __init__(self, limits: Limits = DISK_LIMITS, progress: Progress = unwatched) -> None:
        self.limits = limits
        self.bytes_left = limits.unpacked_bytes
        self._entries_left = limits.entries
        self._files_left = MAX_FILES
        self._progress = progress
        self._stage = ""
        self._share = self._start = self._end = 0.0

    def expect_bytes(self, file: str, size: int) -> None:
        if size > self.bytes_left:
            most = self.limits.unpacked_bytes // MB
            raise InputError(f"{file}: too large. The limit is {most} MB in all, once unpacked.")

    def spend_bytes(self, file: str, size: int) -> None:
        self.expect_bytes(file, size)
        self.bytes_left -= size

    def expect_entries(self, file: str, count: int) -> None:
        if count > self._entries_left:
            most = self.limits.entries
            raise InputError(f"{file}: too many lines or entries. The limit is {most:,} in all.")

    def spend_entries(self, file: str, count: int) -> None:
        self.expect_entries(file, count)
        self._entries_left -= count

    def spend_files(self, holder: str, count: int) -> None:
        self._files_left -= count
        if self._files_left < 0:
            raise InputError(f"{holder}: too many files. The limit is {MAX_FILES:,} in all.")

    def begin(self, stage: str, start: float, end: float) -> None:
        """Enter a stage that takes the whole load from share `start` to share `end`."""
        self._stage, self._start, self._end = stage, start, end
        self.reach(0)

    def reach(self, share_of_stage: float) -> None:
        share = self._start + (self._end - self._start) * min(share_of_stage, 1)
        self._share = max(self._share, share)
        self._progress(self._share, self._stage)

    def paced(self, items: Iterable[Item], total: int) -> Iterator[Item]:
        """The items, with progress reported as they are taken."""
        for done, item in enumerate(items, 1):
            if done % ITEMS_BETWEEN_REPORTS == 0:
                self.reach(done / max(total, 1))
            yield item
