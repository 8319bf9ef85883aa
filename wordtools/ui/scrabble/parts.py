"""Bits of markup that the Scrabble views share."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.model.keeper import Keeper
from wordtools.scrabble.models.shown import Face, Play, SheetLine
from wordtools.ui.kit.markup import Content, join, tag, tile
from wordtools.ui.kit.page import Page

SHEET_HEADINGS = {"#": True, "Player": False, "Play": False, "Score": True, "Total": True}


def forget_keys(page: Page, keeper: Keeper, *keys: str) -> None:
    """These keys only say how a game starts. Once the address has the game's id, they go."""

    def forget(*_: object) -> None:
        for key in keys if keeper.game_id else ():
            page.address.set(key, "")

    keeper.param.watch(forget, "game_id")
    forget()


def scored_tiles(faces: Sequence[Face], size: str = "") -> Markup:
    """A played blank looks like one, and shows its 0."""
    row = (
        tile(text, points, "blank" * is_blank + " digraph" * (len(text) > 1))
        for text, points, is_blank in faces
    )
    style, label = f"--count: {len(faces)}", "".join(face.text for face in faces)
    return tag("span", row, class_=f"tiles {size}", style=style, role="img", aria_label=label)


def spelled(word: str) -> Markup:
    is_plain = word.startswith("(")
    return join(
        word
        if is_plain
        else (tag("span", t, class_="scrabble-blank") if t.islower() else t for t in word)
    )


def play_name(play: Play) -> Markup:
    if play.word:
        return join(tag("span", play.where, class_="where"), " ", spelled(play.word))
    return join(
        [tag("span", "Exchange", class_="where"), f" {play.swapped}"] if play.swapped else "Pass"
    )


def play_title(play: Play) -> Content:
    if play.word:
        return join(spelled(play.word), f" for {play.score}")
    return f"Exchange {play.swapped}" if play.swapped else "Pass"


def meaning_button(word: str) -> Markup:
    label = f"Meaning of {word.upper()}"
    return tag("button", "i", class_="define", data_word=word.lower(), aria_label=label)


def strike_button(word: str) -> Markup:
    label = f"My game refused {upper(word)}"
    return tag(
        "button", "×", class_="scrabble-strike", data_strike=word, aria_label=label, title=label
    )


def percent(chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def margin(points: int) -> str:
    return f"{'wins' if points > 0 else 'loses'} by {abs(points)}" if points else "a draw"


def bingo_badge(text: str = "bingo") -> Markup:
    return tag("span", text, class_="scrabble-bingo")


def scoreboard(scores: Iterable[tuple[str, int | None]], to_move: str | None = None) -> Markup:
    players = (
        tag(
            "span",
            f"{name} ",
            tag("b", "?" if score is None else score),
            class_="player" + " to-move" * (name == to_move),
        )
        for name, score in scores
    )
    return tag("div", players, class_="scrabble-scores")


def listing(headings: dict[str, bool], rows: Iterable[Markup], kind: str = "") -> Markup:
    """A table of ready-made rows. `headings` says which columns hold numbers."""
    cells = (
        tag("th" if name.strip() else "td", name, class_="number" if numeric else None)
        for name, numeric in headings.items()
    )
    return tag(
        "table",
        tag("thead", tag("tr", cells)),
        tag("tbody", rows),
        class_=f"scrabble-list {kind}".strip(),
    )


def number_cell(value: object) -> Markup:
    return tag("td", str(value).replace("-", "−"), class_="number")


def score_table(
    lines: Sequence[SheetLine], names: Sequence[str], unknown: Sequence[int] = ()
) -> Markup:
    """The totals of the `unknown` seats are left out."""
    rows = (
        tag(
            "tr",
            tag("td", turn, class_="number leave"),
            tag("td", names[seat], class_="player"),
            tag("td", what if isinstance(what, str) else play_name(what)),
            map(number_cell, (score, "?" if seat in unknown else total)),
        )
        for turn, seat, what, score, total in lines
    )
    return listing(SHEET_HEADINGS, rows) if lines else join()
