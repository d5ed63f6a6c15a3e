"""A page at `secret_url`, so that a secret goes from a person's browser to Madi and past no other program."""

import base64
import hashlib

from fastapi.responses import HTMLResponse

from madi.api.chat import workspace_router

router = workspace_router("approvals")

_SCRIPT = """
const form = document.querySelector("form"), outcome = document.querySelector("output");
form.onsubmit = async (event) => {
  event.preventDefault();
  try {
    const response = await fetch(location.pathname, {
      method: "POST",
      headers: { Authorization: `Bearer ${form.key.value.trim()}` },
      body: JSON.stringify({ action: "provide", value: form.secret.value }),
    });
    if (!response.ok) throw new Error((await response.json()).error.message);
    form.remove();
    outcome.textContent = "Stored. You can close this page.";
  } catch (error) {
    outcome.textContent = error.message;
  }
};
"""
_PAGE = f"""<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<title>Give a secret to Madi</title>
<h1>Give a secret to Madi</h1>
<form>
  <p>It is stored encrypted, for this caller's conversations only. The model never sees it.
  <p><label>The secret<br><input id="secret" type="password" autocomplete="off" required></label>
  <p><label>Your API key, with the scope <code>secret</code><br>
    <input id="key" type="password" autocomplete="off" required></label>
  <p><button>Store</button>
</form>
<output></output>
<script>{_SCRIPT}</script>
"""
_SCRIPT_HASH = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
_POLICY = (
    f"default-src 'none'; script-src 'sha256-{_SCRIPT_HASH}'; connect-src 'self'; "
    "form-action 'none'; frame-ancestors 'none'"
)


@router.get("/approvals/{approval_id}/secret", response_class=HTMLResponse)
async def show_secret_form(workspace_id: str, approval_id: str) -> HTMLResponse:
    """A form that posts to this address. It is the same for everyone, so it needs no credential."""
    return HTMLResponse(_PAGE, headers={"Content-Security-Policy": _POLICY})
