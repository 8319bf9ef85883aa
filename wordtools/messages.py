"""Small pieces of messages."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shortened(text: str, most: int) -> str:
    """At most this many characters, cut between words where there are any."""
    return text if len(text) <= most else text[: most - 1].rsplit(" ", 1)[0] + "…"
