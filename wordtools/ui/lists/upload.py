"""A visitor's files with their choices, and the job that reads them in a worker."""

from dataclasses import dataclass, field

from wordtools.lexicon import Lexicon
from wordtools.progress import Progress
from wordtools.ui.lists.budget import check_fits, cost_of


@dataclass(frozen=True)
class Kept:
    """Files that the browser keeps under `key`, with the choices last made for them."""

    key: str
    language: str = ""
    column: str = ""
    files: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Upload:
    """Kept while its list is in use, to be read again with another language or column."""

    files: list[tuple[str, bytes]]
    key: str
    """Under which the browser can keep the files."""
    language: str
    column: str | None = None
    recalled: bool = False
    """Sent from the browser's store, so the visitor has already accepted this reading."""

    @property
    def nbytes(self) -> int:
        return sum(len(content) for _, content in self.files)

    def cost(self, lexicon: Lexicon) -> int:
        return self.nbytes + cost_of(lexicon)

    def read(self, room: int, progress: Progress) -> Lexicon:
        """A list too big for `room` is refused here, before the server has to hold it."""
        lexicon = Lexicon.from_uploads(self.files, self.language, self.column, progress)
        check_fits(self.cost(lexicon), room)
        return lexicon
