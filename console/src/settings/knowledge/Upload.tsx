import { Upload as UploadIcon } from "lucide-react";
import { useState } from "react";
import { documentPath, type Shelf } from "../../api/files";
import { useApi } from "../../api/resources";
import { useMessages } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { FormDialog } from "../../ui/Dialog";
import { FilePicker } from "../../ui/FilePicker";
import { describeError } from "../../ui/Problem";
import { toastError } from "../../ui/Toast";
import { messages } from "./messages";

// macOS hands Korean names over as separate jamo.
const pathOf = (file: File) => file.name.normalize("NFC");

export function Upload({
  shelf,
  taken,
  onUploaded,
}: {
  shelf: Shelf;
  taken: string[];
  onUploaded(): unknown;
}) {
  const t = useMessages(messages);
  const api = useApi();
  const [busy, setBusy] = useState(false);
  const [doubtful, setDoubtful] = useState<File[]>();
  const clashes = (files: File[]) => files.map(pathOf).filter((path) => taken.includes(path));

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
      <FilePicker onPick={(files) => (clashes(files).length ? setDoubtful(files) : upload(files))}>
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
          onSubmit={() => upload(doubtful)}
          onClose={() => setDoubtful(undefined)}
        >
          <p>{t.replaceBody(clashes(doubtful).join(", "))}</p>
        </FormDialog>
      )}
    </>
  );
}
