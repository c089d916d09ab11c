import { contentOf } from "../../designs/content.ts";
import type { Bench } from "../lab/store.ts";
import { figureIn } from "../lab/view-actions.ts";

/** "Architecture 2: PE pipeline". */
export function sceneTitle(bench: Bench): string {
  const { design } = contentOf(bench.multiplier.model.info);
  return `${design.title}: ${figureIn(bench, 0).title}`;
}
