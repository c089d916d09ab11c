import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Pause,
  Play,
} from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { Menu, type MenuGroup } from "../controls/Menu.tsx";
import { usePlayback } from "../use-playback.ts";
import { useKeys } from "./keys.ts";
import { SPEEDS, updateBench, useBench } from "./store.ts";
import { TimelineBar } from "./TimelineBar.tsx";
import {
  advancePlayback,
  runToBreakpoint,
  seek,
  seekEnd,
  stepAlgorithm,
  stepCycle,
  togglePlay,
} from "./transport-actions.ts";
import "./transport.css";

const MOVES = {
  Home: () => seek(0),
  "Shift+ArrowLeft": () => stepAlgorithm(-1),
  ArrowLeft: () => stepCycle(-1),
  PageUp: () => stepCycle(-1),
  " ": togglePlay,
  PageDown: () => stepCycle(1),
  ArrowRight: () => stepCycle(1),
  "Shift+ArrowRight": () => stepAlgorithm(1),
  End: seekEnd,
  "[": () => runToBreakpoint(-1),
  "]": () => runToBreakpoint(1),
};

const BACKWARDS = [
  { icon: ChevronFirst, label: "First cycle", shortcut: "Home", onClick: MOVES.Home },
  {
    icon: ChevronsLeft,
    label: "Previous step",
    shortcut: "Shift+←",
    onClick: MOVES["Shift+ArrowLeft"],
  },
  { icon: ChevronLeft, label: "Previous cycle", shortcut: "←", onClick: MOVES.ArrowLeft },
];

const FORWARDS = [
  { icon: ChevronRight, label: "Next cycle", shortcut: "→", onClick: MOVES.ArrowRight },
  {
    icon: ChevronsRight,
    label: "Next step",
    shortcut: "Shift+→",
    onClick: MOVES["Shift+ArrowRight"],
  },
  { icon: ChevronLast, label: "Last cycle", shortcut: "End", onClick: MOVES.End },
];

function CycleCounter(): ReactElement {
  const { cycle, run } = useBench(({ frame }) => frame);
  // As wide as its longest text, so that the timeline keeps its length.
  const width = `${String(run.lastCycle).length}ch`;
  return (
    <span className="cycle-counter">
      cycle <strong style={{ width }}>{cycle}</strong> / {run.lastCycle}
    </span>
  );
}

export function Transport(): ReactElement {
  const isPlaying = useBench((bench) => bench.isPlaying);
  const speed = useBench((bench) => bench.speed);
  usePlayback(isPlaying, speed, advancePlayback);
  useKeys(MOVES);

  const speeds = (): MenuGroup[] => [
    {
      title: "Cycles a second",
      items: SPEEDS.map((choice) => ({
        label: String(choice),
        isCurrent: choice === speed,
        onSelect: () => updateBench({ speed: choice }),
      })),
    },
  ];

  return (
    <section className="transport" aria-label="Transport">
      <div className="transport-buttons">
        {BACKWARDS.map((button) => (
          <IconButton key={button.label} {...button} />
        ))}
        <button type="button" className="primary play" title="Space" onClick={togglePlay}>
          {isPlaying ? <Pause aria-hidden /> : <Play aria-hidden />}
          {isPlaying ? "Pause" : "Play"}
        </button>
        {FORWARDS.map((button) => (
          <IconButton key={button.label} {...button} />
        ))}
      </div>
      <Menu name="Speed" value={`${speed}/s`} groups={speeds} />
      <TimelineBar />
      <CycleCounter />
    </section>
  );
}
