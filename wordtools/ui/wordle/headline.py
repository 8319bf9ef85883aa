"""What stands under a grid: the best guess, a request for colours, or the mistake and its fixes."""

from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.markup import Content, button, note, progress_bar, tag, tiles, word
from wordtools.ui.kit.page import View
from wordtools.ui.wordle.grid import GridView
from wordtools.ui.wordle.hints import Hints
from wordtools.ui.wordle.parts import coloured, play_button
from wordtools.wordle.models.grid import GridTool
from wordtools.wordle.models.shown import Guess, Offer, Trouble, percent

NO_FIX = "No one tile explains it. Check each row against your game; or our list lacks the answer."
NONE_UNTRIED = "No useful guess is made of untried letters only."
ONLY_HIDDEN = "Only an offensive word is left to guess, so it is hidden."
REMEDIES = {"unlist": "Stop using the answer list", "normal": "Turn hard mode off"}


class HeadlineView(View[GridTool]):
    """`title` names the best guess. `ending` is for a finished game, and `handlers` its buttons."""

    def __init__(
        self,
        owner: GridView[Any],
        title: Callable[[], Content],
        ending: Callable[[], Content],
        **handlers: Callable[[str], object],
    ) -> None:
        super().__init__(model := owner.model, owner.page)
        self._owner, self._title, self._ending = owner, title, ending
        self._advice_shown: Content = None
        self._was_hidden = False
        self._hints = Hints(owner, self._draw)
        self.layout = self.pane = Html(
            "",
            live=True,
            play=self.play,
            fix=self._fix,
            solved=lambda _: owner.grid.send("solve", 0),
            coloured=lambda _: owner.grid.send("coloured"),
            length=self._use_other_length,
            normal=lambda _: model.param.update(hard_mode=False),
            unlist=lambda _: model.param.update(answers=None),
            **handlers,
            **self._hints.handlers,
        )
        owner.follow_advice(self._draw)
        self.follow(self._wait, "working")

    def play(self, guess: str) -> None:
        if any(guess == one.word for one in self.model.details.guesses or ()):
            self._owner.grid.send("enter", guess)

    def _draw(self) -> None:
        details, ladder = self.model.details, self._owner.ladder
        if ladder.hidden != self._was_hidden:
            self._was_hidden, self._advice_shown = ladder.hidden, None
        if details.guesses is None and not ladder.spoilers.asking:
            self._wait()
            return
        if ladder.spoilers.asking:
            content: Content = ladder.question()
        elif details.trouble and details.trouble.remedy == "colours":
            content = self._request(details.trouble)
        elif details.trouble:
            content = _mistake(details.trouble)
        elif details.status != "playing":
            content = self._ending()
        elif not self._owner.shows_advice:
            content = None if ladder.is_waiting else list(self._hints.content())
        elif details.best:
            warning = note(details.warning, kind="warning") if details.warning else None
            content = self._best_guess(details.best), None if ladder.hidden else warning
        else:
            content = note(ONLY_HIDDEN if details.guesses else NONE_UNTRIED, kind="warning")
        self._advice_shown = content if details.guesses else None
        self.pane.show(tag("div", content, class_="column"))

    def _wait(self) -> None:
        """The last advice stays, and fades if the next is slow, so that nothing jumps."""
        if self.model.details.guesses is not None or self._owner.ladder.spoilers.asking:
            return
        share, stage = self.model.working or (None, "")
        if self._advice_shown:
            self.pane.show(tag("div", self._advice_shown, class_="column wordle-stale", inert=True))
        else:
            self.pane.show(progress_bar(share, stage or "Working out the best guesses"))

    def _best_guess(self, guess: Guess) -> Markup:
        """The best guess in tiles, with its odds of winning, or else the best that could win."""
        details, best = self.model.details, guess.word
        winners = (one for one in details.guesses or () if one.probability and not one.offensive)
        title, outlook = self._title(), details.outlook
        if details.colouring == "new":
            title, outlook = "Best next guess", f"if {upper(details.rows[-1][0])} had those colours"
        last: Content = details.odds
        if details.guesses and details.guesses[0].offensive:
            last = "An offensive word, which is hidden, does better."
        elif (winner := next(winners, guess)).word != best and not self._owner.ladder.hidden:
            said = word(winner.word, kind="plain"), f" ({percent(winner.probability)}) "
            last = "Best that could win: ", said, play_button(winner.word)
        shown = tag("div", tag("button", tiles(best, "large"), data_word=best))
        line = tag("div", shown, button("Play it", "play", best, "primary"), class_="wordle-best")
        top = tag("h3", title), tag("span", outlook, class_="muted")
        parts = tag("div", top, class_="wordle-heading"), line, tag("p", last, class_="muted")
        return tag("div", parts, class_="wordle-answer")

    def _request(self, trouble: Trouble) -> Content:
        title = tag("h2", f"Colour {upper(self.model.details.rows[-1][0])}")
        buttons = (
            None if self._owner.grid.shape["several"] else button("It was the answer", "solved"),
            button("It looks like this", "coloured", kind="quiet"),
        )
        request = tag("div", title, tag("p", trouble.text, " Tap its tiles to match your game."))
        return request, tag("div", buttons, class_="row"), _offers(trouble.offers, "")

    def _use_other_length(self, _: str) -> None:
        if (trouble := self.model.details.trouble) and trouble.length:
            self._owner.change_shape("length", trouble.length)

    def _fix(self, chosen: str) -> None:
        for offer in trouble.offers if (trouble := self.model.details.trouble) else ():
            if _key(offer) == chosen:
                self._owner.grid.send("fix", list(offer.tile))


def _mistake(trouble: Trouble) -> Content:
    remedy: Content = tag("p", NO_FIX) if trouble.remedy == "check" else None
    if trouble.remedy == "length":
        remedy = tag("div", button(f"Use {trouble.length} letters", "length", kind="primary"))
    elif trouble.remedy in REMEDIES:
        remedy = tag("div", button(REMEDIES[trouble.remedy], trouble.remedy))
    return note(trouble.text, kind="error"), _offers(trouble.offers, "primary"), remedy


def _offers(offers: Sequence[Offer], first_kind: str) -> Content:
    return [
        tag(
            "div",
            button(f"Make {offer.text}", "fix", _key(offer), "" if index else first_kind),
            coloured(*offer.row),
            tag("span", f"leaves {counted(offer.words_left, 'word')}", class_="muted"),
            class_="row wordle-fix",
        )
        for index, offer in enumerate(offers)
    ]


def _key(offer: Offer) -> str:
    return " ".join(map(str, offer.tile[1:]))
