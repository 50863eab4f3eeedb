"""The package's one exception."""

from collections.abc import Iterator
from contextlib import contextmanager


class SetteError(Exception):
    """Something that cannot be done. The message names the cause, and is fit to show to a user."""


@contextmanager
def error_context(where: str) -> Iterator[None]:
    """Puts `where`, such as a file or a line, before the message of a SetteError from the block."""
    try:
        yield
    except SetteError as error:
        raise SetteError(f"{where}: {error}") from None
