import { Dices } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent, useMemo, useState } from "react";
import type { OperandName, Operands } from "../../../designs/design.ts";
import type { Multiplier } from "../../../designs/product.ts";
import { parseNumber } from "../../../math/parse-number.ts";
import { seededRandom } from "../../../math/random.ts";
import { Menu, type MenuGroup } from "../../controls/Menu.tsx";
import { NumberField } from "../../controls/NumberField.tsx";
import { type OperandTexts, operandTexts } from "../../lab/link.ts";
import { radixOf, sharedOperands, sharedPresets } from "./operands.ts";

/** Long enough that a half-typed modulus is not refused for being even. */
const TYPING_PAUSE_MS = 450;

interface Props {
  names: OperandName[];
  operands: Operands | undefined;
  multipliers: Multiplier[];
  onChange(operands: Operands): void;
}

/** What the user has typed over some operands. Other operands, from elsewhere, replace it. */
interface Draft {
  over: Operands | undefined;
  texts: OperandTexts;
  isPending: boolean;
}

function readTexts(names: OperandName[], texts: OperandTexts): Operands | undefined {
  const values = names.flatMap((name) => {
    const parsed = parseNumber(texts[name] ?? "");
    return parsed.error === undefined ? [parsed.value] : [];
  });
  const [x = 0n, y = 0n, m] = values;
  return values.length === names.length ? { x, y, m } : undefined;
}

export function RaceOperands({ names, operands, multipliers, onChange }: Props): ReactElement {
  const [latestDraft, setDraft] = useState<Draft>();
  const draft = latestDraft?.over === operands ? latestDraft : undefined;
  const written = useMemo(() => operands && operandTexts(operands, radixOf(operands)), [operands]);
  const texts = draft?.texts ?? written ?? {};

  const apply = (): void => {
    const typed = draft?.isPending ? readTexts(names, texts) : undefined;
    if (!typed) return;
    setDraft({ over: typed, texts, isPending: false });
    onChange(typed);
  };
  const applyAfterPause = useEffectEvent(apply);
  useEffect(() => {
    if (!draft?.isPending) return;
    const timer = setTimeout(applyAfterPause, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  // Leaves the field, so that the keys drive the race again.
  const submit = (): void => {
    apply();
    if (readTexts(names, texts)) (document.activeElement as HTMLElement | null)?.blur();
  };
  const presets = (): MenuGroup[] => {
    const groups = multipliers.length > 0 ? sharedPresets(multipliers) : [];
    if (groups.length === 0) return [{ title: "No preset suits all of these models", items: [] }];
    return groups.map((group) => ({
      title: group.title,
      items: group.presets.map((preset) => ({
        label: preset.label,
        onSelect: () => onChange(preset.operands),
      })),
    }));
  };

  return (
    <section className="race-operands" aria-label="Operands">
      {names.map((name) => (
        <NumberField
          key={name}
          label={name}
          tint={name}
          value={texts[name] ?? ""}
          error={draft && !texts[name]?.trim() ? `${name} is empty.` : undefined}
          onChange={(text) =>
            setDraft({ over: operands, texts: { ...texts, [name]: text }, isPending: true })
          }
          onSubmit={submit}
          onEscape={() => setDraft(undefined)}
        />
      ))}
      <Menu name="Presets" groups={presets} />
      <button
        type="button"
        disabled={multipliers.length === 0}
        onClick={() => onChange(sharedOperands(multipliers, seededRandom(BigInt(Date.now()))))}
      >
        <Dices aria-hidden /> Random
      </button>
    </section>
  );
}
