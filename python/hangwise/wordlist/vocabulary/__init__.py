"""The words of the languages that need no file."""

from .common_words import is_screened, languages, read_common_words

__all__ = ["is_screened", "languages", "read_common_words"]
