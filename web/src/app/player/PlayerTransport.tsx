import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import type { KeyboardEvent, ReactElement } from "react";
import type { Design } from "../../designs/design.ts";
import { stepBoundary } from "../../designs/narration.ts";
import type { Frame } from "../../engine/frame.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { Scrubber } from "./Scrubber.tsx";

export interface Controls {
  frame: Frame;
  isPlaying: boolean;
  seek(cycle: number): void;
  togglePlay(): void;
}

/** The workbench's keys, for a player that holds the focus. */
export function handleKey(event: KeyboardEvent, design: Design, controls: Controls): void {
  const { frame, seek, togglePlay } = controls;
  const target = event.target as Element;
  const isTaken = target.closest("textarea, input:not([type=range]), .live-figure-scroller");
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;

  const step = (direction: 1 | -1): void =>
    seek(event.shiftKey ? stepBoundary(design, frame, direction) : frame.cycle + direction);
  const actions: Record<string, (() => void) | undefined> = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    Home: () => seek(0),
    End: () => seek(frame.run.lastCycle),
    " ": target.closest("button, summary") ? undefined : togglePlay,
  };
  const action = actions[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

export function PlayerTransport({ frame, isPlaying, seek, togglePlay }: Controls): ReactElement {
  const { cycle, run } = frame;
  return (
    <div className="player-transport">
      <IconButton
        icon={ChevronLeft}
        label="Previous cycle"
        shortcut="←"
        onClick={() => seek(cycle - 1)}
      />
      <IconButton
        className="icon-button player-play"
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? "Pause" : "Play"}
        onClick={togglePlay}
      />
      <IconButton
        icon={ChevronRight}
        label="Next cycle"
        shortcut="→"
        onClick={() => seek(cycle + 1)}
      />
      <Scrubber frame={frame} onSeek={seek} />
      <span className="player-counter">
        cycle <strong style={{ width: `${String(run.lastCycle).length}ch` }}>{cycle}</strong> /{" "}
        {run.lastCycle}
      </span>
    </div>
  );
}
