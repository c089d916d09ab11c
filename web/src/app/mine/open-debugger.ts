// From a test to a viewer of one of its products.
import layoutWorkerUrl from "elkjs/lib/elk-worker.min.js?url";
import type { Build } from "../../compiler/compile.ts";
import { operandTexts, type Scene, sceneLink } from "../../links/scene.ts";
import { signalSelection } from "../../scene/marks.ts";
import type { Verdict } from "../../tester/examine.ts";
import { startOwnMultiplier } from "../../tester/own-multiplier.ts";
import { layOutModule, type ModuleLayout } from "../../tester/schematic-layout.ts";
import { restoreScene } from "../viewer/restore.ts";
import { Viewer } from "../viewer/viewer.ts";
import type { OwnProject } from "./projects.ts";
import { errands } from "./testing.ts";

/** For all modules together. Those that are left have no picture. */
const MOST_LAYOUT_MS = 20_000;

export function linkTo({ id }: OwnProject, scene: Omit<Scene, "model">): string {
  return sceneLink({ ...scene, model: `${id}/debug` }, "mine");
}

/** To the simplest failure, if there is one. */
export function debugLink(project: OwnProject, { failure }: Verdict): string {
  return linkTo(project, {
    operands: failure && operandTexts(failure, "hex"),
    faults: failure?.scenario.garbage,
    debug: { tool: "waves", breakpoints: [] },
  });
}

async function layOut({ graphs }: Build): Promise<(ModuleLayout | undefined)[]> {
  const { default: Elk } = await import("elkjs/lib/elk-api.js");
  const worker = new Worker(layoutWorkerUrl);
  const elk = new Elk({ workerFactory: () => worker });
  const givenUp = new Promise<undefined>((resolve) => {
    worker.onerror = () => resolve(undefined);
    setTimeout(resolve, MOST_LAYOUT_MS);
  });
  const layouts = (graphs?.modules ?? []).map((graph) =>
    Promise.race([layOutModule(elk, graph), givenUp]),
  );
  return Promise.all(layouts).finally(() => worker.terminate());
}

/** Without a cycle, it opens at the first divergence. */
export async function openViewer(
  build: Build,
  verdict: Verdict,
  scene: Scene,
  damage: string[],
): Promise<Viewer> {
  // Offline the layout's script may be missing, and all else works without it.
  const layouts = await layOut(build).catch(() => []);
  const multiplier = await startOwnMultiplier({ kind: "own", build, verdict, layouts });
  const viewer = new Viewer(restoreScene(multiplier, scene, damage), errands);
  const { divergence } = viewer.view.frame.run;
  if (divergence && scene.cycle === undefined) {
    viewer.seek(divergence.cycle);
    viewer.select(signalSelection(divergence.signal));
  }
  return viewer;
}
