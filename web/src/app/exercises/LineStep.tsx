import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Frame } from "../../engine/frame.ts";
import { hierarchyOf } from "../../engine/hierarchy.ts";
import type { Bug } from "../../exercises/bugs.ts";
import { suspectFiles } from "../../exercises/mark-hunt.ts";
import type { HuntPuzzle } from "../../exercises/puzzle.ts";
import { RichText } from "../../views/RichText.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import {
  isAt,
  loadFile,
  loadSource,
  type Place,
  type Token,
  textOf,
} from "../debugger/source-files.ts";
import { useLoaded } from "../use-loaded.ts";
import { Feedback, type StepProps } from "./Feedback.tsx";
import { SourceLines } from "./SourceLines.tsx";
import "../controls/text-box.css";

const FAULTY_SOURCES = import.meta.glob<Token[][]>("../../../../wasm/models/bugs/*.sv", {
  query: "?highlighted",
  import: "default",
});

/** A file of a faulty model, as it was compiled. */
function loadFaultyFile(bug: Bug, file: string): Promise<Token[][]> {
  if (file !== bug.file) return loadFile(file);
  const load = FAULTY_SOURCES[`../../../../wasm/models/bugs/${bug.id}.sv`];
  return load?.() ?? Promise.reject(new Error(`rtl/${file} is not part of this site.`));
}

interface Props extends StepProps {
  puzzle: HuntPuzzle;
  /** The first wrong signal. The search starts in the instance that it belongs to. */
  signal: string;
  frame: Frame;
  onSeek(cycle: number): void;
}

interface Choice {
  file: string;
  /** The instance whose values are shown; without it, the file's first. */
  path?: string;
  /** In the file, or in a header that it includes. */
  line?: Place;
}

export function LineStep({ puzzle, mark, onMove, signal, frame, onSeek }: Props): ReactElement {
  const { bug, multiplier } = puzzle;
  const isOpen = mark.outcome === "open";
  const hierarchy = hierarchyOf(multiplier.model);
  const [choice, setChoice] = useState<Choice & { whileOpen: boolean }>();
  const owner = hierarchy.ownerOf(signal);
  const faulty = isOpen ? [] : bug.lines.map((line) => ({ file: bug.file, line }));
  const opening: Choice = isOpen ? owner : { file: bug.file, path: owner.path, line: faulty[0] };
  // Once the step is over, the view turns to the faulty line.
  const isKept = choice && (choice.whileOpen === isOpen || choice.file === bug.file);
  const { file, path, line } = isKept ? choice : opening;
  const goTo = (next: Choice): void => setChoice({ ...next, whileOpen: isOpen });

  const instances = [...hierarchy.byPath.values()].filter((one) => one.file === file);
  const instance = instances.find((one) => one.path === path) ?? instances[0];
  const source = useLoaded(file, () => loadSource(file, (part) => loadFaultyFile(bug, part)));
  const chosen = source.value?.find((one) => isAt(one, line));
  const accuse = (): void => {
    if (!isOpen || !chosen) return;
    onMove({ type: "line", file: chosen.file, line: chosen.line, text: textOf(chosen.tokens) });
  };
  const solution = (
    <>
      It is line {bug.lines.join(" and ")} of <code>{bug.file}</code>.{" "}
      <RichText text={puzzle.explanation} /> The real design has:{" "}
      <code className="hunt-repair">{bug.original.join("\n")}</code>
    </>
  );

  return (
    <>
      <p>
        This is the source of the faulty hardware, with its values. It opens{" "}
        {mark.isWithheld ? "at the top" : "where the wrong signal is"}, but the fault may be in any
        file.
      </p>
      <div className="hunt-source-bar">
        <label>
          File
          <select
            className="text-box"
            value={file}
            onChange={({ target }) => goTo({ file: target.value })}
          >
            {suspectFiles(multiplier.model).map((name) => (
              <option key={name} value={name}>
                {name.replace(/^.*\//, "")}
              </option>
            ))}
          </select>
        </label>
        {instances.length > 1 && (
          <label>
            Instance
            <select
              className="text-box"
              value={instance?.path}
              onChange={({ target }) => goTo({ file, path: target.value, line })}
            >
              {instances.map((one) => (
                <option key={one.path} value={one.path}>
                  {one.path || "top"}
                </option>
              ))}
            </select>
          </label>
        )}
        <span className="hunt-source-cycle" data-repeats>
          <IconButton
            icon={ChevronLeft}
            label="A cycle back"
            onClick={() => onSeek(frame.cycle - 1)}
          />
          cycle {frame.cycle}
          <IconButton
            icon={ChevronRight}
            label="A cycle on"
            onClick={() => onSeek(frame.cycle + 1)}
          />
        </span>
      </div>
      <div className="hunt-source" aria-busy={source.isLoading}>
        {source.error && (
          <p role="alert">
            The file did not load; reload the page to try again. {source.error.message}
          </p>
        )}
        {source.value && (
          <SourceLines
            lines={source.value}
            frame={frame}
            instance={instance}
            chosen={chosen}
            onChoose={(place) => goTo({ file, path, line: place })}
            faulty={file === bug.file ? faulty : []}
          />
        )}
      </div>
      <div className="exercise-actions">
        <button
          type="button"
          className="primary"
          aria-disabled={!isOpen || !chosen}
          onClick={accuse}
        >
          {chosen ? `Line ${chosen.line} is the faulty one` : "Choose a line"}
        </button>
      </div>
      <Feedback mark={mark} onMove={onMove} solution={solution} />
    </>
  );
}
