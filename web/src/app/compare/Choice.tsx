import type { ReactElement } from "react";

interface Props<Value> {
  name: string;
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange(value: Value): void;
}

/** One of a few, all in sight. */
export function Choice<Value>({ name, value, options, onChange }: Props<Value>): ReactElement {
  return (
    <fieldset className="segmented compare-choice" aria-label={name}>
      {options.map((option) => (
        <button
          key={option.label}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}
