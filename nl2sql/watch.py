"""Progress and cancellation of one piece of work, shared between it and the face that started it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from nl2sql.errors import Cancelled


@dataclass
class Watch:
    listener: Callable[[str, str], None] | None = None  # called with (stage, detail) as each stage begins
    stage: str = ""  # ground, read, plan, link, run, reflect or summarize; in a load, the file being read
    stopped: threading.Event = field(default_factory=threading.Event)

    def enter(self, stage: str, detail: str = "") -> None:
        self.check()
        self.stage = stage
        if self.listener:
            self.listener(stage, detail)

    def cancel(self) -> None:
        """Safe to call from any thread."""
        self.stopped.set()

    def check(self) -> None:
        if self.stopped.is_set():
            raise Cancelled("Cancelled.")
