import { Upload } from "lucide-react";
import { type ReactElement, useRef } from "react";

/** Asks for a JSON file. */
export function ImportButton({ onFile }: { onFile(file: File): void }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        <Upload aria-hidden /> Import
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // So that the same file can be picked again once it is mended.
          target.value = "";
        }}
      />
    </>
  );
}
