import type { ReactElement } from "react";
import { stepName } from "../../designs/narration.ts";
import { RichText } from "../../views/RichText.tsx";
import { useBench } from "../lab/store.ts";
import { Panel } from "./Panel.tsx";

export function AlgorithmPanel(): ReactElement {
  const { design } = useBench(({ multiplier }) => multiplier);
  const frame = useBench((bench) => bench.frame);
  const summary = <RichText text={stepName(design, frame)} />;
  return (
    <Panel title="Algorithm" className="algorithm-panel" summary={summary}>
      <ol>
        {design.algorithm.map(({ text, indent = 0, isActive }, index) => (
          <li
            key={index}
            aria-current={isActive?.(frame) ? "step" : undefined}
            style={{ paddingLeft: `${0.5 + indent}em` }}
          >
            <RichText text={text} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
