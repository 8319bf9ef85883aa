"""What the rack finder and the board share: a rule set that follows the word list."""

from typing import Any

import param

from wordtools.lexicon import Lexicon
from wordtools.model.tool import Tool
from wordtools.scrabble.rules.languages import usual_rules


class TiledTool(Tool):
    """`rules` starts as the list's usual set. It follows the list unless another was chosen."""

    rules: Any

    def _set_up(self, lexicon: Lexicon, given: dict[str, Any]) -> dict[str, Any]:
        self._usual = usual_rules(lexicon)
        return {"rules": self._usual}

    def _refresh(self, *events: param.parameterized.Event) -> None:
        changed = {event.name for event in events}
        if "lexicon" in changed:
            before, self._usual = self._usual, usual_rules(self.lexicon)
            if "rules" not in changed and self.rules == before != self._usual:
                self.rules = self._usual  # which refreshes
                return
        super()._refresh()
