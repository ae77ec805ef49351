"""Output files that are replaced in one step, so that a failure leaves the old one as it was."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import FileError, OptionError


class OutputFile:
    """A path that was writable when this was made. Make it before the work, and write it after."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        if not isinstance(path, str | os.PathLike):
            raise OptionError(f"a path must be a str or a Path, not {type(path).__name__}")
        self.name = os.fsdecode(path)
        with self._explained():
            self._target = target = Path(self.name)
            if target.is_dir() or self.name.endswith(("/", os.sep)):
                raise OSError(errno.EISDIR, "that names a folder")
            if target.exists() and not os.access(target, os.W_OK):
                raise OSError(errno.EACCES, os.strerror(errno.EACCES))
            # A pipe or a device is written to, never replaced.
            self._is_stream = target.exists() and not target.is_file()
            if not self._is_stream:
                self._target = Path(os.path.realpath(target))
                with self._draft():
                    pass

    def write(self, content: bytes) -> None:
        with self._explained():
            if self._is_stream:
                self._target.write_bytes(content)
                return
            with self._draft() as draft:
                draft.write_bytes(content)
                if self._target.exists():
                    shutil.copymode(self._target, draft)
                draft.replace(self._target)

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        """A new file beside the target. tempfile's would be readable by their owner alone."""
        draft = self._target.with_name(f".hangwise-{secrets.token_hex(8)}.tmp")
        draft.touch(exist_ok=False)
        try:
            yield draft
        finally:
            draft.unlink(missing_ok=True)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise FileError(f"cannot write {self.name!r}: {cause}") from error
