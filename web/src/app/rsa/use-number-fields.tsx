import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { parseNumber } from "../../math/parse-number.ts";
import { NumberField } from "../controls/NumberField.tsx";
import type { Values } from "./examples.ts";
import { type ChangeScene, writeNumber } from "./link.ts";

/** Long enough that a half-typed modulus is not refused for being even. */
const TYPING_PAUSE_MS = 450;

const TINTS: Record<string, string> = { x: "x", s: "x", g: "x", m: "m" };

/** What was typed, and the value that its field stood for at the time. */
type Typed = Record<string, { text: string; value: bigint | undefined }>;

export interface Form {
  /** False while a field's text is no number, so that the scene's values are not what it shows. */
  isReadable: boolean;
  fields: ReactElement[];
}

/** Fields for the named values. Typing changes the scene after a pause, or on Enter. */
export function useNumberFields(names: string[], values: Values, change: ChangeScene): Form {
  const [typed, setTyped] = useState<Typed>({});
  const [unreadable, setUnreadable] = useState<Typed>({});
  // A text stays as it was typed, until something else gives the field another value.
  const isCurrent = (entries: Typed, name: string): boolean =>
    entries[name] !== undefined && entries[name].value === values[name];
  const textOf = (name: string): string =>
    (isCurrent(typed, name) ? typed[name]?.text : undefined) ?? writeNumber(values[name] ?? 0n);

  const apply = (): void => {
    const read = { ...values };
    const kept: Typed = {};
    const refused: Typed = {};
    for (const name of names.filter((each) => isCurrent(typed, each))) {
      const text = textOf(name);
      const parsed = parseNumber(text);
      if (parsed.error === undefined) read[name] = parsed.value;
      else refused[name] = { text, value: values[name] };
      kept[name] = { text, value: read[name] };
    }
    setUnreadable(refused);
    if (names.every((name) => read[name] === values[name])) return;
    setTyped(kept);
    change({ values: read, bit: undefined });
  };
  const applyLater = useEffectEvent(apply);
  useEffect(() => {
    if (Object.keys(typed).length === 0) return;
    const timer = setTimeout(applyLater, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const fields = names.map((name) => (
    <NumberField
      key={name}
      label={name}
      tint={TINTS[name] ?? "select"}
      value={textOf(name)}
      error={textOf(name).trim() === "" ? `Enter a number for ${name}.` : undefined}
      onChange={(text) => setTyped({ ...typed, [name]: { text, value: values[name] } })}
      onSubmit={apply}
    />
  ));
  return { isReadable: !names.some((name) => isCurrent(unreadable, name)), fields };
}
