import { Pause, Play } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { requireModel } from "../../designs/catalog.ts";
import type { FamilyContent } from "../../designs/content.ts";
import { drawFigure, figuresOf, partToShow } from "../../designs/figures.ts";
import { narrate } from "../../designs/narration.ts";
import { defaultOperands } from "../../designs/presets.ts";
import { type Multiplier, runProduct } from "../../designs/product.ts";
import { at } from "../../math/arrays.ts";
import { mention } from "../../math/format-number.ts";
import { RichText } from "../../views/RichText.tsx";
import { StaticDiagram } from "../../views/StaticDiagram.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { fetchMultiplier, retryAfter } from "../fetch-multiplier.ts";
import { modelLink } from "../lab/link.ts";
import { usePlayback } from "../use-playback.ts";

type Scene = FamilyContent["showcase"];

function LiveFigure({ scene, multiplier }: { scene: Scene; multiplier: Multiplier }): ReactElement {
  const { run, figure } = useMemo(() => {
    const figures = figuresOf(multiplier);
    return {
      run: runProduct(multiplier, defaultOperands(multiplier.model.info, multiplier.design)),
      figure: figures.find(({ id }) => id === scene.view) ?? at(figures, 0),
    };
  }, [multiplier, scene]);
  const [cycle, setCycle] = useState(scene.cycle);
  const [isPlaying, setPlaying] = useState(false);
  usePlayback(isPlaying, run.lastCycle > 50 ? 4 : 1, (cycles) =>
    setCycle((present) => (present + cycles) % (run.lastCycle + 1)),
  );

  const frame = run.frame(cycle);
  const part = partToShow(figure, undefined, frame);
  const diagram = drawFigure(figure, part, run);
  return (
    <figure className="showcase">
      <a href={`${modelLink(scene.model)}?cycle=${cycle}&view=${figure.id}`}>
        <StaticDiagram
          diagram={diagram}
          frame={frame}
          radix="dec"
          label={`Open: ${figure.title}`}
        />
      </a>
      <figcaption>
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? "Pause" : "Play"}
          onClick={() => setPlaying(!isPlaying)}
        />
        <span className="caption">
          <RichText text={`Cycle ${cycle}. ${narrate(multiplier.design, frame, mention)}`} />
        </span>
      </figcaption>
    </figure>
  );
}

/** A family's toy, running on its RTL like any other model. */
export function Showcase({ scene }: { scene: Scene }): ReactElement {
  const [loaded, setLoaded] = useState<Multiplier | Error>();
  useEffect(() => {
    if (!loaded) fetchMultiplier(requireModel(scene.model)).then(setLoaded, setLoaded);
  }, [scene, loaded]);

  if (!loaded) return <p className="showcase waiting caption">Loading {scene.model}…</p>;
  if (!(loaded instanceof Error)) return <LiveFigure scene={scene} multiplier={loaded} />;
  return (
    <p className="showcase waiting" role="alert">
      {scene.model} failed to load. {loaded.message}
      <button type="button" onClick={() => retryAfter(loaded, () => setLoaded(undefined))}>
        Retry
      </button>
    </p>
  );
}
