import { type ReactElement, type ReactNode, useRef, useState } from "react";

interface Props {
  label: string;
  text: string;
  mostRows?: number;
  /** More buttons. */
  children?: ReactNode;
}

/** A text in full, with a button that copies it. */
export function CopyBox({ label, text, mostRows = 8, children }: Props): ReactElement {
  const area = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState("");

  const copy = async (): Promise<void> => {
    area.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setStatus("Copied.");
    } catch {
      // A site served over plain HTTP has no clipboard.
      setStatus("Selected: press Ctrl+C or ⌘C.");
    }
  };

  const rows = Math.min(mostRows, Math.ceil(text.length / 48));
  return (
    <div className="copy-box">
      <textarea ref={area} readOnly aria-label={label} rows={rows} value={text} />
      <button type="button" onClick={copy}>
        Copy
      </button>
      {children}
      <span role="status">{status}</span>
    </div>
  );
}
