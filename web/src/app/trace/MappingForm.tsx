// The flags of `modmul trace` as a form. An empty field is worked out.
import { type FormEvent, type ReactElement, useState } from "react";
import { NO_PORT, OPERATIONS, ROLES } from "../../tester/settings.ts";
import { HANDSHAKES, type Mapping, NUMBERS, ORDERS } from "../../traces/mapping.ts";
import { below, scopeOf } from "../../traces/readings.ts";
import { type FieldProps, filledIn, SettingField } from "../controls/report.tsx";
import type { Checked } from "./read-in-worker.ts";
import { checkWith, useTrace } from "./store.ts";

const MOST_CHOICES = 2000;

/** What only a saved mapping can say stays as it is. */
function readForm(form: HTMLFormElement, { ties, memory, words: saved }: Mapping): Mapping {
  const { scope, op, m, handshake, order, unreduced, ...filled } = filledIn(form);
  const [rbits, bits, latency, operand] = ["rbits", "bits", "latency", "words"].map((name) =>
    filled[name] ? Number(filled[name]) : undefined,
  );
  const ports = Object.fromEntries(
    ROLES.flatMap((role) => (filled[`port ${role}`] ? [[role, filled[`port ${role}`]]] : [])),
  );
  const words = (operand ?? order) ? { ...saved, ...(operand && { operand }), order } : undefined;
  return {
    scope,
    ports,
    ties,
    memory,
    words,
    op,
    m,
    handshake,
    rbits,
    bits,
    latency,
    unreduced: unreduced ? true : undefined,
  } as Mapping;
}

function fieldsFor(
  given: Mapping,
  { signals, report }: Checked,
  scope: string | undefined,
): FieldProps[] {
  const found = report?.mapping ?? {};
  const scopes = [...new Set(signals.map(({ name }) => scopeOf(name)))].slice(0, MOST_CHOICES);
  const prefix = below(scope ?? "", "");
  const own = signals.filter(({ name }) => scope === undefined || scopeOf(name) === scope);
  const plain = (
    name: "scope" | "op" | "m" | "rbits" | "bits" | "latency" | "handshake",
    label: string,
    more?: Partial<FieldProps>,
  ): FieldProps => ({
    ...{ name, label, flag: `--${name}`, value: given[name], found: found[name] },
    ...more,
  });
  const roles = ROLES.map((role): FieldProps => {
    const fitting = own
      .filter(({ width }) => width > 1 === NUMBERS.includes(role as "x"))
      .slice(0, MOST_CHOICES);
    const choices = [
      ...fitting.map(({ name }) => name.slice(prefix.length)),
      ...(["x", "y", "result"].includes(role) ? [] : [NO_PORT]),
    ];
    const isAsFound = scope === found.scope;
    return {
      name: `port ${role}`,
      label: role,
      flag: "--port",
      value: given.ports?.[role],
      found: isAsFound ? found.ports?.[role] : undefined,
      choices,
    };
  });
  return [
    plain("scope", "Scope", { choices: scopes }),
    plain("op", "It should compute", { choices: OPERATIONS }),
    ...roles,
    plain("m", "Its only modulus"),
    plain("rbits", "R = 2 to the power of", { least: 1 }),
    plain("bits", "Bits of the widest modulus", { least: 2 }),
    plain("handshake", "Handshake", { choices: HANDSHAKES }),
    plain("latency", "Cycles to the result", { least: 0 }),
    {
      name: "words",
      label: "Words of an operand",
      flag: "--words",
      value: given.words?.operand,
      found: found.words?.operand,
      least: 1,
    },
    {
      name: "order",
      label: "Their order",
      flag: "--order",
      value: given.words?.order,
      found: found.words?.order,
      choices: ORDERS,
    },
  ];
}

function Fields({ checked, mapping }: { checked: Checked; mapping: Mapping }): ReactElement {
  const [scope, setScope] = useState(mapping.scope);
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    void checkWith(readForm(event.currentTarget, mapping));
  };
  return (
    <form
      aria-label="Mapping"
      onSubmit={submit}
      onChange={({ currentTarget }) => setScope(filledIn(currentTarget).scope)}
    >
      {fieldsFor(mapping, checked, scope ?? checked.report?.scope).map((field) => (
        <SettingField key={field.name} {...field} />
      ))}
      <label className="switch">
        <input type="checkbox" name="unreduced" defaultChecked={mapping.unreduced} />
        Results up to 2m are meant <code className="caption">--unreduced</code>
      </label>
      <footer>
        <button type="submit" className="primary">
          Check with these
        </button>
        <button type="button" onClick={() => checkWith({})}>
          Find out everything
        </button>
      </footer>
    </form>
  );
}

export function MappingForm({ checked }: { checked: Checked }): ReactElement {
  const mapping = useTrace((state) => state.mapping);
  return (
    <details className="card report-settings" open={checked.question ? true : undefined}>
      <summary>Correct it, or say more</summary>
      <Fields key={JSON.stringify(mapping)} {...{ checked, mapping }} />
    </details>
  );
}
