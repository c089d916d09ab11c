import { lazy, type ReactElement, Suspense, useState } from "react";
import type { Props } from "./MarkTable.tsx";
import "./figure-table.css";

const MarkTable = lazy(() => import("./MarkTable.tsx"));

/**
 * A figure for screen readers and keyboards. Its button shows once it has the focus, and the
 * table, which lies over the figure, costs nothing until it is opened.
 */
export function FigureTable(props: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className={isOpen ? "figure-table open" : "figure-table"}>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Read the figure as a table
      </button>
      <Suspense>{isOpen && <MarkTable {...props} />}</Suspense>
    </div>
  );
}
