import type { ReactElement } from "react";
import { Scrubber } from "../player/Scrubber.tsx";
import { useBench } from "./store.ts";
import { seek } from "./transport-actions.ts";

export function TimelineBar(): ReactElement {
  const frame = useBench((bench) => bench.frame);
  return <Scrubber frame={frame} onSeek={seek} />;
}
