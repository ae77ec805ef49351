"""Makes a fork wait while another thread imports the module of a public name.

The child would inherit that module's lock without the thread that holds it, and would hang when it
first used the name.
"""

import _thread
import os
import time

# An import that takes longer than this is stuck, and must not hold up the fork for good.
_LONGEST_WAIT_SECONDS = 10


class _ForkGuard:
    """Imports run inside `with`, side by side. A fork waits for them, and keeps new ones out."""

    def __init__(self) -> None:
        self._forking = _thread.RLock()  # type: ignore[attr-defined,unused-ignore]
        self._importing_threads: list[int] = []

    def __enter__(self) -> None:
        thread = _thread.get_ident()
        if thread in self._importing_threads:
            # A fork may be waiting for this thread's outer import, so do not wait for the fork.
            self._importing_threads.append(thread)
            return
        with self._forking:
            self._importing_threads.append(thread)

    def __exit__(self, *_: object) -> None:
        self._importing_threads.remove(_thread.get_ident())

    def before_fork(self) -> None:
        self._forking.acquire()
        deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
        while self._others_are_importing() and time.monotonic() < deadline:
            time.sleep(0.001)

    def after_fork(self) -> None:
        self._forking.release()

    def _others_are_importing(self) -> bool:
        return bool(set(self._importing_threads) - {_thread.get_ident()})


fork_guard = _ForkGuard()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=fork_guard.before_fork,
        after_in_parent=fork_guard.after_fork,
        after_in_child=fork_guard.after_fork,
    )
