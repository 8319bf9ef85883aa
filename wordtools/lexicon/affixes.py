"""Every form of the words in a hunspell dictionary, which lists only stems and rules.

spylls parses the two files. Compounds are not formed, since there is no end to them.
"""

import codecs
import io
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from spylls.hunspell.readers import read_aff, read_dic
from spylls.hunspell.readers.file_reader import BaseReader

from wordtools.decoding import decode
from wordtools.errors import InputError, Mistake
from wordtools.lexicon.spelling import is_letter

Affix = Any
"""spylls' `Prefix` or `Suffix`: its `flag`, what to `strip` and `add`, and the `flags` it gives."""
Entry = Any
"""spylls' `Word`: a line's `stem`, `flags` and `data`."""


class Hunspell:
    """A `.aff` and its `.dic`. `name` is for the `InputError` raised if they are damaged.

    With the rule `SFX S 0 s .`, the entry `cat/S` has the forms `cat` and `cats`. Affixes with
    anything but letters, such as French `l'`, make no words for a game and are passed over.
    """

    def __init__(self, aff: bytes, dic: bytes, name: str) -> None:
        reader, ending = _Lines(aff), "aff"
        try:
            self._aff, context = read_aff(reader)
            reader, ending = _Lines(dic, context.encoding), "dic"
            self.entries: list[Entry] = read_dic(reader, aff=self._aff, context=context).words
        except (ValueError, TypeError, LookupError, re.error) as error:
            place = f"{name}.{ending}, line {reader.line_no}"
            raise InputError(f"{place}: this is not as hunspell writes it ({error}).") from error
        self._prefixes, self._suffixes = _grouped(self._aff.PFX), _grouped(self._aff.SFX)
        self._unwanted = {self._aff.FORBIDDENWORD, self._aff.ONLYINCOMPOUND}
        self._has_conditions = any([*self._unwanted, self._aff.NEEDAFFIX, self._aff.CIRCUMFIX])
        self._forbidden = {e.stem for e in self.entries if self._aff.FORBIDDENWORD in e.flags}

    def forms(self, entry: Entry) -> Iterator[tuple[str, tuple[Affix, ...]]]:
        """An entry's forms as they are written, perhaps with repeats, each with its affixes."""
        if self._unwanted & entry.flags:
            return
        stem = entry.stem.encode(errors="replace").decode()  # shows a wrong byte as `?`
        for text, affixes in self._affixed(stem, entry.flags):
            if not self._has_conditions or self._is_complete(entry, text, affixes):
                yield text, affixes

    def _affixed(self, stem: str, flags: set[str]) -> Iterator[tuple[str, tuple[Affix, ...]]]:
        """Up to two suffixes and one prefix. An affix's own flags allow further ones."""
        own_prefixes = self._prefixes.keys() & flags
        passed_on = {
            flag
            for name in own_prefixes
            for rules in self._prefixes[name]
            for rule in rules
            for flag in rule.flags
        }
        for text, suffixes in self._suffixed(stem, flags | passed_on):
            needs_prefix = bool(suffixes) and suffixes[0].flag not in flags
            if not needs_prefix:
                yield text, suffixes
            allowed = own_prefixes
            for suffix in suffixes:
                if suffix.flags:
                    allowed = allowed | (self._prefixes.keys() & suffix.flags)
            if not (allowed and all(suffix.crossproduct for suffix in suffixes)):
                continue
            for rule in _fitting(self._prefixes, allowed, text):
                combines = rule.crossproduct or not suffixes
                is_allowed = not needs_prefix or suffixes[0].flag in rule.flags
                if combines and is_allowed and text.startswith(rule.strip):
                    yield rule.add + text[len(rule.strip) :], (*suffixes, rule)

    def _suffixed(
        self, text: str, flags: set[str], used: tuple[Affix, ...] = ()
    ) -> Iterator[tuple[str, tuple[Affix, ...]]]:
        yield text, used
        for rule in _fitting(self._suffixes, flags, text) if len(used) < 2 else ():
            if text.endswith(rule.strip):
                longer = text.removesuffix(rule.strip) + rule.add
                if rule.flags:
                    yield from self._suffixed(longer, rule.flags, (*used, rule))
                else:
                    yield longer, (*used, rule)

    def _is_complete(self, entry: Entry, text: str, affixes: tuple[Affix, ...]) -> bool:
        """A stem or affix may need a further affix, and a circumfix needs both its halves."""
        needs_more = all(self._aff.NEEDAFFIX in part.flags for part in affixes or [entry])
        halves = sum(self._aff.CIRCUMFIX in affix.flags for affix in affixes)
        is_barred = text in self._forbidden or any(self._unwanted & a.flags for a in affixes)
        return not (needs_more or halves == 1 or is_barred)


def _grouped(rules_by_flag: dict[str, list[Affix]]) -> dict[str, list[list[Affix]]]:
    """Each flag's rules, grouped by condition, so that a verb is tested once for all its forms."""
    grouped = {}
    for flag, rules in rules_by_flag.items():
        alike = defaultdict(list)
        for rule in rules:
            if all(map(is_letter, rule.add)):
                alike[rule.condition].append(rule)
        if alike:
            grouped[flag] = list(alike.values())
    return grouped


def _fitting(
    grouped: dict[str, list[list[Affix]]], flags: Collection[str], text: str
) -> Iterator[Affix]:
    for flag in grouped.keys() & flags:
        for rules in grouped[flag]:
            if rules[0].cond_regexp.search(text):
                yield from rules


class _Lines(BaseReader):
    """Bytes as spylls reads them: the `.aff` names the encoding of both files part way through.

    An editor may have saved one in another, which shows unless both are older encodings.
    """

    def __init__(self, data: bytes, encoding: str = "latin-1") -> None:
        self._data, self._found = data, ""
        with suppress(Mistake):
            self._found = decode(data)[1].lower()
        super().__init__(self._text(encoding))

    def reset_encoding(self, encoding: str) -> None:
        self.reset_io(self._text(encoding))

    def _text(self, encoding: str) -> io.StringIO:
        known_as = encoding.removeprefix("microsoft-").removesuffix("-2533")
        if "utf" in codecs.lookup(known_as).name + self._found:
            known_as = self._found or known_as
        text = self._data.decode(known_as, "surrogateescape").removeprefix("\ufeff")
        return io.StringIO(text, newline=None)
