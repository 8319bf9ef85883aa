"""Play with a class: the week's words, and the game as a link, a QR code and a worksheet."""

from collections.abc import Callable, Iterator
from ipaddress import ip_address
from urllib.parse import urlsplit

import param
import segno
from markupsafe import Markup

from wordtools.anagram.models.classroom import Classroom, TypedWords, about_typed
from wordtools.anagram.models.game import AnagramGame
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.messages import counted
from wordtools.ui.anagram.address import class_link
from wordtools.ui.anagram.class_results import ClassResults, TextBox
from wordtools.ui.anagram.options import ROUNDS, HeldBack
from wordtools.ui.anagram.worksheet import worksheet
from wordtools.ui.kit.component import Component, Html, script
from wordtools.ui.kit.layout import Fold, card, halves, row, stack
from wordtools.ui.kit.markup import button, note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Button, Menu

LONG_LINK = 2000
"""Characters. Chat apps begin to cut links off about here."""
DENSE_CODE = 1200
EXAMPLE = "necessary: needed\nisland: land with water all round\nWednesday"
LOCALHOST = (
    "This link points at {}, which pupils cannot open: it means their own device. Start "
    "wordtools as below, open the address that it prints, and make the link there."
)
COMMAND = tag("code", "wordtools --address 0.0.0.0", class_="anagram-command")


class Presenter(Component):
    """It fills the screen with what it is sent to `project`, or the paper with what to `print`."""

    site = param.String(doc="The page's address without its query. Only the browser knows it.")

    _esm = script("anagram/presenter.js")
    _constants = {"print_css": script("worksheet.css")}


class ClassLink(View[AnagramGame]):
    """The link is to the game on the board, so there is none while typed words wait to be used."""

    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        self._room, self._task = Classroom(model, page.store), page.task()
        self._list, self._used = model.list_behind_link, self._room.words_as_text()
        self._is_making = False
        self._words = TextBox(label="This week’s words", placeholder=EXAMPLE, value=self._used)
        self._words.on_change(lambda _: self._show())
        self._reading, self._presenter = Html(live=True), Presenter()
        self._presenter.param.watch(lambda _: self._show(), "site")
        self._make = Html(make=lambda _: self._start(), reopen=self._or_say(self._room.reopen))
        self._link = Html(
            copied=self._hand_out,
            project=self._or_say(self._project),
            print=self._or_say(self._print),
        )
        self._controls = row(
            Menu.from_param(
                model.param.rounds, label="Rounds", texts=ROUNDS | {None: "Endless"}, kind="inline"
            ),
            Button("Deal again", self._room.deal_again, "quiet"),
        )
        self._game = card(self._link, self._controls)
        words = card(self._words, self._reading, self._make, HeldBack(model, page))
        results = Fold("The class’s results", lambda: ClassResults(self._room, page))
        self.layout = stack(halves(words, self._game), results, self._presenter)
        self.follow(self._show, "details")

    def _or_say(self, action: Callable[[str], object]) -> Callable[[str], None]:
        def act(value: str) -> None:
            try:
                action(str(value))
            except Mistake as mistake:
                self.page.notify(str(mistake))

        return act

    def _start(self) -> None:
        def use(lexicon: Lexicon | None, *notes: Markup | None) -> None:
            self._used, self._is_making = text, True
            self._room.start(lexicon)
            self._list, self._is_making = self.model.list_behind_link, False
            self._reading.show(tag("div", notes, class_="column") if notes else "")
            self._show()

        def use_typed(typed: TypedWords) -> None:
            read, left_out = about_typed(typed)
            warning = note(left_out, kind="warning") if left_out else None
            use(typed.lexicon, note(read, kind="success"), warning)

        def refuse(mistake: Mistake) -> None:
            self._reading.show(note(str(mistake), kind="error"))

        if (text := self._words.value) == self._used:
            use(None)
        elif text.strip():
            self._reading.show(note("Reading your words…"))
            self._task.start(self._room.reading(text), use_typed, failed=refuse)
        else:
            use(self.model.list_for_own_game())

    def _follow_list(self) -> None:
        """The box shows the list of another game that comes up, unless it is being edited."""
        if (now := self.model.list_behind_link) is not self._list and not self._is_making:
            is_edited = self._words.value != self._used
            self._list, self._used = now, self._room.words_as_text()
            self._reading.show("")
            self._words.value = self._words.value if is_edited else self._used

    def _show(self) -> None:
        self._follow_list()
        text, obstacle = self._words.value, self.model.details.obstacle
        self._game.visible = is_made = self._room.has_game and text == self._used
        label = "Use these words" if text.strip() else "Use the dictionary’s words"
        help_ = "One on each line, with a hint after a colon if you like."
        make = tag("p", help_, class_="muted"), tag("p", button(label, "make", kind="primary"))
        parts = [*([] if is_made else make), *self._earlier_games()]
        self._make.show(tag("div", parts, class_="column") if parts else "")
        if is_made:
            refusal = note(f"There is no link, as nothing can be dealt. {obstacle}", kind="warning")
            self._link.show(refusal if obstacle else self._ways_to_share())

    def _earlier_games(self) -> list[Markup]:
        games = self._room.earlier_games()
        options = [tag("option", name, value=key) for key, name in games.items()]
        title = "Games you handed out"
        first = tag("option", title, value="")
        menu = tag("select", first, options, data_action="reopen", aria_label=title)
        return [menu] if games else []

    def _ways_to_share(self) -> Markup:
        link, host = class_link(self.model), urlsplit(self._presenter.site).hostname or ""
        buttons = (
            button("Copy the link", "copied", kind="primary", data_copy_link=link),
            button("Show a QR code", "project"),
            button("Print a worksheet", "print"),
        )
        return tag(
            "div",
            tag("h2", f"Game {self.model.seed}"),
            tag("p", " ".join(self._about_link(link))),
            note(LOCALHOST.format(host), COMMAND, kind="warning")
            if is_this_computer(host)
            else None,
            tag("div", buttons, class_="row"),
            class_="column",
        )

    def _about_link(self, link: str) -> Iterator[str]:
        model = self.model
        kind = "find-all round" if model.mode == "find_all" else "round"
        rounds = counted(model.rounds, kind) if model.rounds else f"{kind}s"
        yield f"Everyone who opens the link gets the same {rounds} as the board above."
        if model.has_short_list:
            if (words := model.words_in_play()) != model.rounds and model.mode == "classic":
                yield f"There are {words} words to deal from."
        elif not model.list_in_use.is_embedded:
            yield "This list is too long for a link, so they need to load it too."
        else:
            yield "Options set the difficulty and the lengths."
        if "#" in link and not model.has_short_list:
            yield "The words that you struck out or added go with the link."
        if len(link) > LONG_LINK:
            yield "It is a long link, which chat apps may cut: email it, or post it on a page."

    def _project(self, _: str) -> None:
        url = f"{self._presenter.site}?{class_link(self.model)}"
        try:
            code = segno.make_qr(url, error="L")
        except segno.DataOverflowError as error:
            raise Mistake("These words are too many for a QR code. Copy the link.") from error
        host = urlsplit(url).hostname or ""
        remark = "A long list makes a fine pattern, so come close." * (len(url) > DENSE_CODE)
        remark = f"Pupils cannot open {host}." if is_this_computer(host) else remark
        picture = code.svg_inline(omitsize=True, light="white", title="QR code of the link")
        caption = tag("p", tag("b", f"Scan to play game {self.model.seed}."), " ", remark)
        self._hand_out()
        self._presenter.send("project", str(Markup(picture) + caption))

    def _print(self, _: str) -> None:
        self._presenter.send("print", str(worksheet(self.model.seed, self._room.exercises())))
        self._hand_out()

    def _hand_out(self, _: str = "") -> None:
        self._room.hand_out()
        self._show()


def is_this_computer(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
