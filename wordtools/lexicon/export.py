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

BATCH = 50_000


def whole_csv(lexicon: Lexicon, progress: Progress = unwatched) -> bytes:
    """The words in alphabetical order, with the list's own counts and meanings."""
    return _csv(lexicon, lexicon.alphabetical, progress, written=0)


def zip_by_length(lexicon: Lexicon, progress: Progress = unwatched) -> bytes:
    """The same rows in one CSV for each word length."""
    lengths = lexicon.letters.lengths[lexicon.alphabetical]
    written = 0
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for length in lexicon.letters.blocks:
            ids = lexicon.alphabetical[lengths == length]
            archive.writestr(f"{length:02}-letters.csv", _csv(lexicon, ids, progress, written))
            written += len(ids)
    return packed.getvalue()


def skipped_csv(lexicon: Lexicon, progress: Progress = unwatched) -> bytes:
    progress(0, "Writing what was skipped")
    return csv_bytes(lexicon.skipped)


def _csv(lexicon: Lexicon, ids: Ids, progress: Progress, written: int) -> bytes:
    header = csv_bytes(_table(lexicon, ids[:0]))
    parts = [header]
    for start in range(0, len(ids), BATCH):
        progress((written + start) / len(lexicon), "Writing the list")
        parts.append(csv_bytes(_table(lexicon, ids[start : start + BATCH])).removeprefix(header))
    return b"".join(parts)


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
