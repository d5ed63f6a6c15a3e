"""What the tests of every protocol use."""

from testkit.accounts import owner_of
from testkit.machine import eventually
from testkit.scenarios import save
from testkit.scripted_model import Call

JSON_RPC_HEADERS = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
NOTIFY = Call("notify", {"message": "The boiler is cold"})
NEED_SECRET = Call("request_secret", {"key_name": "CRM_TOKEN", "reason": "To read the CRM"})
WRITE_REPORT = Call("write", {"path": "outputs/report.txt", "content": "All is well."})
COUNT_SCHEMA = {"type": "object", "properties": {"count": {"type": "integer"}}, "required": ["count"]}
SUBMIT_COUNT = Call("submit_structured_response", {"count": 3})
SURVEY = {
    "metadata": {"format": 1, "slug": "survey", "name": "Survey", "language": "en"},
    "slots": {
        "week": {"type": "int", "min": 1, "max": 9, "input": True, "default": 1},
        "slept": {"type": "bool"},
        "pain": {"type": "int", "min": 0, "max": 10},
    },
    "prompts": {
        "sleep": "Week {week}: did you sleep?",
        "pain": "How bad is the pain?",
        "bye": "Noted {pain}.",
    },
    "graph": {
        "start": "sleep",
        "failed": "stop",
        "cancelled": "stop",
        "nodes": {
            "sleep": {"type": "ask", "slot": "slept", "prompt": "sleep", "next": "pain"},
            "pain": {"type": "ask", "slot": "pain", "prompt": "pain", "next": "bye"},
            "bye": {"type": "end", "prompt": "bye"},
            "stop": {"type": "end"},
        },
    },
}


def url_of(api, protocol):
    return f"{api.server.url}/api/v1/workspaces/{api.workspace_id}/{protocol}"


def publish_survey(api):
    """And save a draft, which no protocol may offer."""
    owner = owner_of(api)
    save(owner, SURVEY, slug="draft")
    response = owner.post(f"{save(owner, SURVEY, slug='survey')}/publish")
    assert response.is_success, response.text


def said_to(model):
    """The conversation in the model's last call, without the instructions."""
    return [message["content"] for message in model.requests[-1]["messages"][1:]]


def pending(api):
    """The oldest open approval, once there is one."""
    return eventually(lambda: api.data("approvals"))[0]


def only_session(api):
    (session,) = eventually(lambda: api.data("sessions"))
    return session["id"]


def outcome_of(api, session_id):
    """Of the session's first turn, once it has ended."""
    return api.resume(session_id, 0).finish().status
