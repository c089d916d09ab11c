import type { ReactElement } from "react";
import type { Given } from "../../exercises/exercise.ts";
import { RichText } from "../../views/RichText.tsx";

export function Givens({ givens }: { givens: readonly Given[] }): ReactElement | undefined {
  if (givens.length === 0) return undefined;
  return (
    <dl className="exercise-givens">
      {givens.map(([label, value]) => (
        <div key={label}>
          <dt>
            <RichText text={label} />
          </dt>
          <dd className="number">{String(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
