import type { ReactElement } from "react";
import { RichText } from "../../views/RichText.tsx";

export function Notes({ text }: { text: string }): ReactElement {
  return (
    <p className="deck-notes">
      <RichText text={text} />
    </p>
  );
}
