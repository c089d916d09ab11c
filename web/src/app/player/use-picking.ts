import { useCallback, useState } from "react";
import { clickTarget, type Diagram } from "../../scene/figure.ts";
import type { Mark } from "../../scene/marks.ts";
import type { Shot } from "./scene.ts";
import type { Player } from "./use-player.ts";

interface Picking {
  pick(mark: Mark): void;
  /** Returns from the inside of a unit, while one is open. */
  leave: (() => void) | undefined;
}

/** A click on a task or a butterfly goes to its cycle, and one on a unit opens its inside. */
export function usePicking(player: Player, view: string, diagram: Diagram): Picking {
  const { show, shot, frame } = player;
  const { run } = frame;
  const { part } = shot;
  const [opened, setOpened] = useState<{ inside: Shot; outside: Shot }>();
  const isInside = opened?.inside.view === view && opened.inside.part === part;
  const outside = isInside ? opened.outside : undefined;

  const pick = useCallback(
    (clicked: Mark): void => {
      const { opens, selects } = clickTarget(clicked, diagram);
      if (opens) {
        const inside = { view: opens.figure, part: opens.part || undefined };
        setOpened({ inside, outside: outside ?? { view, part } });
        show(inside);
      }
      const cycle = selects ? diagram.inspect?.(selects, run.frame(0))?.cycle : undefined;
      if (cycle !== undefined) show({ cycle, selection: selects });
    },
    [diagram, run, show, view, part, outside],
  );
  return { pick, leave: outside && (() => show(outside)) };
}
