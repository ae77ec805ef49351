"""The package's data files. Each is opened through `SHIPPED`, which checks it for damage."""

import os

from .. import _core

SHIPPED = _core.Shipped(os.path.join(os.path.dirname(os.path.dirname(__file__)), "data"))

# The languages that have data of their own. All others but English share one empty folder's.
SCREENED = ("de", "es", "fr", "it", "nl", "pl", "pt", "ru")
OTHER_LANGUAGES = "other"

_by_folder = {
    folder: SHIPPED.in_language(f"languages/{folder}") for folder in (*SCREENED, OTHER_LANGUAGES)
}


def shipped_for(language: str | None) -> _core.Shipped:
    """The files that go with a list in a language. A list that names none is taken for English."""
    if language is None or language == "en":
        return SHIPPED
    return _by_folder[language if language in SCREENED else OTHER_LANGUAGES]
