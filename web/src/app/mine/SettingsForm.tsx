// The flags of `modmul test` as a form. An empty field is worked out.
import { type FormEvent, type ReactElement, useState } from "react";
import { InputError, need } from "../../input/errors.ts";
import { assignmentsOf } from "../../math/assignments.ts";
import { holdsPrivateKey } from "../../math/pasted/private-key.ts";
import { NO_PORT, OPERATIONS, ROLES, type Settings, STARTS } from "../../tester/settings.ts";
import { type FieldProps, filledIn, SettingField } from "../controls/report.tsx";
import { changeProject, type OwnProject } from "./projects.ts";
import { runTest, type Test } from "./testing.ts";

const NUMBERS = {
  rbits: "R = 2 to the power of",
  bits: "Bits of the widest modulus",
  latency: "Cycles to the result",
  maxCycles: "Cycles to a time-out",
  count: "Random cases",
  seed: "Their seed",
} as const;
const SWITCHES = {
  resetEach: "It needs a reset before each product",
  unreduced: "Results up to 2m are meant",
} as const;

const keysOf = Object.keys as <Table extends object>(table: Table) => (keyof Table & string)[];

function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function applySettings(project: OwnProject, settings: Settings): void {
  changeProject(project, () => ({ settings }));
  void runTest({ ...project, settings });
}

/** The flags that a question proposes, each with the settings that it leads to. */
export function offersIn(question: string, present: Settings): [flag: string, Settings][] {
  const offers = question.matchAll(/--tie (\w+)=(\d+)|--(r?bits) (\d+)/g);
  return [...offers].map(([flag, port = "", value = "", key, count]) => [
    flag,
    {
      ...present,
      ...(key ? { [key]: Number(count) } : { ties: { ...present.ties, [port]: value } }),
    },
  ]);
}

function readForm(form: HTMLFormElement): Settings {
  const filled = filledIn(form);
  need(!Object.values(filled).some(holdsPrivateKey), "That is a private key, and is not kept.");
  const among = <Value,>(
    names: readonly string[],
    read: (text: string) => Value,
  ): Record<string, Value> =>
    Object.fromEntries(names.flatMap((name) => (filled[name] ? [[name, read(filled[name])]] : [])));
  const after = (prefix: string): Record<string, string> =>
    Object.fromEntries(
      Object.entries(filled).flatMap(([name, text]) =>
        name.startsWith(prefix) ? [[name.slice(prefix.length), text]] : [],
      ),
    );
  return {
    ...among(["top", "op", "m", "start"], String),
    ...among(keysOf(NUMBERS), Number),
    ...among(keysOf(SWITCHES), Boolean),
    ports: after("port "),
    ties: after("tie "),
    parameters: assignmentsOf("-G", "N=32", filled.parameters?.split(/[\s,;]+/)),
  };
}

function fieldsFor(
  settings: Settings,
  { modules, top, ports = [], verdict, trouble }: Test,
): FieldProps[] {
  const { wiring, computes } = verdict ?? {};
  const plain = (name: keyof Settings, label: string, more?: Partial<FieldProps>): FieldProps => ({
    name,
    label,
    flag: flagOf(name),
    value: settings[name] as FieldProps["value"],
    ...more,
  });
  const roles = ROLES.map((role): FieldProps => {
    const isInput = role !== "done" && role !== "result";
    const fitting = ports.filter((port) => port.isInput === isInput).map(({ name }) => name);
    const isNeeded = role === "x" || role === "y" || role === "result";
    return {
      name: `port ${role}`,
      label: role,
      flag: "--port",
      value: settings.ports?.[role],
      found: wiring && (wiring.ports[role] ?? NO_PORT),
      choices: isNeeded ? fitting : [...fitting, NO_PORT],
    };
  });
  const inputs = ports.filter(({ isInput }) => isInput).map(({ name }) => name);
  const isAsked = (name: string): boolean =>
    Boolean(trouble?.[0]?.message.includes(`--tie ${name}=`));
  const spare = wiring ? Object.keys(wiring.ties) : inputs.filter(isAsked);
  const ties = [...new Set([...spare, ...Object.keys(settings.ties ?? {})])].map((name) => ({
    name: `tie ${name}`,
    label: `Tie ${name} to`,
    flag: "--tie",
    value: settings.ties?.[name],
    found: wiring?.ties[name],
  }));
  const parameters = Object.entries(settings.parameters ?? {}).map((entry) => entry.join("="));
  const found = { ...computes, latency: wiring?.latency, maxCycles: wiring?.cycleLimit };
  return [
    ...ties,
    plain("top", "Top module", { found: top, choices: modules }),
    plain("parameters", "Parameters, as N=32 W=8", { flag: "-G", value: parameters.join(" ") }),
    plain("op", "It should compute", { found: computes?.op, choices: OPERATIONS }),
    plain("m", "Its only modulus", { found: computes?.m }),
    ...roles,
    plain("start", "Start is", {
      found: wiring?.ports.start && STARTS[Number(wiring.isHeld)],
      choices: STARTS,
    }),
    ...keysOf(NUMBERS).map((name) =>
      plain(name, NUMBERS[name], {
        found: found[name as "bits"],
        least: Number(name !== "latency" && name !== "seed"),
      }),
    ),
  ];
}

export function SettingsForm({ project, test }: { project: OwnProject; test: Test }): ReactElement {
  const { settings } = project;
  const [refusal, setRefusal] = useState<string>();
  const isAsked = test.trouble?.some(({ message }) => /\s--\w/.test(message));
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    try {
      applySettings(project, readForm(event.currentTarget));
      setRefusal(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal(error.message);
    }
  };
  return (
    <details className="card report-settings" open={isAsked || undefined}>
      <summary>Correct it, or say more</summary>
      <form key={JSON.stringify(settings)} aria-label="Settings" onSubmit={submit}>
        {fieldsFor(settings, test).map((field) => (
          <SettingField key={field.name} {...field} />
        ))}
        {keysOf(SWITCHES).map((name) => (
          <label key={name} className="switch">
            <input type="checkbox" name={name} defaultChecked={settings[name]} />
            {SWITCHES[name]} <code className="caption">{flagOf(name)}</code>
          </label>
        ))}
        <footer>
          <button type="submit" className="primary">
            Test with these
          </button>
          <button type="button" onClick={() => applySettings(project, {})}>
            Find out everything
          </button>
          {refusal && <p role="alert">{refusal}</p>}
        </footer>
      </form>
    </details>
  );
}
