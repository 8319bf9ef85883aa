"""Your games: one switcher for every kind of game that can be named."""

from markupsafe import Markup
from panel.viewable import Viewable, Viewer

from wordtools.errors import Mistake
from wordtools.model.keeper import Keeper
from wordtools.state.document import LONGEST_NAME, Game, Summary
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import stack
from wordtools.ui.kit.markup import Content, button, tag


def backup_links() -> Markup:
    """Buttons that save, and bring back, all that this browser keeps."""
    save = tag("button", "Download a backup", class_="button link", data_backup=True)
    restore = tag("button", "Restore one", class_="button link", data_restore=True)
    return tag(
        "p", "Games and lists are kept in this browser. ", save, " ", restore, class_="muted"
    )


class GameSwitcher(Viewer):
    """One line that names the game, and opens into a field for its name and the list of games."""

    def __init__(self, keeper: Keeper, *, can_start: bool = True) -> None:
        super().__init__()
        self._keeper, self._can_start, self._is_open = keeper, can_start, False
        self._line = Html(toggle=lambda _: self._set_open(not self._is_open), new=self._new)
        self._name: TextField | None = None
        self._rows = Html(open=self._open, delete=lambda game_id: keeper.delete(str(game_id)))
        self._layout = stack(self._line)
        keeper.param.watch(self._show, "changed")
        self._show()

    def __panel__(self) -> Viewable:
        return self._layout

    def _set_open(self, is_open: bool) -> None:
        self._is_open = is_open
        if is_open and self._name is None:
            self._name = TextField(
                label="Name of this game", placeholder="Such as: with Mum", max_length=LONGEST_NAME
            ).on_change(self._keeper.model.rename)
            self._layout.append(stack(self._name, self._rows))
        for body in self._layout[1:]:
            body.visible = is_open
        self._show()

    def _new(self, _: str) -> None:
        self._keeper.model.new_game()

    def _open(self, game_id: str) -> None:
        if self._keeper.open(str(game_id)):
            self._set_open(False)

    def _show(self, *_: object) -> None:
        games, game = self._keeper.games, self._keeper.model.document
        count = sum(not each.is_blank for each in games)
        title = f"Your games ({count}){game.name and f': {game.name}'}"
        heading = button(title, "toggle", kind="fold", aria_expanded=str(self._is_open).lower())
        new = button("New game", "new", kind="quiet") if self._can_start else None
        self._line.show(tag("div", heading, new, class_="games-line"))
        if self._name and self._is_open:
            if self._name.value.strip() != game.name:
                self._name.value = game.name
            rows = (_row(each, each.id == game.id) for each in games if not each.is_blank)
            self._rows.show(tag("div", tag("ul", rows, class_="games"), backup_links()))


def _row(game: Game, is_open: bool) -> Content:
    try:
        title, detail = game.summary
    except Mistake as mistake:
        title, detail = Summary("A game that cannot be opened", str(mistake))
    title = game.name or title
    texts = tag("b", title), tag("span", detail, class_="muted")
    current = is_open and "true"
    pick = tag("button", texts, data_action="open", data_value=game.id, aria_current=current)
    delete = button("Delete", "delete", game.id, "quiet", aria_label=f"Delete {title}")
    return tag("li", pick, delete if game.FORKS else None)  # a puzzle's id cannot be used again
