"""Small pieces of messages."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shortened(text: str, most: int) -> str:
    """At most this many characters, cut between words where that loses little more."""
    if len(text) <= most:
        return text
    space = text.rfind(" ", most * 3 // 4, most)
    return text[: most - 1 if space < 0 else space] + "…"
