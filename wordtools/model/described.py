"""What `help()` and `inspect.signature` say of a model: all that is public, and nothing else."""

import inspect
import textwrap
from typing import Any, Literal

import param
from param.parameterized import ParameterizedMetaclass

TYPES = {
    param.Boolean: bool,
    param.Integer: int,
    param.Number: float,
    param.String: str,
    param.List: list,
}
WIDTH = 88


class Described(ParameterizedMetaclass):
    """A name is internal if its documentation says so in its first word, or if it has none."""

    _inputs: tuple[str, ...]

    def __init__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> None:
        super().__init__(name, bases, body)
        inputs, outputs = public_parameters(cls), public_parameters(cls, outputs=True)
        sections = [_section("Parameters", inputs), _section("Outputs", outputs)]
        cls.__doc__ = "\n\n".join([inspect.cleandoc(cls.__doc__ or ""), *sections])

    @property
    def __signature__(cls) -> inspect.Signature | None:
        if not cls._inputs:
            return None
        by_position = {cls._inputs[0], *inspect.getfullargspec(cls.__init__).args}  # type: ignore[misc]
        inputs = public_parameters(cls).values()
        return inspect.Signature([_argument(each, each.name in by_position) for each in inputs])

    def __dir__(cls) -> list[str]:
        return [name for name in super().__dir__() if name[0] != "_" and _is_public(cls, name)]


def public_parameters(model: Any, *, outputs: bool = False) -> dict[str, param.Parameter]:
    """A model class's inputs, the main one first, or else its outputs."""
    declared = model.param.objects(instance=False)
    names = dict.fromkeys([*model._inputs, *reversed(declared)] if not outputs else declared)
    public = (declared[name] for name in names if _is_public(model, name))
    return {each.name: each for each in public if each.constant == outputs}


def _is_public(model: Any, name: str) -> bool:
    if name in model.param:
        doc = name != "name" and model.param[name].doc
    else:
        member = getattr(model, name)
        doc = (inspect.isroutine(member) or isinstance(member, property)) and inspect.getdoc(member)
    return name == "param" or bool(doc and not doc.startswith("Internal"))


def _argument(parameter: param.Parameter, by_position: bool) -> inspect.Parameter:
    hint: Any = next((hint for kind, hint in TYPES.items() if isinstance(parameter, kind)), None)
    if isinstance(parameter, param.Selector) and not isinstance(parameter, param.ListSelector):
        hint = Literal[tuple(parameter.objects)]
    elif isinstance(parameter, param.CalendarDate) or hint is None:
        hint = inspect.Parameter.empty
    elif parameter.allow_None:
        hint |= None
    kind = (
        inspect.Parameter.POSITIONAL_OR_KEYWORD if by_position else inspect.Parameter.KEYWORD_ONLY
    )
    return inspect.Parameter(parameter.name, kind, default=parameter.default, annotation=hint)


def _section(title: str, parameters: dict[str, param.Parameter]) -> str:
    fill = textwrap.TextWrapper(WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 4).fill
    entries = (f"{name}\n{fill(parameter.doc)}" for name, parameter in parameters.items())
    return "\n".join([title, "-" * len(title), *entries])
