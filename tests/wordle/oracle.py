"""Wordle done slowly and plainly, to check the engines against."""

import math
from collections import Counter, defaultdict
from functools import cache

from hypothesis import strategies as st


def colour(guess, answer):
    shown = ["G" if g == a else "B" for g, a in zip(guess, answer, strict=True)]
    for letter in set(guess):
        places = [i for i, g in enumerate(guess) if g == letter and shown[i] == "B"]
        spare = sum(a == letter and shown[i] != "G" for i, a in enumerate(answer))
        for place in places[:spare]:
            shown[place] = "Y"
    return "".join(shown)


def legal(guess, history):
    for word, colours in history:
        lit = Counter(w for w, c in zip(word, colours, strict=True) if c != "B")
        moved = any(c == "G" and g != w for g, w, c in zip(guess, word, colours, strict=True))
        if moved or lit - Counter(guess):
            return False
    return True


def least_total(candidates, guesses, left, hard, first=None):
    """The fewest guesses summed over the candidates, by trying everything; inf if some are lost."""

    @cache
    def best(words, allowed, left):
        if left == 0:
            return math.inf
        return 1 if len(words) == 1 else min(after(g, words, allowed, left) for g in allowed)

    def after(guess, words, allowed, left):
        parts = defaultdict(list)
        for word in words:
            if word != guess:
                parts[colour(guess, word)].append(word)
        return len(words) + sum(
            best(
                tuple(part),
                tuple(g for g in allowed if not hard or legal(g, [(guess, shown)])),
                left - 1,
            )
            for shown, part in parts.items()
        )

    start = tuple(candidates), tuple(guesses), left
    return best(*start) if first is None else after(first, *start)


def words_of(length, letters="abcde"):
    return st.text(letters, min_size=length, max_size=length)
