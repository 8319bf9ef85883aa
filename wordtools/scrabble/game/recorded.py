"""A game record under review, as the browser keeps it."""

import hashlib
from functools import cached_property
from typing import TYPE_CHECKING, Self

from wordtools.scrabble.game.events import ChoseRules
from wordtools.scrabble.game.settings import RuleChoice, Settings, TileGame
from wordtools.scrabble.records import gcg
from wordtools.scrabble.records.replay import Replay, replay
from wordtools.state.document import ListName, Summary


class RecordSettings(Settings, frozen=True, kw_only=True):
    gcg: str = ""
    """As it was given, with its notes."""


class RecordedGame(TileGame, frozen=True, kw_only=True):
    KIND = "record"
    MOST_UNNAMED = 300

    settings: RecordSettings
    events: tuple[ChoseRules, ...] = ()

    if TYPE_CHECKING:

        @cached_property
        def state(self) -> Replay | None: ...

    @classmethod
    def of(cls, text: str, rules: RuleChoice, words: ListName | None, name: str = "") -> Self:
        """A record has the same id each time that it is loaded, so that it is kept once."""
        digest = hashlib.sha256(f"{rules.name} {text}".encode(errors="replace")).hexdigest()
        settings = RecordSettings(rules=rules, words=words, gcg=text)
        return cls(id=digest[:10], name=name, settings=settings)

    @cached_property
    def record(self) -> gcg.Record:
        return gcg.read(self.settings.gcg) if self.settings.gcg else gcg.Record()

    def start(self) -> Replay | None:
        return self._replayed(self.settings.rules)

    def after(self, state: Replay | None, event: ChoseRules) -> Replay | None:
        return self._replayed(event.rules)

    def _replayed(self, choice: RuleChoice) -> Replay | None:
        return replay(self.record, choice.rules) if self.settings.gcg else None

    @property
    def is_blank(self) -> bool:
        return not self.settings.gcg

    @property
    def summary(self) -> Summary:
        scores = self.state.final_scores if self.state else {}
        totals = ", ".join(f"{name} {score}" for name, score in scores.items())
        title = self.record.title[:60] or " and ".join(scores)
        return Summary(title, f"{self.rule_choice.rules.title} · {totals}")
