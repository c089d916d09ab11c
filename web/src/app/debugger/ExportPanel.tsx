import { type ReactElement, useState } from "react";
import { cornerVectors } from "../../designs/corner-vectors.ts";
import type { Multiplier } from "../../designs/product.ts";
import { csvChunks, type DumpLimits, readLimits } from "../../engine/dumps.ts";
import { OWN_FAMILY } from "../../engine/manifest.ts";
import type { Signal } from "../../engine/signals.ts";
import { InputError } from "../../input/errors.ts";
import type { Diagram } from "../../scene/figure.ts";
import { type Box, box } from "../../scene/geometry.ts";
import { areaOfInterest, svgDocument } from "../../views/svg/document.ts";
import { type Camera, SMALLEST_DETAIL_SCALE } from "../../views/use-camera.ts";
import { download } from "../download.ts";
import { sourceOf } from "../fetch-multiplier.ts";
import { runErrand } from "../viewer/errands.ts";
import { instanceOf } from "../viewer/inspect.ts";
import {
  diagramIn,
  figureIn,
  productOf,
  useView,
  useViewer,
  type Viewer,
} from "../viewer/viewer.ts";
import { watchesOf } from "../viewer/watches.ts";
import { Cancelled, withCompiler } from "../viewer/with-compiler.ts";
import { useSubmit, wholeNumberIn } from "./fields.tsx";

/** Made on the page's own thread; `modmul vectors` makes more. */
const MOST_RANDOM_CASES = 100;

async function exportVcd(viewer: Viewer, limits: DumpLimits): Promise<void> {
  const { multiplier, operands } = productOf(viewer.view);
  const { name } = multiplier.model;
  const { faults } = viewer.view.frame.run;
  // With the set written out, the Worker need not search for it again.
  const set = multiplier.design.parameterSets?.describe(operands).text;
  const end = await runErrand(viewer.errands, "Export", (worker) =>
    worker.vcd(sourceOf(multiplier), { ...operands, set }, faults, limits),
  );
  if (end.status === "done") download(`${name}.vcd`, [end.result]);
  if (end.status === "failed") viewer.update({ notices: [end.error] });
}

async function exportCore(viewer: Viewer): Promise<void> {
  const { multiplier, operands } = productOf(viewer.view);
  const set = multiplier.design.parameterSets?.describe(operands).text;
  try {
    const { name, archive, warning } = await withCompiler(viewer.errands, "Core", (worker, yosys) =>
      worker.core(yosys, sourceOf(multiplier), { ...operands, set }),
    );
    download(`${name}.tar`, [archive]);
    if (warning) viewer.update({ notices: [warning] });
  } catch (error) {
    if (!(error instanceof Cancelled)) viewer.update({ notices: [(error as Error).message] });
  }
}

function watchedSignals({ view }: Viewer): Signal[] {
  return watchesOf(view).map(({ name }) => view.frame.run.circuit.signals.get(name));
}

function exportCsv(viewer: Viewer): void {
  const { run } = viewer.view.frame;
  download(`${run.circuit.name}.csv`, [...csvChunks(run, watchedSignals(viewer))]);
}

/** What is in view of a large diagram, unless that is too far out to draw as marks. */
function areaInView({ bounds, home }: Diagram, camera?: Camera | null): Box | undefined {
  if (!home || !camera || camera.transform.k < SMALLEST_DETAIL_SCALE) return undefined;
  const { x, y, width, height } = camera.visible;
  const [left, top] = [Math.max(x, bounds.x), Math.max(y, bounds.y)];
  return box(left, top, Math.min(width, bounds.width), Math.min(height, bounds.height));
}

function exportSvg({ view, cameras }: Viewer): void {
  const { frame, radix } = view;
  const id = frame.run.circuit.name;
  const figure = figureIn(view, 0);
  const diagram = diagramIn(view, 0);
  const inView = areaInView(diagram, cameras[0]?.current) ?? areaOfInterest(diagram, frame);
  const area = view.product?.multiplier.model.info.toy ? diagram.bounds : inView;
  const title = `${id}: ${figure.title}, cycle ${frame.cycle}`;
  download(`${id}-${figure.id}-${frame.cycle}.svg`, [
    svgDocument({ diagram, frame, radix, title, area }),
  ]);
}

const EXPORTS = [
  { label: "CSV", act: exportCsv, text: "The watched signals, one row per cycle." },
  { label: "SVG", act: exportSvg, text: "The figure in this cycle, as a stand-alone picture." },
];

function VcdForm(): ReactElement {
  const viewer = useViewer();
  const instance = useView(({ selection, frame }) => instanceOf(selection, frame)?.path);
  const [what, setWhat] = useState("all");
  const [cycles, setCycles] = useState("");
  const [refusal, submit] = useSubmit(() => {
    const { run } = viewer.view.frame;
    const limits = readLimits(run, what === "instance" ? instance : "", cycles);
    const signals = what === "watched" ? watchedSignals(viewer) : undefined;
    void exportVcd(viewer, { ...limits, signals });
  });
  return (
    <form onSubmit={submit}>
      <button type="submit">VCD</button>
      For GTKWave or Surfer:
      <select
        aria-label="Signals of the VCD"
        value={what}
        onChange={(event) => setWhat(event.target.value)}
      >
        <option value="all">every signal and memory word</option>
        <option value="watched">the watched signals</option>
        <option value="instance" disabled={!instance}>
          {instance ? `all inside ${instance}` : "the selected unit"}
        </option>
      </select>
      in the cycles
      <input
        aria-label="Cycles of the VCD"
        placeholder="all, or 100:200"
        size={14}
        value={cycles}
        onChange={(event) => setCycles(event.target.value)}
      />
      {refusal && <p role="alert">{refusal.message}</p>}
    </form>
  );
}

function VectorsForm({ multiplier }: { multiplier: Multiplier }): ReactElement {
  const [seed, setSeed] = useState("1");
  const [count, setCount] = useState("16");
  const [refusal, submit] = useSubmit(() => {
    const cases = wholeNumberIn(count, "count");
    if (cases > MOST_RANDOM_CASES) {
      throw new InputError(
        `The page makes up to ${MOST_RANDOM_CASES} cases; modmul vectors makes more.`,
      );
    }
    const vectors = cornerVectors(multiplier, {
      seed: BigInt(wholeNumberIn(seed, "seed")),
      count: cases,
    });
    download(`${multiplier.model.name}-vectors.hex`, [vectors]);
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
  const viewer = useViewer();
  const product = useView((view) => view.product);
  const hasFigure = useView(({ figures }) => figures.length > 0);
  const exports = EXPORTS.filter(({ act }) => hasFigure || act !== exportSvg);
  return (
    <ul className="tool-text item-list export-list">
      {product && (
        <li>
          <VcdForm />
        </li>
      )}
      {exports.map(({ label, act, text }) => (
        <li key={label}>
          <button type="button" onClick={() => act(viewer)}>
            {label}
          </button>
          {text}
        </li>
      ))}
      {product && (
        <li>
          <VectorsForm multiplier={product.multiplier} />
        </li>
      )}
      {product && product.multiplier.model.info.family !== OWN_FAMILY && (
        <li>
          <button type="button" onClick={() => void exportCore(viewer)}>
            Core
          </button>
          This RTL at this size, with a Verilog-2005 copy, a start/done wrapper and a testbench.
        </li>
      )}
    </ul>
  );
}
