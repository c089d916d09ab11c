import { type ReactElement, useState } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";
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
    <Panel minSize="20%" onPointerEnter={() => setPointedAt(index)}>
      <FigurePane pane={index} hasKeys={index === active} />
    </Panel>
  );

  return (
    <section className="figure-area card" aria-label="Figure">
      <Group>
        {pane(0)}
        {isSplit && <Separator className="pane-separator" />}
        {isSplit && pane(1)}
      </Group>
      <FigureFooter pane={active} />
    </section>
  );
}
