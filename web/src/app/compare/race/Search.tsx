import { type ReactElement, useCallback, useEffect } from "react";
import { type Call, useWork } from "../../background.ts";
import { sourceOf } from "../../fetch-multiplier.ts";
import type { Standing } from "../../race/use-lineup.ts";
import type { Offered } from "../../viewer/in-worker.ts";

type Props = Omit<Extract<Standing, { kind: "searching" }>, "kind">;

/** Looks for a racer's parameter set in a Worker, for as long as it is shown. */
export function Search({ multiplier, m, onFound }: Props): ReactElement {
  const { id } = multiplier.model.info;
  const search: Call<Offered, unknown> = useCallback(
    (worker) => worker.search(sourceOf(multiplier), m),
    [multiplier, m],
  );
  const { status, progress, result, error, start, cancel } = useWork(search);
  useEffect(() => {
    if (status !== "done") return;
    multiplier.design.parameterSets?.remember(m, result);
    onFound();
  }, [status, result, multiplier, m, onFound]);

  if (status === "failed" || status === "cancelled") {
    const whyStopped = error ? `The search failed. ${error}` : "The search was cancelled.";
    return (
      <>
        <p role="alert">
          {id} has no parameter set for this m. {whyStopped}
        </p>
        <button type="button" onClick={start}>
          Search again
        </button>
      </>
    );
  }
  return (
    <>
      <p>Searching for a parameter set for this m.</p>
      <progress aria-label={`The search of ${id}`} value={progress?.share ?? 0} />
      <p className="caption">{progress?.message}</p>
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </>
  );
}
