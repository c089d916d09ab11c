import { cornerVectors } from "../../designs/corner-vectors.ts";
import { drawFigure, partToShow } from "../../designs/figures.ts";
import { csvChunks } from "../../engine/csv.ts";
import type { Diagram } from "../../scene/figure.ts";
import { type Box, box } from "../../scene/geometry.ts";
import { areaOfInterest, svgDocument } from "../../views/svg/document.ts";
import { SMALLEST_DETAIL_SCALE } from "../../views/use-camera.ts";
import { download } from "../download.ts";
import { inBackground } from "../lab/background.ts";
import { CAMERAS } from "../lab/cameras.ts";
import { currentBench } from "../lab/store.ts";
import { figureIn } from "../lab/view-actions.ts";
import { watchesOf } from "../lab/watch-actions.ts";

export async function exportVcd(): Promise<void> {
  const { multiplier, operands, frame } = currentBench();
  const { id } = multiplier.model.info;
  // With the set written out, the Worker need not search for it again.
  const set = multiplier.design.parameterSets?.describe(operands).text;
  const outcome = await inBackground("vcd", (tasks, report) =>
    tasks.vcd(id, { ...operands, set }, frame.run.faults, report),
  );
  if (outcome) download(`${id}.vcd`, [outcome.result]);
}

export function exportCsv(): void {
  const bench = currentBench();
  const { run } = bench.frame;
  const signals = watchesOf(bench).map(({ name }) => run.model.signals.get(name));
  download(`${run.model.info.id}.csv`, [...csvChunks(run, signals)]);
}

/** What is in view of a large diagram, unless that is too far out to draw as marks. */
function areaInView({ bounds, home }: Diagram): Box | undefined {
  const camera = CAMERAS[0].current;
  if (!home || !camera || camera.transform.k < SMALLEST_DETAIL_SCALE) return undefined;
  const { x, y, width, height } = camera.visible;
  const [left, top] = [Math.max(x, bounds.x), Math.max(y, bounds.y)];
  return box(left, top, Math.min(width, bounds.width), Math.min(height, bounds.height));
}

export function exportSvg(): void {
  const bench = currentBench();
  const { frame, parts, radix } = bench;
  const { id } = frame.run.model.info;
  const figure = figureIn(bench, 0);
  const diagram = drawFigure(figure, partToShow(figure, parts[figure.id], frame), frame.run);
  const area = areaInView(diagram) ?? areaOfInterest(diagram, frame);
  const title = `${id}: ${figure.title}, cycle ${frame.cycle}`;
  download(`${id}-${figure.id}-${frame.cycle}.svg`, [
    svgDocument({ diagram, frame, radix, title, area }),
  ]);
}

export function exportVectors(seed: number, count: number): void {
  const { multiplier } = currentBench();
  download(`${multiplier.model.info.id}-vectors.hex`, [
    cornerVectors(multiplier, BigInt(seed), count),
  ]);
}
