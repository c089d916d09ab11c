import { X } from "lucide-react";
import type { ReactElement } from "react";
import { describeUnchecked } from "../../../designs/narration.ts";
import { formatFault } from "../../../engine/faults.ts";
import type { Frame } from "../../../engine/frame.ts";
import { RichText } from "../../../views/RichText.tsx";
import { DivergenceNote } from "../../viewer/captions.tsx";
import { LiveText } from "../../viewer/LiveText.tsx";
import { removeFault } from "../../viewer/product.ts";
import { useView, useViewer } from "../../viewer/viewer.ts";
import { EventList } from "./EventList.tsx";
import { Panel } from "./Panel.tsx";

/** A signal that is renamed in a PE is missing in every PE. */
const MOST_UNCHECKED = 2;
const { format: count } = new Intl.NumberFormat("en");

function tally(frame: Frame): string {
  const { total, compared, wrong } = frame.run.ledger.tally(frame.cycle);
  return `${count(compared)} of ${count(total)} checked, ${count(wrong)} wrong`;
}

export function ReferencePanel(): ReactElement | undefined {
  const viewer = useViewer();
  const { expectation, divergence, faults, unchecked } = useView(({ frame }) => frame.run);
  const hasSteps = expectation.checkpoints.length > 0;
  if (!hasSteps && !divergence && faults.length === 0) return undefined;

  return (
    <Panel
      title="Reference"
      className={hasSteps ? "reference-panel" : "reference-panel brief"}
      summary={hasSteps && <LiveText text={tally} />}
    >
      {faults.map((fault, index) => (
        <button
          key={index}
          type="button"
          className="fault"
          title="Remove this fault"
          onClick={() => removeFault(viewer, fault)}
        >
          Fault <code>{formatFault(fault)}</code> <X aria-label="remove" />
        </button>
      ))}
      {divergence && <DivergenceNote at={divergence} />}
      {unchecked
        .slice(0, MOST_UNCHECKED)
        .map(describeUnchecked)
        .map((sentence) => (
          <p key={sentence} className="caption">
            <RichText text={sentence} />
          </p>
        ))}
      {unchecked.length > MOST_UNCHECKED && (
        <p className="caption">Nor are {unchecked.length - MOST_UNCHECKED} more.</p>
      )}
      {hasSteps && <EventList />}
    </Panel>
  );
}
