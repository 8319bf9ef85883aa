"""A visitor's files with their choices, and the job that reads them in a worker."""

import time
from dataclasses import dataclass

from wordtools.lexicon import Lexicon
from wordtools.lexicon.reading.languages import AUTOMATIC
from wordtools.lexicon.spelling import AS_WRITTEN
from wordtools.progress import Progress
from wordtools.state.lists import KeptUpload, Reading
from wordtools.state.store import Store
from wordtools.ui.lists.budget import check_fits, cost_of


@dataclass(frozen=True)
class Upload:
    """Held while its list is in use, to be read again with another language or column."""

    files: list[tuple[str, bytes]]
    key: str
    """Under which the browser keeps the files."""
    language: str
    column: str | None = None
    recalled: bool = False
    """Sent from the browser's store, so the visitor has already accepted this reading."""
    as_written: bool = False

    @property
    def nbytes(self) -> int:
        return sum(len(content) for _, content in self.files)

    @property
    def address_keys(self) -> dict[str, str]:
        keys = {"list": self.key, "list_language": self._language, "list_column": self.column}
        return {key: text for key, text in keys.items() if text}

    def cost(self, lexicon: Lexicon) -> int:
        return self.nbytes + cost_of(lexicon)

    def read(self, room: int, progress: Progress) -> Lexicon:
        """A list too big for `room` is refused here, before the server has to hold it."""
        language = self.language + AS_WRITTEN * self.as_written
        lexicon = Lexicon.from_uploads(self.files, language, self.column, progress)
        check_fits(self.cost(lexicon), room)
        _ = lexicon.checksum  # here, where it holds up no other visitor
        return lexicon

    def keep_in(self, store: Store, lexicon: Lexicon) -> None:
        """Record that the files gave this list. The browser drops files that have no record."""
        reading = Reading(self._language, self.column or "", lexicon.identity)
        names = tuple(name for name, _ in self.files)
        kept = KeptUpload(
            id=self.key,
            files=names,
            readings=(reading,),
            used=time.time(),
            as_written=self.as_written,
        )
        store.when_ready(lambda: store.join(kept, revive=True))

    @property
    def _language(self) -> str:
        return "" if self.language == AUTOMATIC else self.language
