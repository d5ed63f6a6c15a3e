"""One turn in the terminal: showing its events, and answering what it asks of the person."""

import itertools
import re
import textwrap
from pathlib import Path

from madi import events
from madi.cli.chat_screen import Screen, escape_controls
from madi.client import ApiError, Client, Stream

_YES = {"y", "yes", "네", "예"}
_ALWAYS = {"always", "항상"}
_NO = {"", "n", "no", "아니요"}
_STEM_BYTES = 200  # file systems take names of 255


class TerminalTurn:
    def __init__(self, client: Client, screen: Screen, stream: Stream, *, share_secrets: bool) -> None:
        self.status: events.Outcome = "failed"
        self.scenario_ended = False
        self.interrupted = False
        self._client = client
        self._screen = screen
        self._stream = stream
        self._share_secrets = share_secrets
        self._tools: dict[str | None, str] = {}

    def run(self) -> None:
        """Show the turn to its end. Ctrl-C cancels it, and a second Ctrl-C stops waiting."""
        try:
            self._follow()
        except KeyboardInterrupt:
            self.interrupted = True
            if self._stream.session_id is None:
                next(iter(self._stream))  # the message may have arrived, and `open` names its session
            assert self._stream.session_id
            self._client.cancel(self._stream.session_id)
            self._follow()

    def _follow(self) -> None:
        for event in self._stream:
            self._show(event)

    def _show(self, event: events.Event) -> None:
        screen = self._screen
        match event:
            case events.Text():
                screen.say(event.text)
            case events.ToolUse():
                self._tools[event.tool_use_id] = event.tool
                screen.note(f"→ {_one_line(event.summary or event.tool)}")
            case events.ToolResult():
                mark, colour = ("✓", None) if event.ok else ("✗", "red")
                screen.note(f"{mark} {event.tool}  {_one_line(event.output)}", colour)
            case events.InputRequired(kind="approval" | "secret") if not self.interrupted:
                self._answer(event)
            case events.References():
                screen.note(f"Sources: {', '.join(dict.fromkeys(each.path for each in event.references))}")
            case events.RejectedAttachments():
                for rejected in event.rejected_attachments:
                    screen.note(f"{rejected.filename} was not attached: {rejected.reason}", "red")
            case events.Attachment():
                for file in event.attachments:
                    self._save(file)
            case events.Scenario(status="ended"):
                self.scenario_ended = True
                screen.note(f"The scenario ended: {event.outcome or event.node}")
            case events.Error():
                screen.note(f"{event.message} ({event.code})", "red")
            case events.Done():
                self.status = event.status
                screen.end_line()
                if event.status == "canceled":
                    screen.note("Cancelled.")

    def _answer(self, request: events.InputRequired) -> None:
        assert request.approval_id
        try:
            if request.kind == "secret":
                self._screen.note(f"The agent asks for the secret {request.key_name}:", "yellow")
                self._screen.note(_quoted(request.reason or ""), "yellow")
                value = self._screen.ask("Value (hidden; empty skips): ", hidden=True)
                self._client.answer_secret(
                    request.approval_id, value or None, scope="workspace" if self._share_secrets else "caller"
                )
            else:
                self._decide(request.approval_id, request)
        except ApiError as refusal:  # it has expired, or is someone else's to decide
            self._screen.note(refusal.message, "red")
            if refusal.status == 400:
                self._answer(request)

    def _decide(self, approval_id: str, request: events.InputRequired) -> None:
        self._screen.note("The agent asks to do this:", "yellow")
        for operation in request.operations or [request.plan or ""]:
            self._screen.note(_quoted(operation), "yellow")
        if request.reason:
            self._screen.note(_one_line(request.reason))
        pattern = self._pattern_for(request)
        answer = self._screen.ask(
            f"Allow? [y/N, always ({_one_line(pattern)} in this chat), or say why not] "
        ).strip()
        if answer.lower() in _YES:
            self._client.decide(approval_id, "allow")
        elif answer.lower() in _ALWAYS:
            self._client.decide(approval_id, "allow", allowlist_pattern=pattern)
        else:
            self._client.decide(approval_id, "deny", reason=None if answer.lower() in _NO else answer)

    def _pattern_for(self, request: events.InputRequired) -> str:
        """The tool or, for a command, its first word."""
        tool = self._tools.get(request.tool_use_id, "")
        words = request.operations[0].split() if tool == "bash" and request.operations else []
        return escape_controls(words[0]) if words else tool

    def _save(self, file: events.OutputFile) -> None:
        try:
            path = _write_new(file.filename, self._client.download(file))
        except (OSError, ApiError) as error:
            self._screen.note(f"{file.filename} was not saved: {error}\nIt is at {file.download_url}", "red")
        else:
            self._screen.note(f"Saved {path}", "green")


def _write_new(filename: str, content: bytes) -> Path:
    """Save a file in the current folder, under a free name, and never as a dotfile, which programs load."""
    name = re.split(r"[/\\]", filename)[-1]
    wanted = Path(re.sub(r"[\\\n\t]", "_", escape_controls(name)).lstrip(".- ") or "attachment")
    stem = wanted.stem.encode()[:_STEM_BYTES].decode(errors="ignore")
    for copy in itertools.count(1):
        path = Path(f"{stem}{f' ({copy})' if copy > 1 else ''}{wanted.suffix}")
        try:
            with path.open("xb") as file:
                file.write(content)
        except FileExistsError:
            continue
        break
    return path


def _one_line(text: str | None, width: int = 100) -> str:
    line = " ".join((text or "").split())
    return line if len(line) <= width else f"{line[: width - 1]}…"


def _quoted(text: str) -> str:
    """Mark every line as quoted, so that the model's text cannot be mistaken for Madi's."""
    return textwrap.indent(escape_controls(text), "  │ ", lambda line: True)
