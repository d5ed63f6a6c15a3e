import { ApiError } from "../api/http";
import { signIn } from "../api/signIn";
import { language, useLanguage, useMessages } from "../i18n/language";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import { type Entries, Form } from "../ui/Form";
import logo from "./logo.svg";
import { messages } from "./messages";
import { LANGUAGES } from "./Preferences";

export function SignIn() {
  const t = useMessages(messages);
  const other = useLanguage() === "ko" ? "en" : "ko";

  async function submit(entries: Entries) {
    try {
      await signIn(entries.text("email").trim(), entries.text("password"));
    } catch (error) {
      throw error instanceof ApiError && error.status === 401 ? new Error(t.wrongLogin) : error;
    }
  }

  return (
    <main className="doorway">
      <title>{t.signInTitle}</title>
      <div className="sign-in">
        <img src={logo} alt="" width={44} height={44} />
        <h1>{t.signInTitle}</h1>
        <div className="card">
          <Form onSubmit={submit} submitLabel={t.signIn}>
            <TextField
              label={t.email}
              name="email"
              inputMode="email"
              autoComplete="username"
              autoCapitalize="none"
              required
              autoFocus
            />
            <TextField
              label={t.password}
              name="password"
              type="password"
              autoComplete="current-password"
              required
            />
          </Form>
        </div>
        <p className="hint">{t.signInHint}</p>
        <Button variant="quiet" small lang={other} onClick={() => language.set(other)}>
          {LANGUAGES[other]}
        </Button>
      </div>
    </main>
  );
}
