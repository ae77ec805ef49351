"""Reads a list that somebody sent, with the readers that read any file."""

import io
import re
import tempfile
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from gzip import GzipFile
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

from .. import HangwiseError, WordList
from . import limits
from .errors import ApiError
from .schemas.requests import ReadOptions


class Upload(NamedTuple):
    name: str
    content: bytes


def read_uploads(uploads: Sequence[Upload], how: ReadOptions) -> tuple[WordList, list[str]]:
    """The list and its warnings. A Hunspell dictionary may come with its .aff file."""
    lists = [upload for upload in uploads if _suffix(upload.name) != ".aff"]
    if len(lists) != 1:
        raise ApiError(HTTPStatus.BAD_REQUEST, "send one list, and at most its .aff file with it")
    options: dict[str, Any] = how.model_dump(exclude_none=True, exclude={"text"})
    for name, value in options.items():
        if name.endswith("column") and re.fullmatch("[0-9]{1,9}", str(value)):
            options[name] = int(value)

    with tempfile.TemporaryDirectory(prefix="hangwise-") as folder:
        # Only the suffix of the sender's file name is used, so that it cannot name a path.
        stem = str(Path(folder, "list"))
        for upload in uploads:
            _check_unpacked_size(upload.content)
            Path(stem + _suffix(upload.name)).write_bytes(upload.content)
        path = stem + _suffix(lists[0].name)

        def without_path(line: str) -> str:
            return line.removeprefix(f"{path}: ").replace(stem, "list").replace(folder, "")

        try:
            words = WordList.load(path, **options)
        except HangwiseError as error:
            raise ApiError(HTTPStatus.BAD_REQUEST, without_path(str(error))) from None
    check_list_size(words)
    return words, [without_path(warning) for warning in words.report.warnings]


def check_list_size(words: WordList) -> None:
    if len(words) > limits.LIST_WORDS:
        raise _too_large(f"{limits.LIST_WORDS:,} words")
    if len(words.categories) > limits.LIST_CATEGORIES:
        raise _too_large(f"{limits.LIST_CATEGORIES:,} categories")


def _suffix(name: str) -> str:
    found = re.search(r"\.[a-z0-9]{1,8}(\.gz)?\Z", name[-20:].lower())
    return found[0] if found else ""


def _too_large(limit: str) -> ApiError:
    return ApiError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"the list passes the limit of {limit}")


def _check_unpacked_size(content: bytes) -> None:
    """A server needs tighter limits than the readers'. Damage is left for them to report."""
    with suppress(OSError, EOFError, zlib.error):
        content = GzipFile(fileobj=io.BytesIO(content)).read(limits.UNPACKED_BYTES + 1)
    size = len(content)
    with suppress(zipfile.BadZipFile, OSError, ValueError, NotImplementedError):
        size = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist())
    if max(size, len(content)) > limits.UNPACKED_BYTES:
        raise _too_large(f"{limits.UNPACKED_BYTES // limits.MB} MB when unpacked")
    if content.count(b"\n") > 2 * limits.LIST_WORDS and not content.startswith(b"PK\x03\x04"):
        raise _too_large(f"{limits.LIST_WORDS:,} words")
