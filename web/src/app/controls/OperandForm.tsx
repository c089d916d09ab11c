import {
  type FocusEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
} from "react";
import type { Operands } from "../../designs/design.ts";
import type { PresetGroup } from "../../designs/presets.ts";
import { type NumberRole, parseNumber } from "../../math/parse-number.ts";
import { Menu, type MenuGroup } from "./Menu.tsx";
import { NumberField } from "./NumberField.tsx";

/** Long enough that a half-typed modulus is not refused for being even. */
const TYPING_PAUSE_MS = 450;

export type Texts = Partial<Record<string, string>>;
type Numbers = Partial<Record<string, bigint>>;
type RoleOf = (name: string) => NumberRole | undefined;

interface Props {
  className?: string;
  names: readonly string[];
  /** What was last applied, even if it was refused. Another object replaces what is being typed. */
  texts: Texts;
  onApply(texts: Texts): void;
  /** Enter always applies. So does a pause in the typing, each key, leaving it, or a submit button. */
  applies: "after-pause" | "at-once" | "on-leaving" | "on-submit";
  /** For a page that shows the messages itself: the fields to mark. */
  refused?: readonly string[];
  /** A field's colour, where that is not the one of its name. */
  tintOf?(name: string): string | undefined;
  /** Which of its numbers a pasted key gives, where that is not the modulus. */
  numberRoleOf?: RoleOf;
  /** The fields hold lists of coefficients, and the owner judges them. */
  holdsLists?: boolean;
  isReadOnly?: boolean;
  /** Buttons and messages. */
  children?: ReactNode;
}

function ownTint(name: string): string | undefined {
  return ["x", "y", "m"].includes(name) ? name : undefined;
}

/** A row of fields for big numbers. It holds the typing; its owner judges and runs the texts. */
export function OperandForm(props: Props): ReactElement {
  const { names, applies, refused, tintOf = ownTint, onApply } = props;
  const [latestDraft, setDraft] = useState<{ over: Texts; texts: Texts }>();
  const draft = latestDraft?.over === props.texts ? latestDraft : undefined;
  const texts = draft?.texts ?? props.texts;
  const isLive = applies === "after-pause";

  const apply = (): void => {
    setDraft(undefined);
    if (draft || !isLive) onApply(texts);
  };
  const applyLater = useEffectEvent(apply);
  useEffect(() => {
    if (!draft || !isLive) return;
    const timer = setTimeout(applyLater, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, isLive]);

  const edit = (changed: Texts): void =>
    applies === "at-once" ? onApply(changed) : setDraft({ over: props.texts, texts: changed });
  // So that the keys drive the run again.
  const applyAndLeave = (): void => {
    apply();
    (document.activeElement as HTMLElement | null)?.blur();
  };
  // What is clicked next may well act on the numbers, and must not find the old ones.
  const applyOnLeaving = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (currentTarget.contains(relatedTarget)) return;
    if ((isLive && relatedTarget) || (applies === "on-leaving" && draft)) apply();
  };

  return (
    <form
      className={`operand-form ${props.className ?? ""}`}
      onBlur={applyOnLeaving}
      onSubmit={(event) => {
        event.preventDefault();
        apply();
      }}
    >
      {names.map((name) => (
        <NumberField
          key={name}
          label={name}
          tint={tintOf(name)}
          numberRole={props.numberRoleOf?.(name)}
          value={texts[name] ?? ""}
          isList={props.holdsLists}
          isReadOnly={props.isReadOnly}
          isRefused={refused?.includes(name)}
          error={texts[name]?.trim() === "" ? `Enter a number for ${name}.` : undefined}
          onChange={(text) => edit({ ...texts, [name]: text })}
          onSubmit={isLive ? applyAndLeave : apply}
          onEscape={isLive ? applyAndLeave : undefined}
        />
      ))}
      {props.children}
    </form>
  );
}

export function PresetMenu(props: {
  groups(): PresetGroup[];
  onChoose(operands: Operands): void;
}): ReactElement {
  const groups = (): MenuGroup[] =>
    props.groups().map(({ title, presets }) => ({
      title,
      items: presets.map(({ label, operands }) => ({
        label,
        onSelect: () => props.onChoose(operands),
      })),
    }));
  return <Menu name="Presets" groups={groups} />;
}

/**
 * The form's `texts` and `onApply` for a page that keeps numbers, not texts. A text stays as it was
 * typed until something else changes its number. Only `onChange` may be new each time.
 */
export function useNumberTexts(
  numbers: Numbers,
  write: (value: bigint) => string,
  onChange: (numbers: Record<string, bigint>) => void,
  numberRoleOf?: RoleOf,
): Pick<Props, "texts" | "onApply" | "numberRoleOf"> & { isReadable: boolean } {
  const [typed, setTyped] = useState<{ texts: Texts; over: Numbers }>();
  const shown = useMemo(() => {
    const entries = Object.entries(numbers).flatMap(([name, value]) => {
      const kept = typed?.over[name] === value ? typed?.texts[name] : undefined;
      const text = kept ?? (value === undefined ? undefined : write(value));
      return text === undefined ? [] : [[name, text]];
    });
    const texts: Texts = Object.fromEntries(entries);
    return { texts, isReadable: readAll(texts, numberRoleOf) !== undefined };
  }, [numbers, typed, write, numberRoleOf]);

  const onApply = (texts: Texts): void => {
    const read = readAll(texts, numberRoleOf);
    setTyped({ texts, over: read ?? numbers });
    if (read && Object.keys(read).some((name) => read[name] !== numbers[name])) onChange(read);
  };
  return { ...shown, onApply, numberRoleOf };
}

function readAll(texts: Texts, roleOf?: RoleOf): Record<string, bigint> | undefined {
  const numbers: Record<string, bigint> = {};
  for (const [name, text = ""] of Object.entries(texts)) {
    const parsed = parseNumber(text, { role: roleOf?.(name) });
    if (parsed.error !== undefined) return undefined;
    numbers[name] = parsed.value;
  }
  return numbers;
}
