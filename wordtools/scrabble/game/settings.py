"""What the board, the match and a record share as documents: their rules and their word list."""

from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, Self

from msgspec import Meta, Struct, structs

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.rules.codes import MAX_LETTERS
from wordtools.scrabble.rules.languages import board_rules, rules_for
from wordtools.scrabble.rules.layouts import Layout
from wordtools.scrabble.rules.rule_sets import RULES, Rules
from wordtools.state.document import Game, ListName

ByTile = Annotated[
    dict[Annotated[str, Meta(min_length=1, max_length=1)], Annotated[int, Meta(ge=0, le=100)]],
    Meta(max_length=MAX_LETTERS + 1),
]
"""Bounded, as a link can hold anything."""


class OwnTiles(Struct, frozen=True):
    """Tiles that were made from a word list, in the fields of `Rules`."""

    language: str
    counts: ByTile
    values: ByTile
    kept: frozenset[str]
    left_out: str


class RuleChoice(Struct, frozen=True, omit_defaults=True, dict=True):
    """A rule set, with all that it takes to score a game when its word list is not at hand."""

    name: str
    tiles: OwnTiles | None = None
    layout: Layout | None = None
    """The premium squares as rows of text, if they are not the rule set's own."""

    @classmethod
    def called(cls, name: str, lexicon: Lexicon, layout: Any = None) -> Self:
        """Raises `Mistake` for a `layout` that is none."""
        layout = RULES[name].with_layout(layout).layout
        if RULES[name].is_official:
            return cls(name, None, layout)
        own = board_rules(name, lexicon)
        tiles = OwnTiles(own.language, dict(own.counts), dict(own.values), own.kept, own.left_out)
        return cls(name, tiles, layout)

    @cached_property
    def rules(self) -> Rules:
        """Raises `Mistake`."""
        if not (rules := RULES.get(self.name)):
            raise Mistake(f"There is no rule set called “{self.name[:20]}”.")
        if self.tiles and self.tiles.counts.keys() == self.tiles.values.keys():
            rules = replace(rules, **structs.asdict(self.tiles))
        elif not rules.is_official:
            raise Mistake("Choose the word list from which its tiles were made, and open it.")
        return rules.with_layout(self.layout)


def with_list(rules: Rules, lexicon: Lexicon) -> Rules:
    """A game's rules, with the word list's say in how letters are typed and exports are named."""
    listed = rules_for(rules.name, lexicon)
    return replace(rules, kept=listed.kept, implied=listed.implied)


def with_leaves(rules: Rules, lexicon: Lexicon) -> Rules:
    """A game's rules, able to value a leave. This may read the whole list, so it is for jobs."""
    return replace(rules, sample=board_rules(rules.name, lexicon).sample)


class Settings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    rules: RuleChoice
    """At the start."""
    words: ListName | None = None
    """None until the game is first opened, if nobody recorded its list."""


class TileGame(Game, frozen=True, kw_only=True):
    """The word list, like a match's level, bears only on turns to come. So it can be changed in
    place, and two copies that differ in nothing else are one game."""

    settings: Settings

    @property
    def rule_choice(self) -> RuleChoice:
        """The one in force."""
        chosen = (event.rules for event in reversed(self.events) if hasattr(event, "rules"))
        return next(chosen, self.settings.rules)

    def with_settings(self, **changes: Any) -> Self:
        settings = structs.replace(self.settings, **changes)
        return self if settings == self.settings else structs.replace(self, settings=settings)

    def on_list(self, lexicon: Lexicon) -> Self:
        """Tiles that come from a list, but were not recorded, are taken from this one."""
        rules = self.settings.rules
        if self.settings.words is None and rules.name in RULES and not rules.tiles:
            rules = RuleChoice.called(rules.name, lexicon, rules.layout)
        return self.with_settings(words=ListName.of(lexicon), rules=rules)

    def merged(self, theirs: Self, base: Self | None) -> tuple[Self, ...]:
        is_ours = not theirs.settings.words or (base and self.settings != base.settings)
        settings = self.settings if is_ours else theirs.settings
        ours, theirs = (structs.replace(game, settings=settings) for game in (self, theirs))
        return Game.merged(ours, theirs, base and structs.replace(base, settings=settings))
