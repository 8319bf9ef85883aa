"""Results that all players of a word list share. They are freed with the list."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

from wordtools.lexicon import Lexicon

Function = TypeVar("Function", bound=Callable[..., Any])


def cached_per_list(most: int) -> Callable[[Function], Function]:
    """For a function of a lexicon and more. `lru_cache` would keep a visitor's large list alive."""

    def decorate(function: Function) -> Function:
        def results_for(_: Lexicon) -> dict[Hashable, Any]:
            return {}

        @wraps(function)
        def cached(lexicon: Lexicon, *arguments: Hashable) -> Any:
            results = lexicon.index(results_for)
            try:
                return results[arguments]
            except KeyError:
                if len(results) >= most:
                    results.clear()
                results[arguments] = result = function(lexicon, *arguments)
                return result

        return cast(Function, cached)

    return decorate
