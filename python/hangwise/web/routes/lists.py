"""The routes about words: the built-in languages, and lists that people bring."""

from http import HTTPStatus
from itertools import islice
from typing import Any

from starlette.datastructures import UploadFile
from starlette.requests import Request

from ... import ReadEntry, WordList
from .. import limits
from ..entries import check_entries
from ..errors import ApiError
from ..list_cache import ListCache
from ..pools import Pool, check_still_wanted
from ..schemas.requests import EditedList, PastedList, ReadOptions, UploadedList, Words
from ..store.list_format import pack
from ..store.lists import ListStore
from ..uploads import Upload, read_uploads

_SAMPLE_SIZE = 200
# How many of a file's columns and parts are described.
_LONGEST_MENU = 250


class ListRoutes:
    def __init__(self, store: ListStore, lists: ListCache) -> None:
        self._store = store
        self._lists = lists
        self._uploads = Pool("uploads", threads=2, most_waiting=64)

    async def languages(self, request: Request) -> dict[str, Any]:
        """The languages that have a built-in list."""
        return {"languages": list(WordList.languages())}

    async def language(self, request: Request) -> dict[str, Any]:
        """The letters and categories of a built-in list."""
        words = await self._lists.use(Words.read({"language": request.path_params["code"]}))
        return {
            "alphabet": words.keyboard,
            "categories": words.categories,
            "screened": words.screened,
        }

    async def add_list(self, request: Request) -> dict[str, Any]:
        """Reads a list, pasted or uploaded, and keeps it."""
        uploads, options = await _uploads_in(request)

        def read() -> tuple[bytes, dict[str, Any]]:
            words, warnings = read_uploads(uploads, options)
            check_still_wanted()
            order = [entry.text for entry in words.report.entries if entry.status == "kept"]
            return pack(words, order), _description(words) | {"warnings": warnings}

        packed, description = await self._uploads.run(read)
        return {"id": await self._store.add(packed)} | description

    async def check_list(self, request: Request) -> dict[str, Any]:
        """Says which rows of a table would be skipped or merged. It keeps nothing."""
        table = EditedList.read(await request.body())
        return await self._uploads.run(lambda: check_entries(table))


async def _uploads_in(request: Request) -> tuple[list[Upload], ReadOptions]:
    """Pasted text counts as a file without a name."""
    if request.headers.get("Content-Type", "").lower().startswith("multipart/"):
        async with request.form(
            max_files=2, max_fields=_LONGEST_MENU + 20, max_part_size=2**30
        ) as form:
            items = form.multi_items()
            fields: dict[str, object] = {
                name: item for name, item in items if isinstance(item, str) and item
            }
            if "part" in fields:
                fields["part"] = form.getlist("part")
            uploads = [
                Upload(item.filename or "", await item.read())
                for _, item in items
                if isinstance(item, UploadFile)
            ]
        if uploads:
            return uploads, UploadedList.read(fields)
        if "text" not in fields:
            raise ApiError(HTTPStatus.BAD_REQUEST, "the form has neither a file nor text")
        pasted = PastedList.read(fields)
    else:
        pasted = PastedList.read(await request.body())
    # With a byte order mark, the readers need not guess at the encoding.
    return [Upload("", pasted.text.removeprefix("\ufeff").encode("utf-8-sig"))], pasted


def _description(words: WordList) -> dict[str, Any]:
    report = words.report
    entries = report.entries
    sample = [
        {"word": words.spelling(word), "hint": words.hint(word), "category": words.category(word)}
        for word in islice(words, _SAMPLE_SIZE)
    ]
    return {
        "count": len(words),
        "categories": words.categories,
        "format": report.format,
        "encoding": report.encoding,
        "language": words.language,
        "sample": sample,
        "entries": [_listed(entry) for entry in entries[: limits.TABLE_ROWS]],
        "complete": report.complete and len(entries) <= limits.TABLE_ROWS,
        "columns": [column.to_dict() for column in report.columns[:_LONGEST_MENU]],
        "parts": [report.part(name).to_dict() for name in report.parts[:_LONGEST_MENU]],
    }


def _listed(entry: ReadEntry) -> dict[str, str | None]:
    skipped = entry.reason if entry.status == "skipped" else None
    return {"word": entry.text, "hint": entry.hint, "category": entry.category, "skipped": skipped}
