import { X } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { shorten } from "../../math/format-number.ts";
import { signalSelection } from "../../scene/marks.ts";
import { EXPECTED_HEIGHT, WAVE_HEIGHT } from "../../views/waveform/paint.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { useView, useViewer } from "../viewer/viewer.ts";
import { moveWatch, removeWatch } from "../viewer/watches.ts";
import { valueText } from "./format-value.ts";
import type { WatchedWave } from "./waves.ts";

const NAME_CHARACTERS = 23;
const VALUE_CHARACTERS = 10;

function WaveValue({ wave }: { wave: WatchedWave }): ReactElement {
  const text = useView(({ frame }) => valueText(frame, wave.signal, wave.formatName));
  return <code title={text}>{shorten(text, VALUE_CHARACTERS)}</code>;
}

interface Props {
  waves: readonly WatchedWave[];
  /** −1 for none. */
  selected: number;
}

/** The column beside the waves. A row can be dragged to another place. */
export function WaveNames({ waves, selected }: Props): ReactElement {
  const viewer = useViewer();
  const list = useRef<HTMLOListElement>(null);
  const dragged = useRef(-1);
  useEffect(() => {
    list.current?.children[selected]?.scrollIntoView({ block: "nearest" });
  }, [selected]);

  return (
    <ol ref={list} className="wave-names" aria-label="Watched signals">
      {waves.map((wave, index) => {
        const { name } = wave.signal;
        return (
          <li
            key={name}
            aria-current={index === selected}
            draggable
            onDragStart={() => {
              dragged.current = index;
            }}
            onDragOver={(event) => event.preventDefault()}
            onDrop={() => moveWatch(viewer, dragged.current, index)}
          >
            <div style={{ height: WAVE_HEIGHT }}>
              <button
                type="button"
                className="name"
                title={name}
                onClick={() => viewer.select(signalSelection(name))}
              >
                {shorten(name, NAME_CHARACTERS)}
              </button>
              <WaveValue wave={wave} />
              <IconButton
                icon={X}
                label={`Remove ${name}`}
                onClick={() => removeWatch(viewer, name)}
              />
            </div>
            {wave.expected && <p style={{ height: EXPECTED_HEIGHT }}>expected</p>}
          </li>
        );
      })}
    </ol>
  );
}
