"""The terminal of a chat. The answer goes to standard output, and all else to standard error."""

import getpass
import re
import sys
import termios
from collections.abc import Callable
from contextlib import suppress

import typer

from madi.errors import SetupError

# Controls, and marks that reorder or hide text.
_UNSAFE = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\U000e0000-\U000e001f]"
)


def escape_controls(text: str) -> str:
    """Spell out the characters that could control the terminal, as `\\x1b`."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


class Screen:
    def __init__(self) -> None:
        self.interactive = sys.stdin.isatty()
        self._mid_line = False
        self._editing: Callable[[], str] | None = None

    def say(self, text: str) -> None:
        if text := escape_controls(text.replace("\r", "")):
            print(text, end="", flush=True)
            self._mid_line = not text.endswith("\n")

    def end_line(self) -> None:
        if self._mid_line:
            self.say("\n")

    def note(self, text: str, colour: str | None = None) -> None:
        self.end_line()
        if editing := self._editing:  # from another thread: the note goes above the line being typed
            print("\r\x1b[K", end="", flush=True)
        typer.secho(escape_controls(text), err=True, fg=colour, dim=colour is None)
        if editing:
            print(editing(), end="", flush=True)

    def read(self, prompt: str) -> str | None:
        """A line, or None at the end of the input."""
        if self.interactive and sys.stdout.isatty():
            return self._edit(prompt)
        if self.interactive:
            typer.echo(prompt, err=True, nl=False)
        line = sys.stdin.buffer.readline()
        try:
            return line.decode("utf-8-sig").rstrip("\r\n") if line else None
        except UnicodeDecodeError:
            raise SetupError("The input is not UTF-8 text. Convert it, or use --attach.") from None

    def ask(self, prompt: str, *, hidden: bool = False) -> str:
        """Read an answer, discarding what was typed before the question appeared."""
        if self.interactive:
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
            if hidden:
                with suppress(EOFError):
                    return getpass.getpass(prompt)
                return ""
        return self.read(prompt) or ""

    def _edit(self, prompt: str) -> str | None:
        with suppress(ImportError):
            import readline  # gives `input` editing and history

            self._editing = lambda: prompt + readline.get_line_buffer()
        try:
            return input(prompt)
        except EOFError:
            print()
            return None
        except KeyboardInterrupt:
            print()
            raise
        finally:
            self._editing = None
