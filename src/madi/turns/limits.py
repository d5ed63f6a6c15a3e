"""What a submission must satisfy, whichever protocol it came by."""

import msgspec

from madi.common.json_schema import schema_fault
from madi.errors import InvalidRequest
from madi.settings import Settings
from madi.turns.turn import Submission


async def check_limits(submission: Submission, settings: Settings) -> None:
    request, choice = submission.request, submission.scenario
    if choice and choice.slug is not None:
        if choice.draft is not None:
            raise InvalidRequest("Send `scenario` or `scenario_graph`, not both.")
        if choice.simulated_calls is not None:
            raise InvalidRequest("simulate_calls: only a draft in `scenario_graph` can be simulated.")
    for field, text, limit in (
        ("command", request.command, settings.max_command_characters),
        ("context", request.context, settings.max_command_characters),
        ("caller_id", submission.caller_id, settings.max_caller_id_characters),
    ):
        if len(text or "") > limit:
            raise InvalidRequest(f"{field}: longer than the limit of {limit:,} characters.")
    if len(request.attachments) > settings.max_attachments:
        raise InvalidRequest(f"attachments: more than the limit of {settings.max_attachments}.")
    if (schema := request.response_schema) is not None:
        if len(msgspec.json.encode(schema)) > settings.max_schema_bytes:
            raise InvalidRequest(
                f"response_schema: larger than the limit of {settings.max_schema_bytes:,} bytes."
            )
        if fault := await schema_fault(schema):
            raise InvalidRequest(f"response_schema: {fault}")
