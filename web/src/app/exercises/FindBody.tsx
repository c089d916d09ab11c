import type { ReactElement } from "react";
import type { FindTask } from "../../exercises/task.ts";
import { RichText } from "../../views/RichText.tsx";
import { Feedback, type StepProps } from "./Feedback.tsx";
import { OnTheHardware } from "./OnTheHardware.tsx";
import { chosenText, finalOperands, OperandForm } from "./OperandForm.tsx";

/** A player stops at the end of its run, where all that was asked for can be seen. */
const LAST_CYCLE = Number.POSITIVE_INFINITY;

export function FindBody({ task, mark, onMove }: StepProps & { task: FindTask }): ReactElement {
  const operands = finalOperands(task, mark);
  const ours = chosenText(task, task.witness);
  const isOther = chosenText(task, operands) !== ours;
  const opening = mark.outcome === "shown" ? `Take ${ours}. ` : "";
  const solution = (
    <RichText text={`${isOther ? `Another answer is ${ours}. ` : opening}${task.solution}`} />
  );
  return (
    <>
      <p>
        <RichText text={task.text} />
      </p>
      <OperandForm task={task} mark={mark} onMove={onMove} />
      <Feedback mark={mark} onMove={onMove} solution={solution} />
      {mark.outcome !== "open" && (
        <OnTheHardware
          multiplier={task.multiplier}
          sight={{ operands, view: task.view, cycle: LAST_CYCLE }}
        />
      )}
    </>
  );
}
