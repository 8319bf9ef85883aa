"""What the Scrabble models share: a rule set that goes with the word list, and a kept game."""

from typing import Any, ClassVar

import param

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.model.game_tool import GameTool
from wordtools.model.tool import Tool
from wordtools.scrabble.game.settings import TileGame, with_list
from wordtools.scrabble.rules.languages import usual_rules
from wordtools.scrabble.rules.rule_sets import FROM_LIST, GAMES, RULES, SCRABBLE, Rules
from wordtools.state.document import ListName


def rule_menu(lexicon: Lexicon, chosen: str, *, dealt: bool = False) -> dict[str, str]:
    """Titles by name: each game in the list's language, and the set that is `chosen`."""
    names = [usual_rules(lexicon, game) for game in GAMES if game != FROM_LIST.name]
    names += [chosen] if lexicon.is_embedded else [FROM_LIST.name, chosen]
    titles = {
        n: RULES[n].title for n in names if n == chosen or not (dealt and RULES[n].counts_unknown)
    }
    return {name: title[0].upper() + title[1:] for name, title in titles.items()}


def rules_after(name: str, old: Lexicon, new: Lexicon) -> str:
    """The rule set after a change of list: the same game's, unless this set was chosen apart."""
    game = RULES[name].game if RULES[name].is_official else SCRABBLE.name
    return usual_rules(new, game) if name == usual_rules(old, game) else name


class TileGameTool(GameTool):
    """Some inputs describe the game. Setting one changes the document, and they follow that."""

    _game_inputs: ClassVar[tuple[str, ...]]
    _agreed: dict[str, Any]
    """Their values when they last agreed with the document."""

    def __init__(self, *main_input: Any, **params: Any) -> None:
        self._has_own_list = params.get("lexicon") is not None
        super().__init__(*main_input, **params)

    def open(self, document: TileGame) -> None:
        if words := document.settings.words:
            lexicon = self._list_named(words)
        else:
            lexicon = self._list_for(RULES.get(document.rule_choice.name, SCRABBLE))
        document = document.on_list(lexicon)
        document.state  # noqa: B018 - a damaged game must raise before anything changes
        self._go(document, lexicon=lexicon)

    def suits(self, game: TileGame) -> bool:
        """Internal: whether to resume this game unasked. A foreign list suits only its own."""
        name = game.rule_choice.name
        usual = {usual_rules(self.lexicon, each) for each in GAMES if each != FROM_LIST.name}
        return name in usual or (SCRABBLE.name in usual and name != FROM_LIST.name)

    @property
    def _may_change_list(self) -> bool:
        """A program that chose a list keeps it."""
        return bool(self.lists) or not self._has_own_list

    @property
    def _rules(self) -> Rules:
        return with_list(self.document.rule_choice.rules, self.lexicon)

    def _inputs_for(self, document: Any) -> dict[str, Any]:
        """The values of `_game_inputs` but `lexicon` that describe a game."""
        raise NotImplementedError

    def _take_inputs(self, changed: set[str]) -> None:
        """`_go` to the game that the inputs describe, or raise `Mistake`."""
        raise NotImplementedError

    def _list_for(self, rules: Rules, region: str = "") -> Lexicon:
        """The list for a new game. `region` is the one that its file names."""
        if region and self.lexicon.region and self._may_change_list:
            return self._list_named(ListName(region))
        return self._list_for_new_game(rules.region or None)

    def _for_new_game(self) -> tuple[str, Lexicon]:
        """The same game as this one, in the language of the player's own list."""
        name = self.document.rule_choice.name
        lexicon = self._list_for(RULES[name])
        return rules_after(name, self.lexicon, lexicon), lexicon

    def _list_after(self, rules: Rules) -> Lexicon:
        """The list once the game's rules are these. One that came with the old rules goes too."""
        is_usual = self.lexicon.identity == self._list_for(self._rules).identity
        return self._list_for(rules) if is_usual else self.lexicon

    def _go(self, document: TileGame, **inputs: Any) -> None:
        inputs = {"lexicon": self.lexicon} | self._inputs_for(document) | inputs
        self._agreed = {name: inputs[name] for name in self._game_inputs}
        changes = {name: value for name, value in inputs.items() if getattr(self, name) != value}
        self._publish(**changes, document=document.on_list(inputs["lexicon"]))
        if not changes.keys() & {"lexicon", *self._inputs}:  # else that has refreshed
            Tool._refresh(self)

    def _refresh(self, *_: param.parameterized.Event) -> None:
        changed = {name for name, value in self._agreed.items() if getattr(self, name) != value}
        if not changed:
            return super()._refresh()
        try:
            if changed == {"lexicon"} and self.lexicon.identity == self._agreed["lexicon"].identity:
                return self._go(self.document, **self._agreed | {"lexicon": self.lexicon})
            return self._take_inputs(changed)
        except Mistake as mistake:
            self._abandon()
            return self._publish(error=str(mistake), working=None, **self._empty())
