import { proxy, type Remote } from "comlink";
import { type ReactElement, useEffect, useState } from "react";
import type { SearchProgress } from "../../../designs/design.ts";
import type { Tasks } from "../../lab/tasks.ts";
import { startTask } from "../../start-task.ts";
import type { Standing } from "./use-lineup.ts";

type Props = Omit<Extract<Standing, { kind: "searching" }>, "kind">;

const AT_START: SearchProgress = { share: 0, message: "" };

/** Looks for a racer's parameter set in a Worker, for as long as it is shown. */
export function Search({ multiplier, m, onFound }: Props): ReactElement {
  const [progress, setProgress] = useState(AT_START);
  const [whyStopped, setWhyStopped] = useState<string>();
  const { id } = multiplier.model.info;

  useEffect(() => {
    if (whyStopped) return;
    const { outcome, cancel } = startTask((tasks: Remote<Tasks>) =>
      tasks.search(id, m, proxy(setProgress)),
    );
    const remember = (found: { result: unknown } | undefined): void => {
      if (!found) return;
      multiplier.design.parameterSets?.remember(m, found.result);
      onFound();
    };
    outcome.then(remember, (error: Error) => setWhyStopped(`The search failed. ${error.message}`));
    return cancel;
  }, [multiplier, id, m, onFound, whyStopped]);

  if (whyStopped) {
    return (
      <>
        <p role="alert">
          {id} has no parameter set for this m. {whyStopped}
        </p>
        <button type="button" onClick={() => setWhyStopped(undefined)}>
          Search again
        </button>
      </>
    );
  }
  return (
    <>
      <p>Searching for a parameter set for this m.</p>
      <progress aria-label={`The search of ${id}`} value={progress.share} />
      <p className="caption">{progress.message}</p>
      <button type="button" onClick={() => setWhyStopped("The search was cancelled.")}>
        Cancel
      </button>
    </>
  );
}
