import { type ReactElement, type ReactNode, useMemo } from "react";
import { plainText } from "../../scene/rich-text.ts";
import { RichText } from "../../views/RichText.tsx";
import type { Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { Narration, OperandLabels, sceneTitle } from "../viewer/captions.tsx";
import { ErrandProgress, Notices, OperandProblems } from "../viewer/Notices.tsx";
import { useScene, useSceneInAddress } from "../viewer/open-scene.ts";
import { CycleCounter } from "../viewer/Transport.tsx";
import { useView, useViewOf, type View, ViewerContext } from "../viewer/viewer.ts";
import { Hall } from "./Hall.tsx";
import { HallFigure } from "./HallFigure.tsx";
import { RunControls } from "./RunControls.tsx";
import { type Script, useClicker } from "./use-clicker.ts";

const SHARE_BESIDE_TEXT = 0.72;

interface Props {
  /** The scene to open, as a link. */
  link: string;
  /** A new visit opens the scene afresh. */
  visit: Visit;
  script: Script;
  /** Without it, the design's and the figure's. */
  title?: ReactNode;
  /** Stands beside the figure. */
  text?: ReactNode;
  /** What the address bar shows as the scene moves on. */
  addressOf(view: View): string;
  /** There is no view if the scene has not opened. */
  onLeave(view: View | undefined): void;
  /** A deck's own controls. */
  children?: ReactNode;
}

/** The operands and the cycle, and whether the run has gone wrong by now. */
function SceneStatus(): ReactElement {
  const view = useView((whole) => whole);
  const { divergence, faults } = view.frame.run;
  const hasDiverged = divergence !== undefined && divergence.cycle <= view.frame.cycle;
  return (
    <>
      <OperandLabels view={view} />
      {(hasDiverged || faults.length > 0) && (
        <p className="present-trouble">
          {hasDiverged ? `Wrong since ${divergence.cycle}` : "Fault set"}
        </p>
      )}
      <CycleCounter />
    </>
  );
}

/** One scene for a lecture hall: the figure, one sentence, and little else. */
export function Presenter(props: Props): ReactElement {
  const { link, visit, script, children } = props;
  // biome-ignore lint/correctness/useExhaustiveDependencies: two slides may have the same link
  const opened = useScene(useMemo(() => ({ hash: link }), [link, visit]));
  const { value: viewer, isLoading } = opened;
  const hasRun = viewer !== undefined;
  useSceneInAddress(visit, { ...opened, latest: viewer }, props.addressOf);
  const ownTitle = useViewOf(viewer, sceneTitle) ?? "Presenter";
  const clicker = useClicker(script, visit, viewer);
  const question = (
    <p className="narration present-question" role="status">
      What comes next? One more click reveals it.
    </p>
  );

  return (
    <ViewerContext value={viewer}>
      {!props.title && <PageTitle title={plainText(ownTitle)} />}
      <Hall
        title={props.title || <RichText text={ownTitle} />}
        status={hasRun && <SceneStatus />}
        caption={clicker.question ? question : hasRun && <Narration />}
        controls={
          <>
            {children}
            {hasRun && <RunControls clicker={clicker} />}
          </>
        }
        isLoading={isLoading}
        onClick={clicker.click}
        onLeave={() => props.onLeave(viewer?.view)}
      >
        <ErrandProgress errands={opened.errands} />
        <Notices opened={opened} hasRun={hasRun} />
        {hasRun && <OperandProblems />}
        <div className="present-body">
          {props.text}
          {hasRun ? (
            <HallFigure
              key={link}
              question={clicker.question}
              share={props.text ? SHARE_BESIDE_TEXT : 1}
            />
          ) : (
            <p className="present-waiting">{isLoading && "Loading the model…"}</p>
          )}
        </div>
      </Hall>
    </ViewerContext>
  );
}
