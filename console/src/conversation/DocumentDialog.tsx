import { Download } from "lucide-react";
import useSWR from "swr";
import { documentPath, type Shelf, saveBlob } from "../api/files";
import { useApi } from "../api/resources";
import { useMessages } from "../i18n/language";
import { Button } from "../ui/Button";
import { CodeBlock } from "../ui/CodeBlock";
import { Dialog } from "../ui/Dialog";
import { Loaded } from "../ui/Loaded";
import { Markdown } from "./Markdown";
import { messages } from "./messages";

const MAX_PREVIEW_BYTES = 500_000;

/** A knowledge document or a wiki page. */
export function DocumentDialog({ shelf, path, onClose }: { shelf: Shelf; path: string; onClose(): void }) {
  const t = useMessages(messages);
  const api = useApi();
  const document = useSWR(
    documentPath(shelf, path),
    async (address) => {
      const blob = await (await api.request("GET", address)).blob();
      const text = blob.size <= MAX_PREVIEW_BYTES ? await blob.text() : undefined;
      return { blob, text: text?.includes("\ufffd") || text?.includes("\0") ? undefined : text };
    },
    { revalidateOnFocus: false },
  );
  return (
    <Dialog wide title={path} onClose={onClose}>
      <Loaded resource={document}>
        {({ blob, text }) => (
          <>
            <div className="document">
              {text === undefined ? (
                <p className="muted">{t.noPreview}</p>
              ) : (
                <Preview path={path} text={text} />
              )}
            </div>
            <div className="form-actions">
              <Button icon={Download} onClick={() => saveBlob(blob, path.replace(/.*\//, ""))}>
                {t.download}
              </Button>
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Preview({ path, text }: { path: string; text: string }) {
  return /\.md$/i.test(path) ? <Markdown text={text} /> : <CodeBlock>{text}</CodeBlock>;
}
