// What a viewer says in words.
import type { ReactElement } from "react";
import { narrate } from "../../designs/narration.ts";
import { operandNames } from "../../designs/operands.ts";
import { designTitle } from "../../designs/titles.ts";
import type { Divergence } from "../../engine/checkpoint.ts";
import { hierarchyOf } from "../../engine/hierarchy.ts";
import { formatNumber, shorten } from "../../math/format-number.ts";
import { signalSelection } from "../../scene/marks.ts";
import { RichText } from "../../views/RichText.tsx";
import { BigNumber } from "../controls/BigNumber.tsx";
import { LiveText } from "./LiveText.tsx";
import { figureIn, partIn, useView, useViewer, type View } from "./viewer.ts";
import "./viewer.css";

const MOST_DIGITS = 11;

/** "Architecture 2: Inside a PE · PE 1", as rich text. */
export function sceneTitle(view: View): string {
  const figure = figureIn(view, view.pane);
  const shown = partIn(view, view.pane);
  const part = figure.parts?.choices.find(({ id }) => id === shown);
  const info = view.product?.multiplier.model.info;
  const design = info ? designTitle(info) : view.frame.run.circuit.name;
  return `${design}: ${figure.title}${part ? ` · ${part.label}` : ""}`;
}

/** One sentence on the present cycle, as rich text. */
export function narration(
  { design, frame, radix }: Pick<View, "design" | "frame" | "radix">,
  mostDigits = MOST_DIGITS,
): string {
  const show = (value: bigint): string => shorten(formatNumber(value, radix), mostDigits);
  return narrate(design, frame, show);
}

/** "x = 21", and so on; and how the hardware differs from the built model, if it does. */
export function operandLabels(view: View): { name: string; label: string }[] {
  if (!view.product) return [];
  const { multiplier, operands } = view.product;
  const { info } = multiplier.model;
  const labels = operandNames(info).map((name) => {
    const digits = shorten(formatNumber(operands[name] ?? 0n, view.radix), MOST_DIGITS);
    return { name, label: `${name} = ${digits}` };
  });
  return info.changes ? [...labels, { name: "edit", label: info.changes.join(", ") }] : labels;
}

export function OperandLabels({ view }: { view: View }): ReactElement {
  return (
    <p className="operand-labels">
      {operandLabels(view).map(({ name, label }) => (
        <span key={name} className={`role-${name}`}>
          {label}
        </span>
      ))}
    </p>
  );
}

export function Narration({ className = "narration" }): ReactElement {
  const design = useView((view) => view.design);
  const radix = useView((view) => view.radix);
  const isPlaying = useView((view) => view.isPlaying);
  return (
    <p className={className} aria-live={isPlaying ? "off" : "polite"}>
      <LiveText text={(frame) => narration({ design, frame, radix })} />
    </p>
  );
}

/** One click goes to its cycle, selects its signal and brings its unit into view. */
export function DivergenceLink({ at }: { at: Divergence }): ReactElement {
  const viewer = useViewer();
  const goThere = async (): Promise<void> => {
    viewer.seek(at.cycle);
    viewer.select(signalSelection(at.signal));
    const { showInFigure } = await import("./show-in-figure.ts");
    showInFigure(viewer, hierarchyOf(viewer.view.frame.run.circuit).ownerOf(at.signal), at.signal);
  };
  return (
    <button type="button" className="link" onClick={goThere}>
      First divergence, cycle {at.cycle}
    </button>
  );
}

export function DivergenceNote({ at }: { at: Divergence }): ReactElement {
  const radix = useView((view) => view.radix);
  const label = <RichText text={at.label} />;
  return (
    <p className="divergence">
      <DivergenceLink at={at} />: <code>{at.signal}</code>{" "}
      {at.kind === "value" && (
        <>
          ({label}) is <BigNumber value={at.actual} radix={radix} />, not{" "}
          <BigNumber value={at.expected} radix={radix} />.
        </>
      )}
      {at.kind === "missing" && <>never announced {label}.</>}
      {at.kind === "surplus" && <>announced {label} once too often.</>}
    </p>
  );
}
