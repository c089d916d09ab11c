import { type ChangeEvent, type ReactNode, useState } from "react";
import { holdsPrivateKey } from "../../math/pasted/private-key.ts";
import "./storage.css";

interface KeptText {
  onChange(event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void;
  /** To show beside the field. */
  refusal: ReactNode;
}

/** For a field whose text is stored and exported, and which therefore takes no private key. */
export function useKeptText(keep: (text: string) => void): KeptText {
  const [wasKey, setWasKey] = useState(false);
  return {
    onChange({ target: { value } }) {
      const isKey = holdsPrivateKey(value);
      setWasKey(isKey);
      if (!isKey) keep(value);
    },
    refusal: wasKey && (
      <p role="alert" className="kept-text-refusal">
        That is a private key, so it was left out.
      </p>
    ),
  };
}
