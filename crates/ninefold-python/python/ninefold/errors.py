"""The package's exceptions. A bad argument raises plain `TypeError` or `ValueError`."""


class NinefoldError(Exception):
    """The base of the package's exceptions."""


class UnreadableError(NinefoldError, ValueError):
    """The input is no puzzle. The message names the cause."""


class UnsupportedError(NinefoldError, ValueError):
    """The puzzle may have rules that were not read, or has one that the question does not cover."""


class NoSolutionError(NinefoldError, ValueError):
    """The question needs a puzzle with one solution, and this has none. `check` says why."""


class MultipleSolutionsError(NinefoldError, ValueError):
    """The question needs a puzzle with one solution, and this has several."""


class TimedOutError(NinefoldError, TimeoutError):
    """The time ran out before there was any answer."""


class ImpossibleError(NinefoldError, ValueError):
    """No puzzle can meet what `generate` was asked for."""


class UnwritableError(NinefoldError, ValueError):
    """The format cannot hold the puzzle, or the document cannot be laid out."""


class NinefoldWarning(UserWarning):
    """Something was left out of what was read or written."""
