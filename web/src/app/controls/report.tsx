// The parts of a report on the user's own design or trace.
import { CircleCheck, CircleHelp, CircleX } from "lucide-react";
import { type ReactElement, type ReactNode, useId } from "react";
import type { Row } from "../../tester/wording.ts";
import { RichText } from "../../views/RichText.tsx";
import "./report.css";

export function Rows({ rows }: { rows: readonly Row[] }): ReactElement {
  return (
    <dl className="report-rows">
      {rows.map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <RichText text={text} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

const ICONS = { right: CircleCheck, wrong: CircleX, open: CircleHelp };

export function ReportHeading(props: {
  outcome: keyof typeof ICONS;
  children: ReactNode;
  caption?: string;
}): ReactElement {
  const Icon = ICONS[props.outcome];
  return (
    <div className="report-heading" role="status">
      <Icon aria-hidden className={props.outcome} />
      <h2>{props.children}</h2>
      <span className="caption">{props.caption}</span>
    </div>
  );
}

export interface FieldProps {
  name: string;
  label: string;
  /** The same on the command line. */
  flag: string;
  value: string | number | undefined;
  /** What it was found to be. */
  found?: string | number | bigint;
  choices?: readonly string[];
  /** With it, the field takes whole numbers. */
  least?: number;
}

/** A field that may be left empty, to be worked out. */
export function SettingField({
  name,
  label,
  flag,
  value = "",
  found,
  choices,
  least,
}: FieldProps): ReactElement {
  const id = useId();
  const hint = found === undefined ? "" : `${found}, as found`;
  const asNumber = least !== undefined && { type: "number", min: least, max: 1e6 };
  return (
    <label htmlFor={id}>
      <span>
        {label} <code className="caption">{flag}</code>
      </span>
      {choices ? (
        <select id={id} name={name} defaultValue={value}>
          <option value="">{hint || "Find out"}</option>
          {[...new Set([...choices, value])].filter(Boolean).map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          name={name}
          defaultValue={value}
          placeholder={hint}
          autoComplete="off"
          {...asNumber}
        />
      )}
    </label>
  );
}

/** The fields that are not empty, by their names. */
export function filledIn(form: HTMLFormElement): Record<string, string> {
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}
