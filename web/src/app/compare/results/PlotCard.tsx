import { type ReactElement, type ReactNode, useRef } from "react";
import { useSize } from "../../../views/use-size.ts";
import { Warnings } from "../Warnings.tsx";

const FONT_SIZE_IN_REMS = 0.9;

export interface PlotSize {
  width: number;
  height: number;
  /** The font's size. Plots are drawn in pixels, so that their text is as large as the page's. */
  em: number;
}

interface Props {
  title: string;
  caption: string;
  /** What the plot shows, for those who cannot see it. Undefined if it has no point. */
  summary: string | undefined;
  warnings: readonly string[];
  /** In ems. */
  height: number;
  /** In ems. With less room the plot scrolls sideways, since its labels would not fit. */
  leastWidth?: number;
  children(size: PlotSize): ReactNode;
}

export function PlotCard(props: Props): ReactElement {
  const { title, caption, summary, warnings, leastWidth = 36, children } = props;
  const scroller = useRef<HTMLElement>(null);
  const room = useSize(scroller).width;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const em = FONT_SIZE_IN_REMS * rem;
  const width = Math.max(room, leastWidth * em);
  const height = props.height * em;

  return (
    <figure className="card results-plot" aria-label={title}>
      <figcaption>
        <h3>{title}</h3>
        <p className="caption">{caption}</p>
      </figcaption>
      <section ref={scroller} tabIndex={width > room ? 0 : undefined}>
        {summary === undefined ? (
          <p className="results-empty">No model has these figures. Try another choice above.</p>
        ) : (
          <svg role="img" aria-label={summary} width={width} height={height} fontSize={em}>
            {children({ width, height, em })}
          </svg>
        )}
      </section>
      <Warnings warnings={warnings} />
    </figure>
  );
}
