import { Dices } from "lucide-react";
import { type ReactElement, useCallback, useMemo } from "react";
import type { OperandName, Operands } from "../../../designs/design.ts";
import type { PresetGroup } from "../../../designs/presets.ts";
import type { Multiplier } from "../../../designs/product.ts";
import { formatNumber } from "../../../math/format-number.ts";
import { seededRandom } from "../../../math/random.ts";
import { OperandForm, PresetMenu, useNumberTexts } from "../../controls/OperandForm.tsx";
import { radixOf, sharedOperands, sharedPresets } from "../../race/operands.ts";

interface Props {
  names: OperandName[];
  operands: Operands | undefined;
  multipliers: Multiplier[];
  onChange(operands: Operands): void;
}

export function RaceOperands({ names, operands, multipliers, onChange }: Props): ReactElement {
  const { x, y, m } = operands ?? {};
  const numbers = useMemo(() => ({ x, y, m }), [x, y, m]);
  const radix = operands ? radixOf(operands) : "dec";
  const write = useCallback((value: bigint) => formatNumber(value, radix), [radix]);
  const { texts, onApply } = useNumberTexts(numbers, write, (typed) => {
    if (typed.x !== undefined && typed.y !== undefined)
      onChange({ x: typed.x, y: typed.y, m: typed.m });
  });
  const presets = (): PresetGroup[] => {
    const groups = multipliers.length > 0 ? sharedPresets(multipliers) : [];
    return groups.length > 0
      ? groups
      : [{ title: "No preset suits all of these models", presets: [] }];
  };

  return (
    <section className="race-operands" aria-label="Operands">
      <OperandForm names={names} texts={texts} applies="after-pause" onApply={onApply}>
        <PresetMenu groups={presets} onChoose={onChange} />
        <button
          type="button"
          data-repeats
          disabled={multipliers.length === 0}
          onClick={() => onChange(sharedOperands(multipliers, seededRandom(BigInt(Date.now()))))}
        >
          <Dices aria-hidden /> Random
        </button>
      </OperandForm>
    </section>
  );
}
