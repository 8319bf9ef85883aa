"""The two kinds of bad input: a file that cannot be read, and text that a person mistyped."""


class InputError(ValueError):
    """A file cannot be read. The message names the file, the line where known, and the cause."""


class Mistake(ValueError):
    """Typed text makes no sense. Models catch it and show its message as their `error`."""
