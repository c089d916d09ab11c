import { PageTitle } from "../PageTitle.tsx";
import "@fontsource-variable/roboto-condensed";
import { ChevronLeft, ChevronRight, Keyboard, Maximize, X } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { plainText } from "../../scene/rich-text.ts";
import { RichText } from "../../views/RichText.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { Modal } from "../controls/Modal.tsx";
import { BackgroundProgress } from "../lab/BackgroundProgress.tsx";
import { useFocusReleaseAfterClick, useKeys } from "../lab/keys.ts";
import { parseLink } from "../lab/link.ts";
import { Narration } from "../lab/Narration.tsx";
import { Notices, OperandProblems } from "../lab/Notices.tsx";
import { openScene } from "../lab/open-scene.ts";
import { useLab } from "../lab/store.ts";
import type { Visit } from "../navigation.ts";
import {
  enterFullScreen,
  leaveFullScreenUnlessPresenting,
  toggleFullScreen,
} from "./full-screen.ts";
import { HallFigure } from "./HallFigure.tsx";
import { PresenterKeys } from "./PresenterKeys.tsx";
import { RunControls } from "./RunControls.tsx";
import { SceneStatus } from "./SceneStatus.tsx";
import { sceneTitle } from "./scene-title.ts";
import { type Script, useClicker } from "./use-clicker.ts";
import "../lab/transport.css";
import "../lab/workbench.css";
import "./present.css";

interface Props {
  /** The scene to open, as a link to the workbench. */
  link: string;
  /** A new visit opens the scene afresh. */
  visit: Visit;
  script: Script;
  /** Without it, the design's and the figure's. */
  title?: string;
  onLeave(): void;
  /** A deck's own controls. */
  children?: ReactNode;
}

/** Opens the scene in the workbench's store, and tells whether that is what the store now holds. */
function useOpenScene(link: string, visit: Visit): boolean {
  // biome-ignore lint/correctness/useExhaustiveDependencies: two slides may have the same link
  useLayoutEffect(() => void openScene(link), [link, visit]);
  const { model } = parseLink(link).scene;
  return useLab(({ bench, loading }) => {
    const isWanted = model === "" || bench?.multiplier.model.info.id === model;
    return bench !== undefined && isWanted && loading === undefined;
  });
}

/** One scene for a lecture hall: the figure, one sentence, and little else. */
export function Presenter(props: Props): ReactElement {
  const { link, visit, script, onLeave, children } = props;
  const hasRun = useOpenScene(link, visit);
  const isLoading = useLab(({ loading }) => loading !== undefined);
  const ownTitle = useLab(({ bench }) => (bench && hasRun ? sceneTitle(bench) : "Presenter"));
  const clicker = useClicker(script, visit, hasRun);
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
    <main className="presenter" aria-busy={isLoading}>
      <PageTitle title={plainText(title)} />
      <header>
        <h1>
          <RichText text={title} />
        </h1>
        {hasRun && <SceneStatus />}
      </header>
      <BackgroundProgress />
      <Notices isDismissible={hasRun} />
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
        <div className="present-controls">
          <IconButton icon={ChevronLeft} label="Back" shortcut="PageUp" onClick={back} />
          <IconButton icon={ChevronRight} label="On" shortcut="PageDown" onClick={on} />
          {children}
          {hasRun && <RunControls clicker={clicker} />}
          <IconButton icon={Maximize} label="Full screen" shortcut="f" onClick={toggleFullScreen} />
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
          <PresenterKeys />
        </Modal>
      )}
    </main>
  );
}
