"""Earlier releases' storage and addresses: anagram."""

from wordtools.migrations.migration import Migration

STORED: dict[str, Migration] = {}


def address(query: dict[str, str]) -> dict[str, str]:
    return query
