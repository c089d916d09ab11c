import { RotateCcw } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { InputError } from "../../input/errors.ts";
import { type Fields, readFields, type Values } from "../../worksheets/worksheet.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { OperandForm, type Texts } from "../controls/OperandForm.tsx";
import "./worksheet.css";

interface Props {
  fields: Fields;
  example: Texts;
  onChange?(texts: Texts): void;
  /** May refuse the values with an `InputError`. */
  children(values: Values): ReactNode;
}

function attempt(work: () => ReactNode): { outcome?: ReactNode; refusal?: string } {
  try {
    return { outcome: work() };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

/** Number fields, and below them what they give or why they cannot be used. */
export function Inputs({ fields, example, onChange, children }: Props): ReactElement {
  const [texts, keepTexts] = useState(example);
  const setTexts = (changed: Texts): void => {
    keepTexts(changed);
    onChange?.(changed);
  };
  const { outcome, refusal } = attempt(() => children(readFields(fields, texts)));
  const names = Object.keys(fields);
  return (
    <>
      {names.length > 0 && (
        <OperandForm
          className="lesson-inputs"
          names={names}
          texts={texts}
          applies="at-once"
          refused={refusal?.split(/[ :]/, 1) ?? []}
          onApply={setTexts}
        >
          <IconButton
            icon={RotateCcw}
            label="Back to the example"
            onClick={() => setTexts(example)}
          />
        </OperandForm>
      )}
      {refusal && (
        <p className="lesson-refusal" role="alert">
          {refusal}
        </p>
      )}
      {outcome}
    </>
  );
}
