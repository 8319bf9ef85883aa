"""The markup under the header: what was read, the doubtful cells, and the picture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from wordtools.messages import counted
from wordtools.ui.kit.markup import Content, button, progress_bar, tag
from wordtools.wordle.rules.colours import COLOUR_NAMES

if TYPE_CHECKING:
    from wordtools.screenshots.reading import Doubt
    from wordtools.vision.cells import Cell


SIGNS = {".": "empty", "?": "blank"}


class Shot(NamedTuple):
    """A picture in the browser, and its size in the units of its cells."""

    address: str
    size: tuple[int, int]

    def part(self, cells: Sequence["Cell"], margin: float, description: str) -> Markup:
        """The part that holds these cells, with a margin of so many cells."""
        lefts, tops, rights, bottoms = zip(
            *(cell.box.scaled(1 + 2 * margin).edges() for cell in cells), strict=True
        )
        left, top = max(min(lefts), 0), max(min(tops), 0)
        width, height = min(max(rights), self.size[0]) - left, min(max(bottoms), self.size[1]) - top
        placing = (
            f"left: {-left / width:.2%}; top: {-top / height:.2%}; "
            f"width: {self.size[0] / width:.2%}; height: {self.size[1] / height:.2%}"
        )
        image = tag("img", src=self.address, alt=description, style=placing)
        shape = f"--shape: {width / height:.3f}; aspect-ratio: var(--shape)"
        return tag("span", image, class_="screenshot-part", style=shape)


def waiting() -> Markup:
    return _strip(_line(progress_bar(None, "Reading the screenshot"), "Stop reading"))


def failure(message: str) -> Markup:
    return _strip(_line(tag("p", message, role="alert"), "Close"), kind="failed")


def outcome(
    title: str, notes: Sequence[str], doubts: Sequence["Doubt"], shot: Shot, *, shown: bool
) -> Markup:
    summary = f"Check {counted(len(doubts), 'marked cell')}" if doubts else f"Read: {title}"
    actions = (
        button("Picture", "picture", kind="quiet", aria_pressed=str(shown).lower()),
        button("Undo", "undo", kind="quiet", aria_label="Undo the screenshot"),
    )
    choices = [_choice(doubt, shot) for doubt in doubts]
    return _strip(
        _line([tag("strong", summary, role="status"), actions], "Close"),
        tag("div", choices, class_="screenshot-doubts") if doubts else None,
        tag("p", " ".join(notes)) if notes else None,
        kind="unsure" if doubts or notes else "",
    )


def game(cells: Sequence["Cell"], shot: Shot) -> Markup:
    return tag("div", shot.part(cells, 0.3, "Your screenshot"), class_="screenshot-game")


def _strip(*contents: Content, kind: str = "") -> Markup:
    return tag("div", contents, class_=f"screenshot-strip {kind}".strip())


def _line(content: Content, closing: str) -> Markup:
    close = button("×", "close", kind="quiet", aria_label=closing)
    return tag("div", content, close, class_="screenshot-line")


def _choice(doubt: "Doubt", shot: Shot) -> Markup:
    buttons = (
        button(
            _named(option, doubt),
            "mend",
            f"{doubt.text_index} {option}",
            aria_pressed=str(option == doubt.options[0]).lower(),
        )
        for option in doubt.options
    )
    contents = tag("span", doubt.name), shot.part([doubt.cell], 0.05, ""), buttons
    return tag("div", contents, class_="screenshot-doubt", role="group", aria_label=doubt.name)


def _named(option: str, doubt: "Doubt") -> str:
    if doubt.is_colour:
        return COLOUR_NAMES[option]
    return f"blank {option.upper()}" if option.islower() else SIGNS.get(option, option)
