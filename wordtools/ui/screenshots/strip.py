"""The markup under the header: what was read, the doubtful cells, and the picture.

`unfolded` is "picture" or "corners", if the player has asked for that.
"""

from collections.abc import Sequence

from markupsafe import Markup

from wordtools.messages import counted
from wordtools.screenshots.models.screenshot import Crop, Outcome, Question, Screenshot
from wordtools.ui.kit.markup import Content, button, progress_bar, tag


def waiting(place: int, count: int) -> Markup:
    if count == 1:
        return _strip(_line(progress_bar(None, "Reading the picture"), "Stop reading"))
    bar = progress_bar((place - 1) / count, f"Reading picture {place} of {count}")
    return _strip(_line(bar, "Stop reading"))


def failure(shots: Sequence[Screenshot], unfolded: str) -> Markup:
    first, is_alone = shots[0], len(shots) == 1
    message = tag("p", first.problem if is_alone else " ".join(_problems(shots)), role="alert")
    can_mark = is_alone and first.corners
    offer = _unfolder("Mark a real board’s corners", "corners", unfolded)
    return _strip(
        _line(message, "Close"),
        tag("div", offer, class_="screenshot-line") if can_mark else None,
        _corners(first) if can_mark and unfolded == "corners" else None,
        kind="failed",
    )


def outcome(
    read: Outcome, elsewhere: Sequence[Outcome], refused: Sequence[Screenshot], unfolded: str
) -> Markup:
    """`elsewhere` are the pictures chosen with these that went to other tools."""
    asked, is_photo = [_question(question) for question in read.questions], bool(read.shot.corners)
    notes = [f"Check {counted(len(asked), 'marked cell')}."] if asked else []
    notes += [*read.notes, *_problems(refused)]
    others = [f"{other.shot.name} is in its own tab. {other.headline}." for other in elsewhere]
    undo = button("Undo", "undo", kind="quiet", aria_label="Undo the screenshot")
    actions = (
        _unfolder("Corners", "corners", unfolded) if is_photo else None,
        _unfolder("Picture", "picture", unfolded),
        undo if read.can_undo else None,
    )
    return _strip(
        _line([tag("strong", read.headline, role="status"), actions], "Close"),
        tag("p", " ".join(notes + others)) if notes or others else None,
        tag("div", asked, class_="screenshot-doubts") if asked else None,
        _corners(read.shot) if is_photo and unfolded == "corners" else None,
        kind="unsure" if notes else "",
    )


def game(read: Outcome) -> Markup:
    return tag("div", _part(read.game, "Your screenshot"), class_="screenshot-game")


def _problems(shots: Sequence[Screenshot]) -> list[str]:
    names: dict[str, list[str]] = {}
    for shot in shots:
        names.setdefault(shot.problem, []).append(shot.name)
    return [f"{', '.join(files)}: {problem}" for problem, files in names.items()]


def _unfolder(label: str, part: str, unfolded: str) -> Markup:
    return button(label, "unfold", part, "quiet", aria_pressed=str(part == unfolded).lower())


def _corners(shot: Screenshot) -> Markup:
    """corners.js makes it work."""
    width, height = shot.size or (1, 1)
    handles = (
        tag("button", class_="corner", aria_label=f"Corner {number}", data_x=x, data_y=y)
        for number, (x, y) in enumerate(shot.corners, 1)
    )
    outline = tag("svg", tag("polygon"), viewBox="0 0 1 1", preserveAspectRatio="none")
    photo = tag("img", src=shot.address, alt="Your photo", draggable="false")
    return tag(
        "board-corners",
        tag("div", photo, outline, handles, class_="photo", style=f"--shape: {width / height:.4f}"),
        tag("p", "Drag each ring to a corner of the squares, or use the arrow keys."),
        tag("button", "Read the board", class_="button primary"),
    )


def _part(crop: Crop, description: str = "") -> Markup:
    placing = "left: {:.2%}; top: {:.2%}; width: {:.2%}; height: {:.2%}".format(*crop[1:])
    image = tag("img", src=crop.address, alt=description, style=placing)
    shape = f"--shape: {crop.shape:.3f}; aspect-ratio: var(--shape)"
    return tag("span", image, class_="screenshot-part", style=shape)


def _strip(*contents: Content, kind: str = "") -> Markup:
    return tag("div", contents, class_=f"screenshot-strip {kind}".strip())


def _line(content: Content, closing: str) -> Markup:
    close = button("×", "close", kind="quiet", aria_label=closing)
    return tag("div", content, close, class_="screenshot-line")


def _question(question: Question) -> Markup:
    buttons = (
        button(label, "mend", choice, aria_pressed=str(place == 0).lower())
        for place, (choice, label) in enumerate(question.answers.items())
    )
    contents = tag("span", question.name), _part(question.crop), buttons
    return tag("div", contents, class_="screenshot-doubt", role="group", aria_label=question.name)
