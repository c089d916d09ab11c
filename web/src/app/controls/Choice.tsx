import type { ReactElement } from "react";

interface Option<Value> {
  value: Value;
  label: string;
}

interface Props<Value> {
  name: string;
  value: Value | undefined;
  options: readonly Option<Value>[];
  title?: string;
  onChange(value: Value): void;
}

/** An option for each key of a table of labels. */
export function labelled<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

/** One of a few, all in sight. */
export function Choice<Value>(props: Props<Value>): ReactElement {
  const { name, value, options, title, onChange } = props;
  return (
    <fieldset className="segmented" aria-label={name} title={title}>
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
