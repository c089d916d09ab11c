import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  type LucideIcon,
  Pause,
  Play,
} from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { Menu } from "../controls/Menu.tsx";
import { useKeys } from "./keys.tsx";
import { LiveText } from "./LiveText.tsx";
import { useView } from "./viewer.ts";
import "./viewer.css";

/** A hidden tab gets no frames; on its return the run carries on from where it was. */
const LONGEST_FRAME_MS = 250;

/** What a transport moves: a viewer's cycle, or the clock of a race. */
export interface Playhead {
  readonly position: number;
  readonly last: number;
  readonly isPlaying: boolean;
  /** Goes no further than either end. */
  seek(position: number, keepsPlaying?: boolean): void;
  /** A longer stride than one cycle. */
  leap(direction: 1 | -1): void;
  /** Plays on by so many cycles. */
  advance(cycles: number): void;
}

/** By their keys. At the end, Play begins again at `replayFrom`. */
export function movesOf(playhead: Playhead, replayFrom = 0) {
  const isAtEnd = (): boolean => playhead.position === playhead.last;
  return {
    Home: () => playhead.seek(0),
    "Shift+ArrowLeft": () => playhead.leap(-1),
    ArrowLeft: () => playhead.seek(playhead.position - 1),
    " ": () => playhead.seek(isAtEnd() ? replayFrom : playhead.position, !playhead.isPlaying),
    ArrowRight: () => playhead.seek(playhead.position + 1),
    "Shift+ArrowRight": () => playhead.leap(1),
    End: () => playhead.seek(playhead.last),
  };
}

type Step = Exclude<keyof ReturnType<typeof movesOf>, " ">;

const BUTTONS: Record<Step, { icon: LucideIcon; label: string; shortcut: string }> = {
  Home: { icon: ChevronFirst, label: "First cycle", shortcut: "Home" },
  "Shift+ArrowLeft": { icon: ChevronsLeft, label: "Previous step", shortcut: "Shift+←" },
  ArrowLeft: { icon: ChevronLeft, label: "Previous cycle", shortcut: "←" },
  ArrowRight: { icon: ChevronRight, label: "Next cycle", shortcut: "→" },
  "Shift+ArrowRight": { icon: ChevronsRight, label: "Next step", shortcut: "Shift+→" },
  End: { icon: ChevronLast, label: "Last cycle", shortcut: "End" },
};

/** While paused, nothing is scheduled. */
export function usePlayback(playhead: Playhead, isPlaying: boolean, cyclesPerSecond: number): void {
  const advance = useEffectEvent((cycles: number) => playhead.advance(cycles));
  useEffect(() => {
    if (!isPlaying) return;
    let previous = performance.now();
    // The first step comes at once, so that Play is seen to work even at one cycle a second.
    let due = 1;
    let request = requestAnimationFrame(function tick(now) {
      const elapsed = Math.min(Math.max(0, now - previous), LONGEST_FRAME_MS);
      previous = now;
      due += (elapsed * cyclesPerSecond) / 1000;
      request = requestAnimationFrame(tick);
      if (due >= 1) advance(Math.floor(due));
      due %= 1;
    });
    return () => cancelAnimationFrame(request);
  }, [isPlaying, cyclesPerSecond]);
}

interface Props {
  playhead: Playhead;
  isPlaying: boolean;
  speed: number;
  /** Without these it is a small one inside a page, which leaves the page's keys alone. */
  speeds?: { choices: readonly number[]; onChoose(speed: number): void };
  replayFrom?: number;
  /** Other names for the buttons; false leaves one out. */
  labels?: Partial<Record<Step, string | false>>;
  /** A timeline, a counter. */
  children?: ReactNode;
}

export function Transport(props: Props): ReactElement {
  const { playhead, isPlaying, speed, speeds, labels, children } = props;
  const moves = movesOf(playhead, props.replayFrom);
  usePlayback(playhead, isPlaying, speed);
  useKeys(speeds ? { ...moves, PageUp: moves.ArrowLeft, PageDown: moves.ArrowRight } : {});

  const buttons = (...steps: Step[]): ReactNode =>
    steps.map((step) => {
      const label = labels?.[step] ?? BUTTONS[step].label;
      return (
        label && <IconButton key={step} {...BUTTONS[step]} label={label} onClick={moves[step]} />
      );
    });
  const speedItems = speeds?.choices.map((choice) => ({
    label: String(choice),
    isCurrent: choice === speed,
    onSelect: () => speeds.onChoose(choice),
  }));
  const [PlayIcon, play] = isPlaying ? [Pause, "Pause"] : [Play, "Play"];

  return (
    <section className="transport" aria-label={speeds && "Transport"}>
      <div className="transport-buttons" data-repeats>
        {buttons("Home", "Shift+ArrowLeft", "ArrowLeft")}
        <button
          type="button"
          className="primary play"
          aria-label={play}
          title={`${play} (Space)`}
          onClick={moves[" "]}
        >
          <PlayIcon aria-hidden />
          {speeds && play}
        </button>
        {buttons("ArrowRight", "Shift+ArrowRight", "End")}
      </div>
      {speedItems && (
        <Menu
          name="Speed"
          value={`${speed}/s`}
          groups={() => [{ title: "Cycles a second", items: speedItems }]}
        />
      )}
      {children}
    </section>
  );
}

export function CycleCounter(): ReactElement {
  const run = useView(({ frame }) => frame.run);
  // As wide as its longest text, so that the timeline keeps its length.
  const width = `${String(run.lastCycle).length}ch`;
  return (
    <span className="cycle-counter">
      cycle{" "}
      <strong style={{ width }}>
        <LiveText text={({ cycle }) => String(cycle)} />
      </strong>{" "}
      / {run.lastCycle}
    </span>
  );
}
