import "@fontsource-variable/roboto-condensed";
import { ChevronLeft, ChevronRight, Keyboard, Maximize, X } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { Modal } from "../controls/on-demand.tsx";
import { type KeyList, KeyTable, useFocusReleaseAfterClick, useKeys } from "../viewer/keys.tsx";
import {
  enterFullScreen,
  leaveFullScreenUnlessPresenting,
  toggleFullScreen,
} from "./full-screen.ts";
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
  [["[", "]", "n"], "In a deck: the slide before, the next, or the speaker window"],
  [["c", "f"], "A QR code of the scene, or full screen"],
  [["Esc"], "Leave"],
];

interface Props {
  title: ReactNode;
  /** Beside the title. */
  status?: ReactNode;
  /** One sentence, beside the buttons. */
  caption?: ReactNode;
  controls?: ReactNode;
  /** The clicker waits meanwhile, or an impatient press would skip what has not been seen. */
  isLoading?: boolean;
  onClick(direction: 1 | -1): void;
  onLeave(): void;
  children: ReactNode;
}

/** The screen of a lecture hall, and the keys of a clicker. */
export function Hall(props: Props): ReactElement {
  const { isLoading, onLeave } = props;
  const [isBlank, setBlank] = useState(false);
  const [showsKeys, setShowsKeys] = useState(false);

  const click = (direction: 1 | -1): void => {
    if (isBlank) setBlank(false);
    else if (!isLoading) props.onClick(direction);
  };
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
      <header>
        <h1>{props.title}</h1>
        {props.status}
      </header>
      {props.children}
      <footer>
        {props.caption}
        <div className="present-controls" data-repeats>
          <IconButton icon={ChevronLeft} label="Back" shortcut="PageUp" onClick={back} />
          <IconButton icon={ChevronRight} label="On" shortcut="PageDown" onClick={on} />
          {props.controls}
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
          <KeyTable keys={KEYS} />
        </Modal>
      )}
    </main>
  );
}
