// A link's `preset=` stands for thousands of digits. The key is made of the numbers themselves,
// so a link either gives exactly those or says that it cannot.
import type { Operands } from "../../designs/design.ts";
import { defaultOperands, presetGroups } from "../../designs/presets.ts";
import type { Multiplier } from "../../designs/product.ts";
import { quoted } from "../../math/format-number.ts";

/** The largest prime below 2^40. */
const KEY_MODULUS = 1_099_511_627_689n;

export function presetKey({ x, y, m = 0n }: Operands): string {
  const joined = BigInt(`${x}${y}${m}`);
  return (joined % KEY_MODULUS).toString(36);
}

export function findPreset({ model, design }: Multiplier, key: string): Operands | undefined {
  return presetGroups(model.info, design)
    .flatMap(({ presets }) => presets.map(({ operands }) => operands))
    .find((operands) => presetKey(operands) === key);
}

/** The operands of a link that spells none out. */
export function linkedExample(
  multiplier: Multiplier,
  key: string | undefined,
  damage: string[],
): Operands {
  const preset = key === undefined ? undefined : findPreset(multiplier, key);
  if (key !== undefined && !preset) {
    damage.push(
      `The link's preset ${quoted(key)} is not one of this model's; the example is used.`,
    );
  }
  return preset ?? defaultOperands(multiplier.model.info, multiplier.design);
}
