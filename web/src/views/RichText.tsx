import { Fragment, type ReactElement } from "react";
import { textRuns } from "../scene/rich-text.ts";

/** Text with `_{…}` and `^{…}`, in HTML. */
export function RichText({ text }: { text: string }): ReactElement {
  const runs = textRuns(text).map(({ text: run, level }, index) => {
    const Tag = level === "base" ? Fragment : level;
    return <Tag key={index}>{run}</Tag>;
  });
  return <>{runs}</>;
}

const BASELINE_SHIFTS = { base: 0, sub: 3.5, sup: -4.5 };

/** The same inside an SVG `text`. Not every browser has `baseline-shift`, so `dy` does it. */
export function SvgRichText({ text }: { text: string }): ReactElement {
  const runs = textRuns(text);
  const spans = runs.map(({ text: run, level }, index) => (
    <tspan
      key={index}
      className={level === "base" ? undefined : "script"}
      dy={BASELINE_SHIFTS[level] - BASELINE_SHIFTS[runs[index - 1]?.level ?? "base"]}
    >
      {run}
    </tspan>
  ));
  return <>{spans}</>;
}
