"""The Wordle tab, with its state in the address."""

from wordtools.errors import Mistake
from wordtools.ui.kit.address import Address
from wordtools.ui.kit.layout import Part, Switcher
from wordtools.ui.kit.page import Page
from wordtools.ui.wordle.assistant import WordleAssistantView
from wordtools.ui.wordle.frequency import WordleFrequencyView
from wordtools.ui.wordle.review import ReviewView
from wordtools.wordle.models.assistant import WordleAssistant
from wordtools.wordle.models.frequency import WordleFrequency
from wordtools.wordle.models.review import WordleReview
from wordtools.wordle.rules.colours import MAX_GUESSES
from wordtools.wordle.rules.typed import read_history


def tab(page: Page) -> Part:
    model, review = page.model(WordleAssistant), page.model(WordleReview)
    page.address.bind(
        model,
        length="wordle_length",
        hard_mode="hard",
        pattern="places",
        has="has",
        lacks="lacks",
        untried_only="untried",
    )
    review.param.update(hard_mode=model.hard_mode)
    model.param.watch(lambda event: setattr(review, "answers", event.new), "answers")
    model.param.watch(lambda event: setattr(review, "hard_mode", event.new), "hard_mode")
    review.param.watch(lambda event: setattr(model, "hard_mode", event.new), "hard_mode")
    page.address.bind(review, guesses="guesses", answer="answer")
    _bind_grid(page.address, model)

    def review_grid() -> None:
        if position := model.details.position:
            guesses = " ".join(row.guess for row in position.history)
            # After a loss this is the likeliest answer, which the player can correct.
            review.param.update(guesses=guesses, answer=position.likeliest(1).words[0])
            switcher.choice.value = "review"

    switcher = Switcher(
        "Wordle tools",
        {
            "assistant": ("Assistant", lambda: WordleAssistantView(model, page, review_grid)),
            "review": ("Review", lambda: ReviewView(review, page)),
            "frequency": ("Frequency", lambda: _frequency(page)),
        },
    )
    page.address.bind(switcher.choice, value="wordle")
    return switcher


def _frequency(page: Page) -> Part:
    model = page.model(WordleFrequency)
    page.address.bind(model, length="ranking_length", unique_letters="unique")
    return WordleFrequencyView(model, page)


def _bind_grid(address: Address, model: WordleAssistant) -> None:
    """The grid is written as `crane.BYBBG,moist.BGBBB`."""
    rows = [tuple(row.partition(".")[::2]) for row in address.get("grid").split(",") if row]
    try:
        # Row by row, since a grid in mid-edit may go on after a winning row.
        for row in rows:
            read_history([row], model.length, model.lexicon.language)
    except Mistake:
        address.reject(
            "grid", f"each row must be {model.length} letters, a dot and B, Y or G for each"
        )
    else:
        if len(rows) > MAX_GUESSES:
            address.reject("grid", f"a game has at most {MAX_GUESSES} rows")
        elif rows:
            model.history = rows

    def write(_: object) -> None:
        rows = (row for row in model.history[:MAX_GUESSES] if isinstance(row, tuple))
        address.set("grid", ",".join(".".join(map(str, row)) for row in rows))

    model.param.watch(write, "history")
