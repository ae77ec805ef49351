"""One thread pool for each kind of slow work, so that a slow search never delays a guess."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from http import HTTPStatus
from typing import Any, TypeVar

from . import limits
from .errors import ApiError

_Result = TypeVar("_Result")

_this_thread = threading.local()


def check_still_wanted(*_progress: object) -> None:
    """A `progress` callback for long jobs. Raises if the client has left or the time is up."""
    job: _Job = _this_thread.job
    if job.is_abandoned or time.monotonic() > job.deadline:
        line = f"that takes longer than the limit of {limits.WORK_SECONDS} seconds"
        raise ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, line)


class _Job:
    def __init__(self, work: Callable[[], Any]) -> None:
        self.work = work
        self.future: Future[Any] = Future()
        self.is_abandoned = False
        self.deadline = float("inf")

    def run(self) -> None:
        if not self.future.set_running_or_notify_cancel():
            return
        self.deadline = time.monotonic() + limits.WORK_SECONDS
        _this_thread.job = self
        try:
            self.future.set_result(self.work())
        except BaseException as error:
            self.future.set_exception(error)


class Pool:
    """Runs jobs on up to `threads` threads. With `most_waiting` in the queue, it refuses more.

    Python waits for the threads of a `ThreadPoolExecutor` before it exits. These are daemon
    threads, so a long job never keeps the server from stopping.
    """

    def __init__(self, name: str, *, threads: int, most_waiting: int) -> None:
        self._name = name
        self._most_waiting = most_waiting
        self._spare_threads = threads
        self._waiting: deque[_Job] = deque()
        self._lock = threading.Lock()

    async def run(self, work: Callable[[], _Result]) -> _Result:
        job = _Job(work)
        self._submit(job)
        try:
            result: _Result = await asyncio.wrap_future(job.future)
        except asyncio.CancelledError:
            self._abandon(job)
            raise
        return result

    def _submit(self, job: _Job) -> None:
        with self._lock:
            if self._spare_threads:
                name = f"hangwise {self._name}"
                threading.Thread(target=self._work, args=(job,), name=name, daemon=True).start()
                self._spare_threads -= 1
            elif len(self._waiting) < self._most_waiting:
                self._waiting.append(job)
            else:
                line = f"too many {self._name} are waiting: try again in a moment"
                raise ApiError(HTTPStatus.TOO_MANY_REQUESTS, line, retry_after=1)

    def _abandon(self, job: _Job) -> None:
        job.is_abandoned = True
        with self._lock:
            if job in self._waiting:
                self._waiting.remove(job)

    def _work(self, job: _Job) -> None:
        """Runs jobs until the queue is empty, and then lets the thread end."""
        while True:
            job.run()
            with self._lock:
                if not self._waiting:
                    self._spare_threads += 1
                    return
                job = self._waiting.popleft()
