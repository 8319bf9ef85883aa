"""Result tables whose columns keep their types when there are no rows."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd


def typed_table(columns: Mapping[str, type], rows: Sequence[Mapping[str, Any]]) -> pd.DataFrame:
    def column(name: str, kind: type) -> Any:
        values = [row[name] for row in rows]
        return pd.array(values, "str") if kind is str else np.array(values, kind)

    return pd.DataFrame({name: column(name, kind) for name, kind in columns.items()})
