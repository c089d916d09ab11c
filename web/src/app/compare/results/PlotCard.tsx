import type { PlotOptions } from "@observablehq/plot";
import type { ReactElement } from "react";
import { Chart } from "../../plots/Chart.tsx";
import { Warnings } from "../Warnings.tsx";

interface Props {
  title: string;
  caption: string;
  /** Undefined if the plot has no point. */
  summary: string | undefined;
  warnings: readonly string[];
  leastWidth?: number;
  draw(width: number): PlotOptions;
  onPick?(datum: unknown): void;
}

export function PlotCard(props: Props): ReactElement {
  const { title, caption, summary, warnings, leastWidth = 450, draw, onPick } = props;
  return (
    <figure className="card results-plot" aria-label={title}>
      <figcaption>
        <h3>{title}</h3>
        <p className="caption">{caption}</p>
      </figcaption>
      {summary === undefined ? (
        <p className="results-empty">No model has these figures. Try another choice above.</p>
      ) : (
        <Chart summary={summary} leastWidth={leastWidth} draw={draw} onPick={onPick} />
      )}
      <Warnings warnings={warnings} />
    </figure>
  );
}
