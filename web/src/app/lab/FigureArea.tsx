import { type ReactElement, useState } from "react";
import { Split } from "../controls/Split.tsx";
import { FigureFooter } from "./FigureFooter.tsx";
import { FigurePane } from "./FigurePane.tsx";
import { useBench } from "./store.ts";
import "./figure.css";

export function FigureArea(): ReactElement {
  const isSplit = useBench(({ views }) => views.length > 1);
  const [pointedAt, setPointedAt] = useState(0);
  // The zoom keys and the caption go to the pane that the pointer was over last.
  const active = isSplit ? pointedAt : 0;
  const pane = (index: number): ReactElement => (
    <div className="pane-frame" onPointerEnter={() => setPointedAt(index)}>
      <FigurePane pane={index} hasKeys={index === active} />
    </div>
  );

  return (
    <section className="figure-area card" aria-label="Figure">
      <Split
        label="Width of the left figure"
        orientation="horizontal"
        share={50}
        least={[20, 20]}
        first={pane(0)}
        second={isSplit && pane(1)}
      />
      <FigureFooter pane={active} />
    </section>
  );
}
