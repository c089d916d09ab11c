import {
  ArrowDown,
  ArrowUp,
  Flag,
  Scan,
  StepBack,
  StepForward,
  ZoomIn,
  ZoomOut,
} from "lucide-react";
import { type ReactElement, type RefObject, useMemo, useRef, useState } from "react";
import { nearestCycle } from "../../engine/changes.ts";
import { resolveName } from "../../engine/circuit.ts";
import { signalSelection } from "../../scene/marks.ts";
import type { Wave } from "../../views/waveform/paint.ts";
import { WaveCanvas, type WaveControls } from "../../views/waveform/WaveCanvas.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { useTheme } from "../theme.ts";
import { useView, useViewer } from "../viewer/viewer.ts";
import { addWatches, moveWatch, watchesOf } from "../viewer/watches.ts";
import { FormatSelect, SignalInput, useSubmit } from "./fields.tsx";
import { WaveNames } from "./WaveNames.tsx";
import { type WatchedWave, wavesOf } from "./waves.ts";

function AddSignal(): ReactElement {
  const viewer = useViewer();
  const [text, setText] = useState("");
  const [refusal, submit] = useSubmit(() => {
    const { name } = resolveName(viewer.view.frame.run.circuit, text.trim());
    addWatches(viewer, [name]);
    viewer.select(signalSelection(name));
    setText("");
  });
  return (
    <form onSubmit={submit}>
      <SignalInput
        aria-label="Add a signal"
        placeholder="Add a signal, then Enter"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {refusal && <span role="alert">{refusal.message}</span>}
    </form>
  );
}

/** What can be done to the selected wave. */
function WaveActions({ wave, index }: { wave: WatchedWave; index: number }): ReactElement {
  const viewer = useViewer();
  const cycle = useView(({ frame }) => frame.cycle);
  const changeButton = (direction: 1 | -1) => {
    // Cycle 0 begins the list, but is no change.
    const target = nearestCycle(wave.changes.cycles, cycle, direction);
    return { disabled: !target, onClick: () => viewer.seek(target ?? cycle) };
  };
  return (
    <>
      <IconButton icon={StepBack} label="Previous change" {...changeButton(-1)} />
      <IconButton icon={StepForward} label="Next change" {...changeButton(1)} />
      <IconButton
        icon={ArrowUp}
        label="Move up"
        onClick={() => moveWatch(viewer, index, index - 1)}
      />
      <IconButton
        icon={ArrowDown}
        label="Move down"
        onClick={() => moveWatch(viewer, index, index + 1)}
      />
      <FormatSelect signal={wave.signal} format={wave.formatName} />
    </>
  );
}

function Marker(): ReactElement {
  const viewer = useViewer();
  const marker = useView((view) => view.marker);
  const cycle = useView(({ frame }) => frame.cycle);
  const distance = cycle - (marker ?? 0);
  return (
    <>
      {marker !== undefined && (
        <output>
          {Math.abs(distance)} cycles {distance < 0 ? "before" : "after"} the marker at {marker}
        </output>
      )}
      <IconButton
        icon={Flag}
        label="Marker"
        shortcut="or Shift+click"
        aria-pressed={marker !== undefined}
        onClick={() => viewer.update({ marker: marker === undefined ? cycle : undefined })}
      />
    </>
  );
}

interface CanvasProps {
  waves: readonly Wave[];
  scrollTop: number;
  controls: RefObject<WaveControls | null>;
}

function LiveCanvas({ waves, scrollTop, controls }: CanvasProps): ReactElement {
  const viewer = useViewer();
  const { cycle, run } = useView(({ frame }) => frame);
  const marker = useView((view) => view.marker);
  return (
    <WaveCanvas
      ref={controls}
      waves={waves}
      scrollTop={scrollTop}
      lastCycle={run.lastCycle}
      cycle={cycle}
      marker={marker}
      theme={useTheme()}
      onPickCycle={(picked, asMarker) =>
        asMarker ? viewer.update({ marker: picked }) : viewer.seek(picked)
      }
    />
  );
}

export function WavesPanel(): ReactElement {
  const run = useView(({ frame }) => frame.run);
  const radix = useView((view) => view.radix);
  const selection = useView((view) => view.selection);
  const watches = useView(watchesOf);
  const controls = useRef<WaveControls>(null);
  const names = useRef<HTMLDivElement>(null);
  const [scrollTop, setScrollTop] = useState(0);

  const waves = useMemo(() => wavesOf(run, watches, radix), [run, watches, radix]);
  const selected = watches.findIndex(({ name }) => signalSelection(name) === selection);
  const painted = useMemo(
    () => waves.map((wave, index) => ({ ...wave, isSelected: index === selected })),
    [waves, selected],
  );
  const selectedWave = waves[selected];

  return (
    <div className="tool waves-tool">
      <div className="tool-bar" data-repeats>
        <AddSignal />
        {selectedWave ? (
          <WaveActions wave={selectedWave} index={selected} />
        ) : (
          <span className="caption">Click a name to follow its changes.</span>
        )}
        <span className="spacer" />
        <Marker />
        <IconButton
          icon={ZoomOut}
          label="Fewer pixels a cycle"
          onClick={() => controls.current?.zoomBy(0.5)}
        />
        <IconButton
          icon={ZoomIn}
          label="More pixels a cycle"
          onClick={() => controls.current?.zoomBy(2)}
        />
        <IconButton icon={Scan} label="The whole run" onClick={() => controls.current?.zoomBy(0)} />
      </div>
      <div
        ref={names}
        className="wave-scroller"
        onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
      >
        <WaveNames waves={waves} selected={selected} />
      </div>
      <div onWheel={({ ctrlKey, deltaY }) => ctrlKey || names.current?.scrollBy(0, deltaY)}>
        <LiveCanvas waves={painted} scrollTop={scrollTop} controls={controls} />
      </div>
    </div>
  );
}
