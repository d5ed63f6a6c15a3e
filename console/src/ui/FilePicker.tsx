import { type ReactNode, useRef } from "react";

interface Props {
  onPick(files: File[]): unknown;
  /** The button that opens the browser's dialog. */
  children(pick: () => void): ReactNode;
}

export function FilePicker({ onPick, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      {children(() => input.current?.click())}
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          target.value = ""; // or picking the same file again would be no change
        }}
      />
    </>
  );
}
