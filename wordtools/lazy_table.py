from wordtools.model.lazy_table import Recipe, Table  # noqa: F401
