import { Dices } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Operands, Problem } from "../../designs/design.ts";
import { operandNames } from "../../designs/operands.ts";
import { randomOperands } from "../../designs/presets.ts";
import type { Multiplier } from "../../designs/product.ts";
import type { Radix } from "../../math/format-number.ts";
import { seededRandom } from "../../math/random.ts";
import { NumberField } from "../controls/NumberField.tsx";
import { type OperandTexts, operandTexts } from "../lab/link.ts";
import { modulusToSearch, readOperands } from "../lab/read-operands.ts";

interface Props {
  multiplier: Multiplier;
  operands: Operands;
  radix: Radix;
  onChange(operands: Operands): void;
}

function read(multiplier: Multiplier, texts: OperandTexts): ReturnType<typeof readOperands> {
  const { model, design } = multiplier;
  const m = modulusToSearch(multiplier, texts);
  if (m === undefined) return readOperands(multiplier, texts);
  if (!model.info.toy) {
    const message = "This m needs a search for its parameter set, which the workbench does.";
    return { problems: [{ operand: "m", message }] };
  }
  // A toy's search is over at once.
  design.parameterSets?.remember(
    m,
    design.parameterSets.search(m, () => {}),
  );
  return readOperands(multiplier, texts);
}

/** Fields for the operands. Refused ones stay as typed, and the figure keeps its last run. */
export function PlayerOperands({ multiplier, operands, radix, onChange }: Props): ReactElement {
  const { model, design } = multiplier;
  const [draft, setDraft] = useState<{ over: Operands; texts: OperandTexts; problem?: Problem }>();
  const { texts = operandTexts(operands, radix), problem } = draft?.over === operands ? draft : {};

  const submit = (): void => {
    const { operands: accepted, problems } = read(multiplier, texts);
    if (accepted) onChange(accepted);
    else setDraft({ over: operands, texts, problem: problems[0] });
  };
  const draw = (): void =>
    onChange(randomOperands(model.info, design, seededRandom(BigInt(Date.now()))));

  return (
    <div className="player-operands">
      {operandNames(model.info).map((name) => (
        <NumberField
          key={name}
          label={name}
          tint={name}
          value={texts[name] ?? ""}
          isRefused={problem?.operand === name}
          onChange={(text) => setDraft({ over: operands, texts: { ...texts, [name]: text } })}
          onSubmit={submit}
        />
      ))}
      <button type="button" onClick={submit}>
        Run
      </button>
      <button type="button" onClick={draw}>
        <Dices aria-hidden /> Random
      </button>
      {problem && <p role="alert">{problem.message}</p>}
    </div>
  );
}
