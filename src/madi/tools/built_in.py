"""The tools that every workspace has."""

from madi.tools.bash import Bash
from madi.tools.edit import Edit
from madi.tools.glob import Glob
from madi.tools.grep import Grep
from madi.tools.notify import Notify
from madi.tools.read import Read
from madi.tools.request_secret import RequestSecret
from madi.tools.search import Search
from madi.tools.web_fetch import WebFetch
from madi.tools.wiki_read import WikiRead
from madi.tools.write import Write

DEFAULT_POLICIES = {
    tool.spec.name: tool.policy
    for tool in (Bash, WebFetch, Read, Grep, Glob, Write, Edit, Search, WikiRead, Notify, RequestSecret)
}
