"""Small controls that the three solvers share."""

from collections.abc import Callable

import param
from markupsafe import Markup

from wordtools.messages import counted
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.markup import Content, button, tag


def toggle(label: str, action: str, on: bool) -> Markup:
    return button(label, action, kind="chip solver-toggle", aria_pressed=str(on).lower())


def flip(view: param.Parameterized, name: str) -> Callable[[str], None]:
    """The handler of a `toggle`."""
    return lambda _: setattr(view, name, not getattr(view, name))


def examples(*chips: Markup) -> Markup:
    return tag("div", tag("span", "Try", class_="muted"), chips, class_="row")


def heading(summary: Content, *buttons: Content) -> Markup:
    """What was found, and what can be done with it."""
    title = tag("h2", summary, aria_live="polite")
    return tag("div", title, tag("div", buttons, class_="row"), class_="row spread")


def offensive_notice(count: int, noun: str, shown: bool) -> Markup | None:
    if not count:
        return None
    state, verb = ("shown", "Hide") if shown else ("hidden", "Show")
    text = f"{counted(count, f'offensive {noun}')} {state}. "
    return tag("p", text, button(verb, "offensive", kind="link"), class_="muted")


def word_list_field(
    label: str, parameter: param.Parameter, apply: Callable[[list[str]], object]
) -> TextField:
    """A field for a list of words. What is being typed is not tidied under the typist's hands."""
    model, name = parameter.owner, parameter.name
    field = TextField(label=label, placeholder="Words, with spaces between")
    following = False  # the model's words may hold spaces, and must not come back split

    def typed() -> list[str]:
        return field.value.replace(",", " ").split()

    def to_model(_: object) -> None:
        if not following and typed() != getattr(model, name):
            apply(typed())

    def to_field(*_: object) -> None:
        nonlocal following
        if typed() != getattr(model, name):
            following = True
            field.value = " ".join(getattr(model, name))
            following = False

    field.param.watch(to_model, "value")
    model.param.watch(to_field, name)
    to_field()
    return field
