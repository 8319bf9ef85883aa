"""A lexicon as CSV that opens in a spreadsheet and loads again unchanged."""

import io
import zipfile
from decimal import Decimal

import numpy as np
import pandas as pd

from wordtools.lexicon.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.progress import Progress, unwatched
from wordtools.spreadsheet import csv_bytes


def whole_csv(lexicon: Lexicon, progress: Progress = unwatched) -> bytes:
    """The words in alphabetical order, with the list's own counts and meanings."""
    return csv_bytes(_table(lexicon, lexicon.alphabetical), progress)


def zip_by_length(lexicon: Lexicon, progress: Progress = unwatched) -> bytes:
    """The same rows in one CSV for each word length."""
    lengths = lexicon.letters.lengths[lexicon.alphabetical]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for length in lexicon.letters.blocks:
            table = _table(lexicon, lexicon.alphabetical[lengths == length])
            archive.writestr(f"{length:02}-letters.csv", csv_bytes(table, progress))
    return packed.getvalue()


def skipped_csv(lexicon: Lexicon, progress: Progress = unwatched) -> bytes:
    return csv_bytes(lexicon.skipped, progress)


def _table(lexicon: Lexicon, ids: Ids) -> pd.DataFrame:
    table = pd.DataFrame({"word": lexicon.words.take(ids), "length": lexicon.letters.lengths[ids]})
    if lexicon.own_counts is not None:
        table["count"] = np.array(list(map(_count, lexicon.own_counts[ids].tolist())), object)
    if lexicon.own_meanings is not None:
        table["meaning"] = lexicon.own_meanings.take(ids)
    return table


def _count(count: float) -> int | Decimal | None:
    if not np.isfinite(count):
        return None
    if count.is_integer():
        return int(count)
    # With three decimals, 1.234 could be read back as a thousand and more.
    return Decimal(f"{count:.4f}" if count == round(count, 3) else repr(count))
