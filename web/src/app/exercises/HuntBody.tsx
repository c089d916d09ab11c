import { lazy, type ReactElement, type ReactNode, Suspense, useMemo, useState } from "react";
import type { Operands } from "../../designs/design.ts";
import { runProduct } from "../../designs/product.ts";
import { type Move, storeOperands } from "../../exercises/answer-file.ts";
import { firstSymptom, tallyAt } from "../../exercises/mark-hunt.ts";
import type { StepMark } from "../../exercises/marking.ts";
import type { HuntPuzzle } from "../../exercises/puzzle.ts";
import { at } from "../../math/arrays.ts";
import { mention } from "../../math/format-number.ts";
import { RichText } from "../../views/RichText.tsx";
import { Player } from "../player/Player.tsx";
import { productViewer } from "../viewer/product.ts";
import { useViewOf } from "../viewer/viewer.ts";
import { BesideReference } from "./BesideReference.tsx";
import { Feedback } from "./Feedback.tsx";
import { LineStep } from "./LineStep.tsx";
import { chosenText, finalOperands, OperandAnswer } from "./OperandAnswer.tsx";
import "./hunt.css";

interface Props {
  puzzle: HuntPuzzle;
  steps: StepMark[];
  onMove(move: Move): void;
}

const RepairStep = lazy(() => import("./RepairStep.tsx"));

const STEP_TITLES = [
  "Find a failing input",
  "Find the first wrong cycle",
  "Find the faulty line",
  "Repair it, if you like",
];

/** Where there are no verdicts, any answer opens the next step. */
function isAnswered({ outcome, isWithheld, last }: StepMark): boolean {
  return isWithheld ? last !== undefined : outcome !== "open";
}

/** Without children, a step is still to come. */
function HuntStep({ index, children }: { index: number; children?: ReactNode }): ReactElement {
  return (
    <div className={children ? "hunt-step" : "hunt-step ahead"}>
      <h4>
        <span className="hunt-step-number">{index + 1}</span> {STEP_TITLES[index]}
      </h4>
      {children}
    </div>
  );
}

function Repair(props: { puzzle: HuntPuzzle; operands: Operands }): ReactElement {
  const [isBegun, setBegun] = useState(false);
  return (
    <>
      <p>
        Mend the line in your own way, and the corner cases run again on your RTL. This step changes
        no marks.
      </p>
      {isBegun ? (
        <Suspense fallback={<p aria-busy="true">Loading…</p>}>
          <RepairStep {...props} />
        </Suspense>
      ) : (
        <div className="exercise-actions">
          <button type="button" onClick={() => setBegun(true)}>
            Edit the faulty file
          </button>
        </div>
      )}
    </>
  );
}

/** The later steps, which share the failing run and its cycle. */
function Investigation({
  puzzle,
  steps,
  onMove,
  operands,
}: Props & { operands: Operands }): ReactElement {
  const [cycleMark, lineMark] = [at(steps, 1), at(steps, 2)];
  const isOpen = cycleMark.outcome === "open";
  const [{ faulty, sound }] = useState(() => ({
    faulty: runProduct(puzzle.multiplier, operands),
    sound: runProduct(puzzle.sound, operands),
  }));
  const symptom = useMemo(() => firstSymptom(faulty, sound), [faulty, sound]);
  const wrongCycle = symptom?.cycle ?? 0;
  const [viewer] = useState(() => {
    const shot = { operands, view: puzzle.view, cycle: isOpen ? undefined : wrongCycle };
    return productViewer(puzzle.multiplier, shot, faulty);
  });
  const frame = useViewOf(viewer, (view) => view.frame);
  const { compared, wrong } = tallyAt(frame, sound);
  const seek = (cycle: number): void => viewer.seek(cycle);
  const accuse = (): void => {
    if (isOpen) onMove({ type: "cycle", operands: storeOperands(operands), cycle: frame.cycle });
  };
  const solution = (
    <>
      It first goes wrong in{" "}
      <button type="button" className="link" onClick={() => seek(wrongCycle)}>
        cycle {wrongCycle}
      </button>
      , at <code>{symptom?.signal}</code>. The cause lies in that cycle, or shortly before.
    </>
  );

  return (
    <>
      <HuntStep index={1}>
        <p>Step the faulty hardware, and compare it with the reference in the table below.</p>
        <div className={isOpen ? "hunt-player unsolved" : "hunt-player"}>
          <Player viewer={viewer} offersAll keepsQuiet />
        </div>
        <div className="exercise-actions">
          <button type="button" className="primary" aria-disabled={!isOpen} onClick={accuse}>
            Cycle {frame.cycle} is the first wrong one
          </button>
          <span className="caption">
            Values so far: {compared} compared, {wrong} wrong
          </span>
        </div>
        <BesideReference frame={frame} sound={sound} />
        <Feedback mark={cycleMark} onMove={onMove} solution={solution} />
      </HuntStep>
      <HuntStep index={2}>
        {isAnswered(cycleMark) && (
          <LineStep
            puzzle={puzzle}
            signal={(!isOpen && symptom?.signal) || "done_o"}
            mark={lineMark}
            onMove={onMove}
            frame={frame}
            onSeek={seek}
          />
        )}
      </HuntStep>
      {!lineMark.isWithheld && (
        <HuntStep index={3}>
          {lineMark.outcome !== "open" && <Repair puzzle={puzzle} operands={operands} />}
        </HuntStep>
      )}
    </>
  );
}

function Failure({ puzzle, operands }: { puzzle: HuntPuzzle; operands: Operands }): ReactElement {
  const { result, expected } = runProduct(puzzle.multiplier, operands);
  const outcome = result === undefined ? "never finishes" : `returns ${mention(result)}`;
  return (
    <>
      With {chosenText(puzzle, operands)} it {outcome}, but the right result is {mention(expected)}.
    </>
  );
}

export function HuntBody({ puzzle, steps, onMove }: Props): ReactElement {
  const inputMark = at(steps, 0);
  const operands = finalOperands(puzzle, inputMark);
  return (
    <>
      <p>
        <RichText text={puzzle.text} /> One line of its RTL is wrong.
      </p>
      <HuntStep index={0}>
        <OperandAnswer puzzle={puzzle} mark={inputMark} onMove={onMove} />
        <Feedback
          mark={inputMark}
          onMove={onMove}
          solution={<Failure puzzle={puzzle} operands={operands} />}
        />
      </HuntStep>
      {!isAnswered(inputMark) ? (
        <>
          <HuntStep index={1} />
          <HuntStep index={2} />
          {!inputMark.isWithheld && <HuntStep index={3} />}
        </>
      ) : (
        <Investigation
          key={chosenText(puzzle, operands)}
          puzzle={puzzle}
          steps={steps}
          onMove={onMove}
          operands={operands}
        />
      )}
    </>
  );
}
