"""The word judge."""

from markupsafe import Markup

from wordtools.errors import Mistake
from wordtools.messages import shortened
from wordtools.scrabble.models.board import Judgement, ScrabbleBoard
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import Part, stack
from wordtools.ui.kit.markup import join, note, tag, word
from wordtools.ui.kit.meaning import MAX_MEANING


def word_judge(model: ScrabbleBoard) -> Part:
    field = TextField(label="Words to judge", placeholder="One or more words", max_length=140)
    answer = Html(live=True)

    def show(*_: object) -> None:
        try:
            judged = model.judge(field.value)
        except Mistake as mistake:
            answer.show(note(str(mistake), kind="error"))
        else:
            answer.show(tag("div", map(_judgement, judged), class_="column") if judged else "")

    field.on_change(show)
    model.param.watch(show, ["lexicon", "rules"])
    return stack(field, answer)


def _judgement(judged: Judgement) -> Markup:
    text = judged.word
    if judged.valid:
        abroad = ", but North American lists refuse it." if judged.international_only else None
        meaning = judged.meaning and tag("div", shortened(judged.meaning, MAX_MEANING))
        verdict = join(note(tag("strong", f"✓ {text} is valid"), abroad, kind="success"), meaning)
    else:
        verdict = note(tag("strong", f"✗ {text} is not valid"), " in this word list.", kind="error")
    return join(
        verdict,
        _hooks("Front hooks", judged.front_hooks),
        _hooks("Back hooks", judged.back_hooks),
    )


def _hooks(title: str, words: list[str]) -> Markup:
    listed = map(word, words) if words else tag("span", "none", class_="muted")
    return tag("div", tag("span", title, class_="caption"), listed, class_="row")
