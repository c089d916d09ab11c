import { RotateCcw } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { InputError } from "../../../input/errors.ts";
import { IconButton } from "../../controls/IconButton.tsx";
import { OperandForm, type Texts } from "../../controls/OperandForm.tsx";
import { type Fields, readFields, textsOf, type Values } from "../worksheets/worksheet.ts";

interface Props {
  fields: Fields;
  /** The example, as in "x=21 y=27". */
  values: string;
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
export function Inputs({ fields, values, children }: Props): ReactElement {
  const [texts, setTexts] = useState<Texts>(() => textsOf(values));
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
            onClick={() => setTexts(textsOf(values))}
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
