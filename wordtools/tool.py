"""What all models share: a lexicon, an error, and one path from inputs to outputs."""

from typing import Any, ClassVar

import param

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon

Outputs = dict[str, Any]


class Tool(param.Parameterized):
    """A model whose outputs, its constant parameters, follow its inputs.

    A subclass lists `_inputs` and defines `_compute` and `_empty`.
    """

    lexicon = param.ClassSelector(
        class_=Lexicon, instantiate=False, doc="The words to use; by default the embedded ones."
    )
    error = param.String(constant=True, doc="What is wrong with the input, or empty.")

    _inputs: ClassVar[tuple[str, ...]] = ()

    def __init__(self, *, lexicon: Lexicon | None = None, **params: Any) -> None:
        if unknown := sorted(params.keys() - set(self.param)):
            raise TypeError(f"{type(self).__name__} has no parameter {unknown[0]!r}")
        super().__init__(lexicon=Lexicon.default() if lexicon is None else lexicon, **params)
        self.param.watch(self._refresh, ["lexicon", *self._inputs])
        self._refresh()

    def _compute(self) -> Outputs:
        """The outputs for the present inputs. Raises `Mistake` for text that makes no sense."""
        raise NotImplementedError

    def _empty(self) -> Outputs:
        """The outputs after a mistake."""
        raise NotImplementedError

    def _refresh(self, *_: param.parameterized.Event) -> None:
        try:
            outputs = {"error": "", **self._compute()}
        except Mistake as mistake:
            outputs = {"error": str(mistake), **self._empty()}
        self._publish(**outputs)

    def _publish(self, **outputs: Any) -> None:
        """Set outputs together, so that a watcher runs once and sees them all."""
        with param.parameterized.batch_call_watchers(self):
            for name, value in outputs.items():
                # Unlike `edit_constant`, this touches only the parameters that change.
                parameter = self.param[name]
                constant, parameter.constant = parameter.constant, False
                try:
                    setattr(self, name, value)
                finally:
                    parameter.constant = constant
