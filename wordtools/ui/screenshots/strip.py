"""The markup under the header: what was read, the doubtful cells, and the picture.

`address` is that of the picture, which stays in the browser.
"""

from markupsafe import Markup

from wordtools.messages import counted
from wordtools.screenshots.models.screenshot import Crop, Outcome, Question
from wordtools.ui.kit.markup import Content, button, progress_bar, tag


def waiting() -> Markup:
    return _strip(_line(progress_bar(None, "Reading the screenshot"), "Stop reading"))


def failure(message: str) -> Markup:
    return _strip(_line(tag("p", message, role="alert"), "Close"), kind="failed")


def outcome(read: Outcome, address: str, *, shown: bool) -> Markup:
    asked = [_question(question, address) for question in read.questions]
    summary = f"Check {counted(len(asked), 'marked cell')}" if asked else f"Read: {read.title}"
    undo = button("Undo", "undo", kind="quiet", aria_label="Undo the screenshot")
    picture = button("Picture", "picture", kind="quiet", aria_pressed=str(shown).lower())
    actions = picture, undo if read.can_undo else None
    return _strip(
        _line([tag("strong", summary, role="status"), actions], "Close"),
        tag("div", asked, class_="screenshot-doubts") if asked else None,
        tag("p", " ".join(read.notes)) if read.notes else None,
        kind="unsure" if asked or read.notes else "",
    )


def game(read: Outcome, address: str) -> Markup:
    return tag("div", _part(read.game, address, "Your screenshot"), class_="screenshot-game")


def _part(crop: Crop, address: str, description: str = "") -> Markup:
    placing = "left: {:.2%}; top: {:.2%}; width: {:.2%}; height: {:.2%}".format(*crop)
    image = tag("img", src=address, alt=description, style=placing)
    shape = f"--shape: {crop.shape:.3f}; aspect-ratio: var(--shape)"
    return tag("span", image, class_="screenshot-part", style=shape)


def _strip(*contents: Content, kind: str = "") -> Markup:
    return tag("div", contents, class_=f"screenshot-strip {kind}".strip())


def _line(content: Content, closing: str) -> Markup:
    close = button("×", "close", kind="quiet", aria_label=closing)
    return tag("div", content, close, class_="screenshot-line")


def _question(question: Question, address: str) -> Markup:
    buttons = (
        button(label, "mend", choice, aria_pressed=str(place == 0).lower())
        for place, (choice, label) in enumerate(question.answers.items())
    )
    contents = tag("span", question.name), _part(question.crop, address), buttons
    return tag("div", contents, class_="screenshot-doubt", role="group", aria_label=question.name)
