"""The part of `ScrabbleBoard` that takes pictures of its games."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from typing import TypeGuard

from wordtools.errors import InputError, Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.embedded import INTERNATIONAL
from wordtools.scrabble.game import events, following
from wordtools.scrabble.game.board_game import BoardGame
from wordtools.scrabble.game.following import Sighting
from wordtools.scrabble.game.settings import RuleChoice
from wordtools.scrabble.models.board_editor import BoardEditor, blank_game
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.rule_sets import RULES, Rules
from wordtools.state.document import ListName

LIKE_CGP = re.compile(r"\W*(cgp )?([^\s/]+/){6,}[^\s/.]+(\s|$)")


class BoardFollower(BoardEditor):
    def follow(self, path_or_bytes_or_cgp: str | os.PathLike[str] | bytes) -> str:
        """Go on with this game from a later picture or position, adding the turns between.

        Returns what happened, in a line. Raises `InputError`, and changes nothing, if it is of
        another game. The same picture again, or an older one, changes nothing.
        """
        try:
            sighting = sighting_of(path_or_bytes_or_cgp, self._rules, self.lexicon)
            if not (self._entry.board.tiles or self._entry.rack):
                return self.see([sighting])
            found = following.sequel(self.document, sighting, self._list_of, is_expected=True)
        except Mistake as mistake:
            raise InputError(str(mistake)) from None
        if sighting.rules != self.rules and _is_position(path_or_bytes_or_cgp):
            raise InputError(f"That is another game: it is {RULES[sighting.rules].title}.")
        if found is None:
            raise InputError("That is another game: it does not go on from this board.")
        self._take(found.game)
        return _line(found.game, found.news)

    def see(self, sightings: Iterable[Sighting], kept: Iterable[BoardGame] = ()) -> str:
        """Internal: let each picture join the game that it continues, or start one. The game of
        the last is left open. Returns what happened."""
        games, opened = {game.id: game for game in kept}, self.document.id
        known, news = set(games), dict[str, str]()
        for sighting in sorted(sightings, key=lambda s: (len(s.board.tiles), None in s.scores)):
            others = (game for game in games.values() if game.id != self.document.id)
            found = following.best_sequel([self.document, *others], sighting, self._list_of)
            if found is None:
                empty = self._empty_game(sighting)
                found = following.started(empty, sighting, self._list_of(empty))
            games[self.document.id], key = self.document, found.game.id
            if key != self.document.id and key in games:
                self.open(games[key])
            self._take(found.game)
            games[key] = found.game
            if key not in news or found.news != following.NOTHING_NEW:
                news[key] = found.news
        is_other = len(news) > 1 or any(key != opened and key in known for key in news)
        return ". ".join(_line(games[key], text, is_other=is_other) for key, text in news.items())

    def _list_of(self, game: BoardGame) -> Lexicon:
        with suppress(Mistake):  # then it is only a little harder to tell the turns apart
            return self._list_named(game.settings.words) if game.settings.words else self.lexicon
        return self.lexicon

    def _empty_game(self, sighting: Sighting) -> BoardGame:
        """For a first picture: the open one if nothing is in it, as it may have been named."""
        choice, entry = (
            RuleChoice.called(sighting.rules, self.lexicon, sighting.layout),
            self.document.state,
        )
        lexicon, language = self._list_for(choice.rules), choice.rules.language
        if lexicon.is_embedded and lexicon.language != language and self._may_change_list:
            with suppress(Mistake):  # we have no list in that language
                lexicon = self._list_named(
                    ListName(INTERNATIONAL if language == "en" else language)
                )
        if entry.board.tiles or entry.sheet.turns or entry.pictures:
            return blank_game(choice, lexicon)
        game = self.document.apply(events.SetUp("")) if self.document.events else self.document
        return (
            game if choice == game.rule_choice else game.apply(events.ChoseRules(choice))
        ).on_list(lexicon)

    def _take(self, game: BoardGame) -> None:
        words = game.settings.words
        self._step(game, lexicon=self._list_named(words) if words else self.lexicon)


def _line(game: BoardGame, news: str, *, is_other: bool = False) -> str:
    """A game that has no name needs a word for one if it is not the only one that was open."""
    title = game.name or (game.summary.title if is_other else "")
    return f"{title}: {news}" if title else news[0].upper() + news[1:]


def _is_position(source: object) -> TypeGuard[str]:
    """Path's own test would raise for a text that is too long to be a name."""
    is_like = isinstance(source, str) and LIKE_CGP.match(source)
    return bool(is_like) and not os.path.exists(str(source))  # noqa: PTH110


def sighting_of(source: str | os.PathLike[str] | bytes, rules: Rules, lexicon: Lexicon) -> Sighting:
    """A position that names no rules has these. Raises `Mistake` or `InputError`."""
    if not _is_position(source):
        pictures = import_module("wordtools.screenshots.models.tools")  # the layer above this
        return pictures.sighting(source, lexicon)
    named = cgp.rules_of(source, rules)
    rules = named if named and named.name != rules.name else rules
    position = cgp.read(source, rules)
    has_scores = any(position.scores) or not position.board.tiles
    scores = position.scores if has_scores else (None, None)
    return Sighting(
        position.board, position.rack, rules.name, position.house_rules(rules).layout, scores
    )
