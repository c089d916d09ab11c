import { PencilLine } from "lucide-react";
import type { ReactElement } from "react";
import { editOf } from "../../designs/product.ts";
import { DivergenceLink } from "../viewer/captions.tsx";
import { useProduct, useView, useViewer } from "../viewer/viewer.ts";

/** It is there for as long as the figures show RTL that is not the stock one. */
export function EditedBanner(): ReactElement | undefined {
  const viewer = useViewer();
  const { multiplier, draft } = useProduct();
  const run = useView(({ frame }) => frame.run);
  const names = Object.keys(editOf(multiplier)?.files ?? {}).map((path) =>
    path.replace(/.*\//, ""),
  );
  if (names.length === 0) return undefined;
  const revert = async (): Promise<void> => (await import("../viewer/editing.ts")).revert(viewer);
  return (
    <section className="alert alert-warning" aria-label="Edited RTL">
      <PencilLine aria-hidden />
      <p role="status">
        <strong>{draft ? "Edited RTL" : "This link runs edited RTL"}:</strong> {names.join(", ")}.{" "}
        {run.divergence && <DivergenceLink at={run.divergence} />}
        {run.verdict === "passed" && "This product is right."}
        {run.verdict === "not checked" && "Some steps could not be checked."}
      </p>
      <button
        type="button"
        onClick={() => viewer.update({ tool: "source", isEditing: true, showsDiff: true })}
      >
        Show changes
      </button>
      <button
        type="button"
        title="Run the stock RTL. Your edits stay under Saved edits."
        onClick={revert}
      >
        Revert
      </button>
    </section>
  );
}
