"""What all models share: a lexicon, an error, and one path from inputs to outputs."""

from collections.abc import Callable, Generator, Iterator
from contextvars import ContextVar
from functools import partial
from importlib import import_module
from typing import Any, ClassVar, NamedTuple, Self

import param

from wordtools.background.task import Job, Task
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.messages import shortened
from wordtools.model.as_text import parsed
from wordtools.model.described import Described
from wordtools.model.word_list import WordList, as_lexicon
from wordtools.progress import unwatched

LONGEST_VALUE, LONGEST_REPR = 50, 160

Outputs = dict[str, Any]
Steps = Generator[Outputs | Job, Any, None]
"""Yields outputs to publish, and jobs. A job's result, or its `Mistake`, comes back by `yield`:

    yield {"candidates": candidates, "suggestions": nothing_yet}
    advice = yield Job(partial(advise, position))
    yield {"suggestions": table(advice)}

A program's model runs the jobs at once, and publishes everything together at the end. A page's
model publishes what it has before each job, and runs the job in the background.
"""

doing_jobs: ContextVar[Callable[[Job], Any]] = ContextVar(
    "doing_jobs", default=lambda job: job.work(progress=unwatched)
)
"""How a job is done when it is not in the background. The shell shows its progress."""


class Working(NamedTuple):
    share: float | None
    stage: str


class Tool(param.Parameterized, metaclass=Described):
    """A model whose outputs, its constant parameters, follow its inputs.

    A subclass lists `_inputs`, the main one first, and defines `_compute` and `_empty`.
    """

    lexicon = WordList(doc="The words to use, or their path; by default the embedded ones.")
    error = param.String(constant=True, doc="What is wrong with the input, or empty.")

    details = param.Parameter(constant=True, precedence=-1, doc="Internal: what views draw from.")
    working = param.Parameter(
        constant=True, precedence=-1, doc="Internal: how far a background job has got, or None."
    )

    _inputs: ClassVar[tuple[str, ...]] = ()
    _task: Task | None = None
    _steps: Steps | None = None

    def __init__(self, *main_input: Any, lexicon: Any = None, **params: Any) -> None:
        kind, main = type(self).__name__, self._inputs[:1]
        if len(main_input) > 1 or (main_input and main[0] in params):
            raise TypeError(f"{kind} takes only {main[0]} by position, and once")
        if unknown := sorted(params.keys() - set(self.param)):
            raise TypeError(f"{kind} has no parameter {unknown[0]!r}")
        lexicon = Lexicon.default() if lexicon is None else as_lexicon(lexicon)
        given = params | dict(zip(main, main_input, strict=False))
        super().__init__(lexicon=lexicon, **self._set_up(lexicon, given) | given)
        self.param.watch(self._refresh, ["lexicon", *self._inputs])
        self._refresh()

    def __repr__(self) -> str:
        defaults = type(self).param
        inputs = {name: getattr(self, name) for name in self._inputs}
        given = (
            f"{name}={shortened(repr(value), LONGEST_VALUE)}"
            for name, value in inputs.items()
            if value != defaults[name].default
        )
        return shortened(f"{type(self).__name__}({', '.join(given)})", LONGEST_REPR)

    __str__ = __repr__

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> Any:
        """Jupyter shows a model as its live view. A terminal gets the one line."""
        from IPython import get_ipython  # only IPython calls this

        if hasattr(get_ipython(), "kernel"):
            return import_module("wordtools").view(self)._repr_mimebundle_(include, exclude)
        return None

    @classmethod
    def in_background(cls, task: Task, **params: Any) -> Self:
        """Internal: a model whose jobs all run in `task`, those of its first answer included."""
        model = cls.__new__(cls)
        model._task = task
        model.__init__(**params)  # type: ignore[misc]
        return model

    @classmethod
    def from_arguments(cls, texts: list[str], **params: Any) -> Self:
        """Internal: the model for a command line, whose plain arguments are the main input."""
        main = cls.param[cls._inputs[0]]
        text = ("," if isinstance(main, param.List) else " ").join(texts)
        try:
            given = {main.name: parsed(text, main)} if texts else {}
        except ValueError as error:
            raise Mistake(
                f"“{shortened(text, LONGEST_VALUE)}” is no {main.name}: {error}."
            ) from None
        return cls(**given, **params)

    def remarks(self) -> Iterator[str]:
        """Internal: what a command prints beside its table. Raises `Mistake`."""
        for name in filter(self.param.__contains__, ("warning", "warnings", "verdict")):
            texts = getattr(self, name)
            yield from [texts] if isinstance(texts, str) else texts

    def use_task(self, task: Task) -> None:
        """Internal: run jobs in `task` whenever that is `wanted`, unless there is one already."""
        self._task = self._task or task

    def stop_working(self) -> None:
        """Internal: abandon the job in the background. The outputs stay as they are."""
        self._abandon()
        self._publish(working=None)

    def _set_up(self, lexicon: Lexicon, given: dict[str, Any]) -> dict[str, Any]:
        """Make a new model's own state, and return the defaults that depend on its arguments."""
        return {}

    def _compute(self) -> Outputs | Steps:
        """The outputs for the present inputs. Raises `Mistake` for text that makes no sense."""
        raise NotImplementedError

    def _empty(self) -> Outputs:
        """The outputs after a mistake."""
        raise NotImplementedError

    @property
    def _answers_later(self) -> bool:
        return self._task is not None and self._task.wanted()

    def _refresh(self, *_: param.parameterized.Event) -> None:
        self._run(self._answer())

    def _answer(self) -> Steps:
        yield {"error": ""}
        answer = self._compute()
        yield from [answer] if isinstance(answer, dict) else answer

    def _run(self, steps: Steps) -> None:
        """Take these steps in place of any that are under way."""
        self._abandon()
        self._steps = steps = self._or_error(steps)
        self._advance(steps, steps.send, None)

    def _or_error(self, steps: Steps) -> Steps:
        try:
            yield from steps
        except Mistake as mistake:
            yield {"error": str(mistake), **self._empty()}

    def _abandon(self) -> None:
        self._steps = None
        if self._task:
            self._task.cancel()

    def _advance(self, steps: Steps, resume: Callable[[Any], Any], value: Any) -> None:
        """Go on until the steps end, or until they come to a job for the background."""
        outputs: Outputs = {"working": None} if self.working else {}
        while True:
            try:
                step = resume(value)
            except StopIteration:
                if steps is self._steps:
                    self._steps = None
                else:  # they changed an input, and the steps for that may still be working
                    outputs.pop("working", None)
                return self._publish(**outputs)
            resume, value = steps.send, None
            if isinstance(step, dict):
                outputs |= step
            elif self._answers_later:
                self._publish(**outputs | {"working": Working(None, step.stage)})
                return self._start(steps, step)
            else:
                try:
                    value = doing_jobs.get()(step)
                except Mistake as mistake:
                    resume, value = steps.throw, mistake

    def _start(self, steps: Steps, job: Job) -> None:
        def report(share: float | None, stage: str, draft: Any = None) -> None:
            outputs = job.draft(draft) if job.draft and draft is not None else {}
            self._publish(working=Working(share, stage), **outputs)

        if self._task and steps is self._steps:  # else a watcher has changed an input meanwhile
            done, failed = (partial(self._advance, steps, way) for way in (steps.send, steps.throw))
            self._task.start(job, done, failed=failed, progress=report)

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
