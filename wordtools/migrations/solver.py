"""Earlier releases' addresses of the solvers, which stored nothing."""

from wordtools.migrations.migration import Migration

STORED: dict[str, Migration] = {}
# No spoilers was a switch in each tool.
OLD_SWITCHES = ("bee_nudge", "phrase_nudge", "tiles_nudge", "sides_nudge")


def address(query: dict[str, str]) -> dict[str, str]:
    upgraded = {key: text for key, text in query.items() if key not in OLD_SWITCHES}
    if any(query.get(key, "").lower() == "true" for key in OLD_SWITCHES):
        upgraded["nudge"] = "true"
    return upgraded
