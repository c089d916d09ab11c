import { type ReactElement, useState } from "react";
import { InputError } from "../../input/errors.ts";
import { exportCsv, exportSvg, exportVcd, exportVectors } from "./exports.ts";
import { useSubmit, wholeNumberIn } from "./use-submit.ts";

/** Made on the page's own thread; `modmul vectors` makes more. */
const MOST_RANDOM_CASES = 100;

const EXPORTS = [
  {
    label: "VCD",
    act: exportVcd,
    text: "Every signal and memory word in every cycle, for GTKWave or Surfer.",
  },
  { label: "CSV", act: exportCsv, text: "The watched signals, one row per cycle." },
  { label: "SVG", act: exportSvg, text: "The figure in this cycle, as a stand-alone picture." },
];

function VectorsForm(): ReactElement {
  const [seed, setSeed] = useState("1");
  const [count, setCount] = useState("16");
  const [refusal, submit] = useSubmit(() => {
    const cases = wholeNumberIn(count, "count");
    if (cases > MOST_RANDOM_CASES) {
      throw new InputError(
        `The page makes up to ${MOST_RANDOM_CASES} cases; modmul vectors makes more.`,
      );
    }
    exportVectors(wholeNumberIn(seed, "seed"), cases);
  });
  return (
    <form onSubmit={submit}>
      <button type="submit">Vectors</button>
      For <code>$readmemh</code> in your testbench: the corner cases and
      <input
        className="short"
        aria-label="Count"
        value={count}
        onChange={(event) => setCount(event.target.value)}
      />
      random ones from seed
      <input
        className="short"
        aria-label="Seed"
        value={seed}
        onChange={(event) => setSeed(event.target.value)}
      />
      {refusal && <p role="alert">{refusal.message}</p>}
    </form>
  );
}

export function ExportPanel(): ReactElement {
  return (
    <ul className="tool-text item-list export-list">
      {EXPORTS.map(({ label, act, text }) => (
        <li key={label}>
          <button type="button" onClick={act}>
            {label}
          </button>
          {text}
        </li>
      ))}
      <li>
        <VectorsForm />
      </li>
    </ul>
  );
}
