"""A class's game on paper, with its answer key on a page of its own."""

from markupsafe import Markup

from wordtools.anagram.models.classroom import Exercise
from wordtools.lexicon.spelling import upper
from wordtools.ui.kit.markup import join, tag

ONE = "Unscramble the letters. The hint says what the word means."
ALL = "Make words from the letters. The hint is for a word that uses them all."


def worksheet(number: int | None, exercises: list[Exercise]) -> Markup:
    blanks = tag("p", tag("span", "Name"), tag("span", "Date"), class_="blanks")
    task = tag("p", ALL if exercises[0].wants_all else ONE)
    sheet = tag("h1", "Word scramble"), blanks, task, tag("ol", map(_question, exercises))
    key = tag("h1", "Answer key"), tag("ol", map(_answer, exercises), class_="key")
    game = tag("small", f"wordtools anagram · game {number}")
    return join(tag("section", game, sheet), tag("section", game, key))


def _question(exercise: Exercise) -> Markup:
    wanted = exercise.answers if exercise.wants_all else exercise.answers[:1]
    boxes = (_squares(" " * len(word), "boxes") for word in wanted)
    hint = tag("p", exercise.hint, class_="hint")
    return tag("li", tag("div", _squares(upper(exercise.tiles), "letters"), boxes), hint)


def _answer(exercise: Exercise) -> Markup:
    answers = (", " if exercise.wants_all else " or ").join(map(upper, exercise.answers))
    return tag("li", upper(exercise.tiles), " → ", tag("b", answers))


def _squares(letters: str, kind: str) -> Markup:
    return tag("span", (tag("i", letter) for letter in letters), class_=kind)
