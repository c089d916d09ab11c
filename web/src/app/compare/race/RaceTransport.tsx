import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "../../controls/IconButton.tsx";
import { Menu } from "../../controls/Menu.tsx";
import { useKeys } from "../../lab/keys.ts";
import { usePlayback } from "../../use-playback.ts";

const SPEEDS = [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000];
const MOST_SECONDS = 25;
const LEAPS = 20;

interface Props {
  tick: number;
  lastTick: number;
  isPlaying: boolean;
  onChange(change: { tick: number; isPlaying: boolean }): void;
}

export function RaceTransport({ tick, lastTick, isPlaying, onChange }: Props): ReactElement {
  const [chosenSpeed, setSpeed] = useState<number>();
  const suitableSpeed = SPEEDS.find((speed) => lastTick / speed <= MOST_SECONDS);
  const speed = chosenSpeed ?? suitableSpeed ?? Math.max(...SPEEDS);

  const go = (target: number, goesOn = false): void => {
    const next = Math.max(0, Math.min(lastTick, target));
    onChange({ tick: next, isPlaying: goesOn && next < lastTick });
  };
  const toggle = (): void => go(tick === lastTick ? 0 : tick, !isPlaying);
  const leap = Math.ceil(lastTick / LEAPS);
  const moves = {
    Home: () => go(0),
    "Shift+ArrowLeft": () => go(tick - leap),
    ArrowLeft: () => go(tick - 1),
    PageUp: () => go(tick - 1),
    " ": toggle,
    PageDown: () => go(tick + 1),
    ArrowRight: () => go(tick + 1),
    "Shift+ArrowRight": () => go(tick + leap),
    End: () => go(lastTick),
  };
  useKeys(moves);
  usePlayback(isPlaying, speed, (ticks) => go(tick + ticks, true));

  const speeds = SPEEDS.map((choice) => ({
    label: String(choice),
    isCurrent: choice === speed,
    onSelect: () => setSpeed(choice),
  }));
  return (
    <>
      <div className="race-buttons">
        <IconButton icon={ChevronFirst} label="Start" shortcut="Home" onClick={moves.Home} />
        <IconButton
          icon={ChevronLeft}
          label="Previous cycle"
          shortcut="←"
          onClick={moves.ArrowLeft}
        />
        <button type="button" className="primary" title="Space" onClick={toggle}>
          {isPlaying ? <Pause aria-hidden /> : <Play aria-hidden />}
          {isPlaying ? "Pause" : "Play"}
        </button>
        <IconButton
          icon={ChevronRight}
          label="Next cycle"
          shortcut="→"
          onClick={moves.ArrowRight}
        />
        <IconButton icon={ChevronLast} label="Finish" shortcut="End" onClick={moves.End} />
      </div>
      <Menu
        name="Speed"
        value={`${speed}/s`}
        groups={() => [{ title: "Cycles a second", items: speeds }]}
      />
    </>
  );
}
