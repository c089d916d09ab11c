import type { ReactElement } from "react";

interface Props<Value extends string> {
  name: string;
  labels: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

/** A row of buttons of which one is pressed. */
export function Choice<Value extends string>(props: Props<Value>): ReactElement {
  const { name, labels, value, onChange } = props;
  return (
    <fieldset className="segmented" aria-label={name}>
      {(Object.keys(labels) as Value[]).map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {labels[option]}
        </button>
      ))}
    </fieldset>
  );
}
