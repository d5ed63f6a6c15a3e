import { Upload as UploadIcon } from "lucide-react";
import { useState } from "react";
import { documentPath, type Shelf } from "../../api/files";
import { useApi } from "../../api/resources";
import { useMessages } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { FilePicker } from "../../ui/FilePicker";
import { FormDialog } from "../../ui/FormDialog";
import { describeError } from "../../ui/Problem";
import { toastError } from "../../ui/Toast";
import { messages } from "./messages";

// macOS hands Korean names over as separate jamo.
const pathOf = (file: File) => file.name.normalize("NFC");

export function Upload({ shelf, onUploaded }: { shelf: Shelf; onUploaded(): unknown }) {
  const t = useMessages(messages);
  const api = useApi();
  const [busy, setBusy] = useState(false);
  const [doubtful, setDoubtful] = useState<{ files: File[]; clashes: string[] }>();

  async function check(files: File[]) {
    setBusy(true);
    // Read afresh, since someone else may have just added one.
    const taken = await api.all<{ path: string }>(shelf).finally(() => setBusy(false));
    const clashes = files.map(pathOf).filter((name) => taken.some(({ path }) => path === name));
    if (clashes.length) setDoubtful({ files, clashes });
    else await upload(files);
  }

  async function upload(files: File[]) {
    setBusy(true);
    for (const file of files) {
      await api
        .put(documentPath(shelf, pathOf(file)), file)
        .catch((error) => toastError(`${file.name}: ${describeError(error)}`));
    }
    setBusy(false);
    await onUploaded();
  }

  return (
    <>
      <FilePicker onPick={(files) => check(files).catch(toastError)}>
        {(pick) => (
          <Button icon={UploadIcon} busy={busy} onClick={pick}>
            {t.upload}
          </Button>
        )}
      </FilePicker>
      {doubtful && (
        <FormDialog
          title={t.replaceTitle}
          submitLabel={t.replace}
          onSubmit={() => upload(doubtful.files)}
          onClose={() => setDoubtful(undefined)}
        >
          <p>{t.replaceBody(doubtful.clashes.join(", "))}</p>
        </FormDialog>
      )}
    </>
  );
}
