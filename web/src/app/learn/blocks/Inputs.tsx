import { RotateCcw } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { InputError } from "../../../input/errors.ts";
import { IconButton } from "../../controls/IconButton.tsx";
import { NumberField } from "../../controls/NumberField.tsx";
import { type Fields, readFields, textsOf, type Values } from "../fields.ts";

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
  const [texts, setTexts] = useState(() => textsOf(values));
  const { outcome, refusal } = attempt(() => children(readFields(fields, texts)));
  const names = Object.keys(fields);
  return (
    <>
      {names.length > 0 && (
        <div className="lesson-inputs">
          {names.map((name) => (
            <NumberField
              key={name}
              label={name}
              tint={["x", "y", "m"].includes(name) ? name : undefined}
              value={texts[name] ?? ""}
              isRefused={refusal?.split(/[ :]/)[0] === name}
              onChange={(text) => setTexts({ ...texts, [name]: text })}
            />
          ))}
          <IconButton
            icon={RotateCcw}
            label="Back to the example"
            onClick={() => setTexts(textsOf(values))}
          />
        </div>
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
