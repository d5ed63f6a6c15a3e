"""Makes `folders/0008.zip`: a data folder as the version with that schema left it.

It must run on that version's code, which let a key save patterns and secrets for the whole workspace:

    git archive c1654b5 | tar -x -C "$OLD"
    (cd "$OLD" && PYTHONPATH=src:. python "$OLDPWD/tests/released/make_folder.py")

Its passwords and keys belong to a server that existed only to make it.
"""

import json
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from madi.db.migrate import revisions
from testkit import everything
from testkit.accounts import member_of, owner_of
from testkit.scripted_model import Call, ScriptedModel
from testkit.server import Server


def answer(api, model, call, address, body):
    model.script(call)
    stream = api.open(caller_id="kim")
    api.post(
        stream.until("input_required")[address].removeprefix("http://madi.test"), body
    ).raise_for_status()
    stream.finish()


def fill_shop(api, model):
    owner, home = owner_of(api), f"/v1/workspaces/{api.workspace_id}"
    member = member_of(api, role="OWNER")
    member.patch(home, {"toolPolicy": {"notify": "ask"}})
    issued = owner.post(f"{home}/api-keys", {"name": "old bot", "scopes": ["chat", "secret"]}).json()["data"]
    bot = api.using(issued["key"])
    for call, pattern in (
        (Call("bash", {"command": "echo"}), "echo"),
        (Call("notify", {"message": "Hi"}), "notify"),
    ):
        answer(bot, model, call, "decide_url", {"decision": "allow", "allowlist_pattern": pattern})
    request = Call("request_secret", {"key_name": "GIVEN", "reason": "To sign in."})
    answer(bot, model, request, "secret_url", {"action": "provide", "value": "given-in-a-turn"})
    owner.delete(f"{home}/api-keys/{issued['id']}")
    owner.delete(f"{home}/members/{member.user_id}")

    model.script("Hello.")
    completion = api.post("openai/chat/completions", {"messages": [{"role": "user", "content": "Hi"}]}).json()
    model.script(Call("request_secret", {"key_name": "AWAITED", "reason": "To sign in."}))
    stream = api.open(caller_id="lee")
    stream.until("input_required")
    stream.close()
    return {"member": member.email, "openai_session_id": completion["madi"]["session_id"]}


def leave_stale_rules(api, address):
    owner, home = owner_of(api), f"/v1/workspaces/{api.workspace_id}"
    policies = {
        "gone": "allow",
        "mcp__other__find": "allow",
        "mcp__crm__find": "allow",
        "mcp__crm__a.b": "allow",
    }
    policies |= {"mcp__crm__customers.export": "deny", "mcp__crm__고객삭제": "deny"}
    change = {"toolPolicy": policies, "allowlist": ["gone", "git", "mcp__crm__find"]}
    change["httpTools"] = [{"name": "gone", "method": "GET", "url": address}]
    owner.patch(home, change | {"mcpServers": [{"name": "crm", "url": address}]}).raise_for_status()
    owner.patch(home, {"httpTools": []}).raise_for_status()


def make(archive):
    assert revisions()[-1] == archive.stem, "this is another version's code"
    with tempfile.TemporaryDirectory() as folder, ScriptedModel() as model:
        server = Server(
            Path(folder), model="openai:scripted", model_base_url=model.url, **everything.SETTINGS
        )
        try:
            record = everything.fill(server, model)
            shop, stale = server.new_workspace(), server.new_workspace()
            record["shop"] = fill_shop(shop, model)
            leave_stale_rules(stale, model.url)
            for name, api in (("shop", shop), ("stale", stale)):
                record.setdefault(name, {})["api"] = [api.workspace_id, api.key, api.owner_id]
            server.stop()
        finally:
            server.close()
        with ZipFile(archive, "w", ZIP_DEFLATED) as zipped:
            for file in sorted(filter(Path.is_file, server.data_dir.rglob("*"))):
                zipped.write(file, file.relative_to(server.data_dir))
    archive.with_suffix(".json").write_text(json.dumps(record, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    make(Path(__file__).resolve().parent / "folders/0008.zip")
