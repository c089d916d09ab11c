import { PageTitle } from "../PageTitle.tsx";
import { Narration, OperandLabels, sceneTitle } from "../viewer/captions.tsx";
import { type KeyList, KeyTable, useFocusReleaseAfterClick, useKeys } from "../viewer/keys.tsx";
import { ErrandProgress, Notices, OperandProblems } from "../viewer/Notices.tsx";
import { useScene, useSceneInAddress } from "../viewer/open-scene.ts";
import { CycleCounter } from "../viewer/Transport.tsx";
import { useView, useViewOf, type View, ViewerContext } from "../viewer/viewer.ts";
import "@fontsource-variable/roboto-condensed";
import { ChevronLeft, ChevronRight, Keyboard, Maximize, X } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useMemo, useState } from "react";
import { plainText } from "../../scene/rich-text.ts";
import { RichText } from "../../views/RichText.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { Modal } from "../controls/on-demand.tsx";
import type { Visit } from "../navigation.ts";
import {
  enterFullScreen,
  leaveFullScreenUnlessPresenting,
  toggleFullScreen,
} from "./full-screen.ts";
import { HallFigure } from "./HallFigure.tsx";
import { RunControls } from "./RunControls.tsx";
import { type Script, useClicker } from "./use-clicker.ts";
import "./present.css";

const KEYS: KeyList = [
  [["PageDown", "→", "↓"], "On: reveal, take a step, or go to the next slide"],
  [["PageUp", "←", "↑"], "Back"],
  [["q"], "Hide each step's new values until the next click"],
  [["b", "."], "Blank the screen"],
  [["j", "k"], "One cycle back or on, past a slide's ends too"],
  [["Shift+←", "Shift+→"], "One step of the algorithm"],
  [["Home", "End", "Space"], "The first cycle, the last, or play"],
  [["v", "h"], "The next figure, or the next radix"],
  [["+", "−", "0"], "Zoom in, out, or back"],
  [["[", "]", "n"], "In a deck: the slide before, the next, or the notes"],
  [["c", "f"], "A QR code of the scene, or full screen"],
  [["Esc"], "Leave"],
];

interface Props {
  /** The scene to open, as a link. */
  link: string;
  /** A new visit opens the scene afresh. */
  visit: Visit;
  script: Script;
  /** Without it, the design's and the figure's. */
  title?: string;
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
  const onLeave = (): void => props.onLeave(viewer?.view);
  const [isBlank, setBlank] = useState(false);
  const [showsKeys, setShowsKeys] = useState(false);
  const title = props.title || ownTitle;

  const click = (direction: 1 | -1): void => (isBlank ? setBlank(false) : clicker.click(direction));
  const back = (): void => click(-1);
  const on = (): void => click(1);
  const toggleBlank = (): void => setBlank(!isBlank);
  useFocusReleaseAfterClick();
  useEffect(() => leaveFullScreenUnlessPresenting, []);
  useKeys({
    PageUp: back,
    ArrowLeft: back,
    ArrowUp: back,
    PageDown: on,
    ArrowRight: on,
    ArrowDown: on,
    b: toggleBlank,
    B: toggleBlank,
    ".": toggleBlank,
    f: toggleFullScreen,
    // What a clicker's start button sends.
    F5: enterFullScreen,
    "Shift+F5": enterFullScreen,
    "?": () => setShowsKeys(true),
    Escape: isBlank ? toggleBlank : onLeave,
  });

  return (
    <ViewerContext value={viewer}>
      <main className="presenter" aria-busy={isLoading}>
        <PageTitle title={plainText(title)} />
        <header>
          <h1>
            <RichText text={title} />
          </h1>
          {hasRun && <SceneStatus />}
        </header>
        <ErrandProgress errands={opened.errands} />
        <Notices opened={opened} hasRun={hasRun} />
        {hasRun && <OperandProblems />}
        {hasRun ? (
          <HallFigure key={link} question={clicker.question} />
        ) : (
          <p className="present-waiting">{isLoading && "Loading the model…"}</p>
        )}
        <footer>
          {clicker.question && (
            <p className="narration present-question" role="status">
              What comes next? One more click reveals it.
            </p>
          )}
          {hasRun && !clicker.question && <Narration />}
          <div className="present-controls" data-repeats>
            <IconButton icon={ChevronLeft} label="Back" shortcut="PageUp" onClick={back} />
            <IconButton icon={ChevronRight} label="On" shortcut="PageDown" onClick={on} />
            {children}
            {hasRun && <RunControls clicker={clicker} />}
            <IconButton
              icon={Maximize}
              label="Full screen"
              shortcut="f"
              onClick={toggleFullScreen}
            />
            <IconButton
              icon={Keyboard}
              label="Keys"
              shortcut="?"
              onClick={() => setShowsKeys(true)}
            />
            <IconButton icon={X} label="Leave" shortcut="Esc" onClick={onLeave} />
          </div>
        </footer>
        {isBlank && (
          <button
            type="button"
            className="present-blank"
            aria-label="Show the screen again"
            onClick={toggleBlank}
          />
        )}
        {showsKeys && (
          <Modal title="Keys" onClose={() => setShowsKeys(false)}>
            <KeyTable keys={KEYS} />
          </Modal>
        )}
      </main>
    </ViewerContext>
  );
}
