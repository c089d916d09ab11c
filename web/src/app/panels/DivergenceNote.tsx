import type { ReactElement } from "react";
import type { Divergence } from "../../engine/checkpoint.ts";
import { signalSelection } from "../../scene/marks.ts";
import { RichText } from "../../views/RichText.tsx";
import { BigNumber } from "../controls/BigNumber.tsx";
import { updateBench, useBench } from "../lab/store.ts";
import { seek } from "../lab/transport-actions.ts";

/** Names the first divergence; one click goes to its cycle and selects its signal. */
export function DivergenceNote({ at }: { at: Divergence }): ReactElement {
  const radix = useBench((bench) => bench.radix);
  const label = <RichText text={at.label} />;
  const goThere = (): void => {
    seek(at.cycle);
    updateBench({ selection: signalSelection(at.signal) });
  };
  return (
    <p className="divergence">
      <button type="button" className="link" onClick={goThere}>
        First divergence, cycle {at.cycle}
      </button>
      : <code>{at.signal}</code>{" "}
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
