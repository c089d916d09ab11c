import { Dices } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import type { OperandName } from "../../designs/design.ts";
import { operandNames } from "../../designs/operands.ts";
import { presetGroups } from "../../designs/presets.ts";
import { Menu, type MenuGroup } from "../controls/Menu.tsx";
import { NumberField } from "../controls/NumberField.tsx";
import { applyTexts, setOperands, setRandomOperands, typeOperand } from "./operand-actions.ts";
import { useBench } from "./store.ts";

/** Long enough that a half-typed modulus is not refused for being even. */
const TYPING_PAUSE_MS = 450;

/** Leaves the field, so that the arrow keys step the run again. */
function applyAndLeave(): void {
  applyTexts();
  if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur();
}

function OperandField({ name }: { name: OperandName }): ReactElement {
  const text = useBench(({ texts }) => texts[name] ?? "");
  const isRefused = useBench(({ problems }) => problems.some(({ operand }) => operand === name));
  return (
    <NumberField
      label={name}
      tint={name}
      value={text}
      isRefused={isRefused}
      onChange={(typed) => typeOperand(name, typed)}
      onSubmit={applyAndLeave}
      onEscape={applyAndLeave}
    />
  );
}

export function OperandBar(): ReactElement {
  const { model, design } = useBench(({ multiplier }) => multiplier);
  const typed = useBench(({ texts, appliedTexts, isTyped }) =>
    isTyped && texts !== appliedTexts ? texts : undefined,
  );
  useEffect(() => {
    if (!typed) return;
    const timer = window.setTimeout(applyTexts, TYPING_PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [typed]);

  const presets = (): MenuGroup[] =>
    presetGroups(model.info, design).map(({ title, presets }) => ({
      title,
      items: presets.map(({ label, operands }) => ({
        label,
        onSelect: () => setOperands(operands),
      })),
    }));

  return (
    <section className="operand-bar" aria-label="Operands">
      {operandNames(model.info).map((name) => (
        <OperandField key={name} name={name} />
      ))}
      <Menu name="Presets" groups={presets} />
      <button type="button" onClick={setRandomOperands}>
        <Dices aria-hidden /> Random
      </button>
    </section>
  );
}
