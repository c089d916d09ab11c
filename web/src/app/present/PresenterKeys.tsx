import type { ReactElement } from "react";
import { type KeyList, KeyTable } from "../lab/KeyHelp.tsx";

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

export function PresenterKeys(): ReactElement {
  return <KeyTable keys={KEYS} />;
}
