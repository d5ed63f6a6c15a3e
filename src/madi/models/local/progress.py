"""Shows how a model's preparation is going: a bar on a terminal, a line every tenth of the way elsewhere."""

import sys

from rich import filesize
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from madi.models.local.ipc import ByteProgress, LogLine


class ProgressDisplay:
    def __init__(self) -> None:
        self._console = Console(stderr=True)
        self._bar: Progress | None = None
        self._last_line: tuple[str, int] | None = None

    def show(self, report: LogLine | ByteProgress) -> None:
        if isinstance(report, LogLine):
            self.close()
            print(report.text, file=sys.stderr, flush=True)
        elif self._console.is_interactive:
            self._draw_bar(report)
        else:
            self._print_line(report)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.stop()
            self._bar = None

    def _draw_bar(self, progress: ByteProgress) -> None:
        if self._bar is None:
            columns = ("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
            # Redirected output would be wrapped to the terminal's width, which breaks a command to paste.
            self._bar = Progress(
                *columns, console=self._console, redirect_stdout=False, redirect_stderr=False
            )
            self._bar.add_task(progress.activity, total=progress.total_bytes, completed=progress.done_bytes)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=progress.done_bytes)
        if progress.done_bytes >= progress.total_bytes:
            self.close()

    def _print_line(self, progress: ByteProgress) -> None:
        percent = 100 * progress.done_bytes // progress.total_bytes
        line = (progress.activity, percent // 10)
        if line != self._last_line:
            self._last_line = line
            total = filesize.decimal(progress.total_bytes)
            print(f"{progress.activity}: {percent}% of {total}", file=sys.stderr, flush=True)
