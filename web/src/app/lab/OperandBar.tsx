import { Dices } from "lucide-react";
import { type ReactElement, useEffect, useMemo } from "react";
import type { OperandName } from "../../designs/design.ts";
import { operandNames } from "../../designs/operands.ts";
import { presetGroups } from "../../designs/presets.ts";
import { bitLength } from "../../math/bits.ts";
import { parseNumber } from "../../math/parse-number.ts";
import { Menu, type MenuGroup } from "../controls/Menu.tsx";
import { applyTexts, setOperands, setRandomOperands, typeOperand } from "./operand-actions.ts";
import { useBench } from "./store.ts";

/** Long enough that a half-typed modulus is not refused for being even. */
const TYPING_PAUSE_MS = 450;

function describe(text: string): string {
  const parsed = parseNumber(text);
  if (parsed.error !== undefined) return "";
  const bits = bitLength(parsed.value);
  return `${parsed.radix}, ${bits} ${bits === 1 ? "bit" : "bits"}`;
}

function OperandField({ name }: { name: OperandName }): ReactElement {
  const text = useBench(({ texts }) => texts[name] ?? "");
  const isRefused = useBench(({ problems }) => problems.some(({ operand }) => operand === name));
  const reading = useMemo(() => describe(text), [text]);

  // A textarea, because an input would turn the line breaks of a pasted number into gaps.
  return (
    <label className={`operand role-${name}`}>
      <span className="operand-name">{name}</span>
      <textarea
        aria-label={name}
        aria-invalid={isRefused}
        rows={1}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        onChange={(event) => typeOperand(name, event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== "Escape") return;
          event.preventDefault();
          applyTexts();
          // The arrow keys then step the run.
          event.currentTarget.blur();
        }}
      />
      <span className="operand-reading">{reading}</span>
    </label>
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
