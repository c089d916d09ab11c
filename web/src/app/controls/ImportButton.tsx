import { Upload } from "lucide-react";
import { type ReactElement, useRef } from "react";

interface Props {
  onFile(file: File): void;
  label?: string;
  accept?: string;
}

/** Asks for a file. */
export function ImportButton({ onFile, label = "Import", accept = ".json" }: Props): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        <Upload aria-hidden /> {label}
      </button>
      <input
        ref={picker}
        type="file"
        accept={accept}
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
