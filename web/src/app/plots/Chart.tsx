// Observable Plot in a page. Import this only from code that loads on demand.
import { type PlotOptions, plot } from "@observablehq/plot";
import { type ReactElement, useLayoutEffect, useRef } from "react";
import { useSize } from "../../views/use-size.ts";
import { FONT_SIZE } from "./labels.ts";
import "./chart.css";

/** A chart is drawn in units that grow with the page's text. */
const UNITS_PER_REM = 14;

export const AXIS = {
  labelAnchor: "center",
  labelArrow: "none",
  tickSize: 0,
  tickPadding: 6,
} as const;

interface Props {
  /** What the chart shows, for those who cannot see it. */
  summary: string;
  /** With less room the chart scrolls sideways, since its labels would not fit. */
  leastWidth?: number;
  draw(width: number): PlotOptions;
  /** Takes the datum whose tip was showing at a click. */
  onPick?(datum: unknown): void;
}

function render(options: PlotOptions, onPick: Props["onPick"]): Element {
  const svg = plot({ ...options, className: "chart" });
  // The page's policy forbids Plot's <style>, but only once it is in the page. See chart.css.
  svg.querySelector("style")?.remove();
  svg.setAttribute("font-size", String(FONT_SIZE));
  svg.setAttribute("aria-hidden", "true");
  if (onPick) {
    svg.addEventListener("input", () => svg.classList.toggle("can-pick", Boolean(svg.value)));
    svg.addEventListener("click", () => svg.value && onPick(svg.value));
  }
  return svg;
}

export function Chart({ summary, leastWidth = 0, draw, onPick }: Props): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const room = (useSize(scroller).width * UNITS_PER_REM) / rem;
  const width = Math.max(room, leastWidth);

  useLayoutEffect(() => {
    if (room > 0) picture.current?.replaceChildren(render({ ...draw(width), width }, onPick));
  });

  return (
    <div ref={scroller} className="chart-scroller" tabIndex={width > room ? 0 : undefined}>
      <div
        ref={picture}
        role="img"
        aria-label={summary}
        style={{ minWidth: `${leastWidth / UNITS_PER_REM}rem` }}
      />
    </div>
  );
}
