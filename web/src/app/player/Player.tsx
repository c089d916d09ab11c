import { ArrowLeft, ArrowUpRight, Dices } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { useStore } from "zustand";
import { operandNames } from "../../designs/operands.ts";
import { Alert } from "../controls/Alert.tsx";
import { Choice } from "../controls/Choice.tsx";
import { OperandForm } from "../controls/OperandForm.tsx";
import { sharedMultiplier } from "../fetch-multiplier.ts";
import { type Loaded, useLoaded } from "../use-loaded.ts";
import { Narration } from "../viewer/captions.tsx";
import { FigureHost } from "../viewer/FigureHost.tsx";
import { handleKey } from "../viewer/keys.tsx";
import { ErrandProgress } from "../viewer/Notices.tsx";
import { type OpenedScene, warningsOf } from "../viewer/open-scene.ts";
import { applyTexts, productViewer, type Shot, setRandomOperands } from "../viewer/product.ts";
import { workbenchLink } from "../viewer/restore.ts";
import { Scrubber } from "../viewer/Scrubber.tsx";
import { CycleCounter, movesOf, Transport } from "../viewer/Transport.tsx";
import {
  figureIn,
  useProduct,
  useView,
  useViewer,
  type Viewer,
  ViewerContext,
} from "../viewer/viewer.ts";
import "./player.css";

/** Play takes about this long over the hardware's work, but a toy gets a second for each cycle. */
const SECONDS_PER_RUN = 40;
const LEFT_OUT = {
  Home: false,
  "Shift+ArrowLeft": false,
  "Shift+ArrowRight": false,
  End: false,
} as const;

interface Props {
  /** Lets the reader choose among all figures, and not only between the two that a scene names. */
  offersAll?: boolean;
  /** Lets the reader change the operands. */
  editable?: boolean;
  /** For an exercise, where the narration or the workbench would give the answer away. */
  keepsQuiet?: boolean;
  /** See `FigureHost`. */
  look?: { share: number };
}

function FigureChoice({ offersAll }: Props): ReactElement {
  const viewer = useViewer();
  const view = useView((whole) => whole);
  const { views, parts } = view.outside ?? view;
  const offered = view.figures.filter(({ id }) => offersAll || views.includes(id));
  const choose = (id: string): void => {
    const place = views.includes(id)
      ? { views, pane: views.indexOf(id) }
      : { views: [id], pane: 0 };
    viewer.update({ ...place, parts, outside: undefined, selection: undefined, isPlaying: false });
  };
  return (
    <Choice
      name="Figure"
      value={figureIn(view, view.pane).id}
      options={offered.map(({ id, title }) => ({ value: id, label: title }))}
      onChange={choose}
    />
  );
}

/** Refused operands stay as typed, and the figure keeps its last run. */
function Operands(): ReactElement {
  const viewer = useViewer();
  const { multiplier, texts, problems } = useProduct();
  const isSearching = useStore(viewer.errands, ({ Search }) => Search !== undefined);
  const problem = isSearching ? undefined : problems[0];
  return (
    <OperandForm
      className="player-operands"
      names={operandNames(multiplier.model.info)}
      texts={texts}
      holdsLists={multiplier.design.polynomials !== undefined}
      applies="on-submit"
      refused={problem ? [problem.operand] : []}
      onApply={(typed) => applyTexts(viewer, typed)}
    >
      <button type="submit">Run</button>
      <button type="button" data-repeats onClick={() => setRandomOperands(viewer)}>
        <Dices aria-hidden /> Random
      </button>
      {problem && <p role="alert">{problem.message}</p>}
    </OperandForm>
  );
}

function PlayerBody({ offersAll, editable, keepsQuiet, look }: Props): ReactElement {
  const viewer = useViewer();
  const view = useView((whole) => whole);
  const { frame, views, outside, isPlaying, product } = view;
  const { circuit, timeline } = frame.run;
  const replayFrom = timeline.startOf("compute");
  const speed = Math.ceil(timeline.cyclesIn("compute") / SECONDS_PER_RUN) || 1;
  const hasChoice = offersAll || views.length > 1;

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's controls
    <div
      className="player"
      role="group"
      aria-label={`Live figure of ${circuit.name}`}
      tabIndex={-1}
      data-model={circuit.name}
      data-cycle={frame.cycle}
      onKeyDown={({ nativeEvent }) => handleKey(nativeEvent, movesOf(viewer, replayFrom))}
    >
      {(hasChoice || editable) && (
        <div className="player-bar">
          {hasChoice && <FigureChoice offersAll={offersAll} />}
          {editable && <Operands />}
        </div>
      )}
      <ErrandProgress errands={viewer.errands} />
      {outside && (
        <button
          type="button"
          className="quiet player-back"
          onClick={() => viewer.update({ ...outside, outside: undefined })}
        >
          <ArrowLeft aria-hidden /> Back to the whole figure
        </button>
      )}
      <FigureHost inset={{ look }} />
      <Transport playhead={viewer} labels={LEFT_OUT} {...{ isPlaying, speed, replayFrom }}>
        <Scrubber />
        <CycleCounter />
        {view.radix !== "dec" && (
          <span className="caption">Values are in {view.radix === "hex" ? "hex" : "binary"}</span>
        )}
      </Transport>
      <div className="player-footer">
        {keepsQuiet ? (
          <p className="player-narration" />
        ) : (
          <Narration className="player-narration" />
        )}
        {product && !keepsQuiet && (
          <a href={workbenchLink(view)}>
            Open in the workbench <ArrowUpRight aria-hidden />
          </a>
        )}
      </div>
    </div>
  );
}

/** A viewer as a live figure with its transport and narration, for use inside a page. */
export function Player({ viewer, ...options }: Props & { viewer: Viewer }): ReactElement {
  return (
    <ViewerContext value={viewer}>
      <PlayerBody {...options} />
    </ViewerContext>
  );
}

/** Holds a figure's place while `what` loads, and offers Retry if that fails. */
export function Awaiting(props: {
  what: string;
  loaded: Loaded<unknown>;
  failure?: string;
}): ReactElement {
  const { what, loaded, failure = `${what} failed to load.` } = props;
  if (!loaded.error) {
    return (
      <p className="player-waiting caption" aria-busy="true">
        Loading {what}…
      </p>
    );
  }
  return (
    <p className="player-waiting" role="alert">
      {failure} {loaded.error.message}
      <button type="button" onClick={loaded.retry}>
        Retry
      </button>
    </p>
  );
}

/** A viewer of a model of the catalog. It opens at the shot that is given when the model arrives. */
export function useModelViewer(id: string | undefined, shot: Shot): Loaded<Viewer> {
  const loaded = useLoaded(id, () => sharedMultiplier(id ?? ""));
  // biome-ignore lint/correctness/useExhaustiveDependencies: `showShot` moves it later
  const viewer = useMemo(() => loaded.value && productViewer(loaded.value, shot), [loaded.value]);
  return { ...loaded, value: viewer, latest: viewer };
}

/** The player for a link's scene, with whatever is wrong with the link. */
export function LinkedPlayer({ opened }: { opened: OpenedScene }): ReactElement {
  const viewer = opened.value;
  if (!viewer) {
    return (
      <>
        <ErrandProgress errands={opened.errands} />
        <Awaiting what="the scene" loaded={opened} failure="This scene did not open." />
      </>
    );
  }
  const warnings = warningsOf(viewer.view);
  return (
    <>
      {warnings.length > 0 && <Alert severity="warning">{warnings.join(" ")}</Alert>}
      <Player viewer={viewer} />
    </>
  );
}
