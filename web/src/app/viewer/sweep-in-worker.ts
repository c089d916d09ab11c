// The Worker's half of measuring one point of a sweep.
import { unpackLibrary } from "../../compiler/support.ts";
import { type Measured, measurePoint, STAGES } from "../../designs/sweep-point.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import type { Report } from "../background.ts";

export async function sweepPoint(
  report: Report,
  yosys: WebAssembly.Module,
  libraryUrl: string,
  info: ModelInfo,
  m: bigint | undefined,
  { index, count, name }: { index: number; count: number; name: string },
): Promise<Measured> {
  const library = await unpackLibrary(await (await fetch(libraryUrl)).blob());
  return measurePoint({ yosys, library }, info, m, (stage) =>
    report({
      share: (index + STAGES.indexOf(stage) / STAGES.length) / count,
      message: `${stage} ${index + 1} of ${count}: ${name}.`,
    }),
  );
}
