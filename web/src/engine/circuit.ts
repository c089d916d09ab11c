import { InputError } from "../input/errors.ts";
import { type Fsm, type Manifest, type ModelInfo, modelName } from "./manifest.ts";
import { type Signal, SignalTable } from "./signals.ts";

/** A module instance, or without a module a generate block. The top's path is empty. */
export interface CircuitScope {
  path: string;
  module?: string;
  /** The source file that declares its signals, where that is known. */
  file?: string;
}

/** What there is to look at in a piece of hardware, however its values are made. */
export interface Circuit {
  /** For messages and file names. */
  name: string;
  /** What the paths of its files begin from: `rtl/` for ours. */
  folder?: string;
  /** The top module. */
  top: string;
  scopes: readonly CircuitScope[];
  signals: SignalTable;
  fsms: readonly Fsm[];
  /** The main state machine, if there is one. */
  controller: Fsm | undefined;
}

export type Description = Pick<Manifest, "top" | "groups" | "scopes" | "fsms">;

/** Without `info`, it goes by the name of its top. */
export function circuitOf({
  info,
  top,
  scopes,
  groups,
  fsms,
}: Description & { info?: ModelInfo }): Circuit {
  const variables = scopes.flatMap(({ path, group, gaps }) => {
    let offset = 0;
    return (groups[group] ?? []).map((declaration, index) => {
      offset += gaps[index] ?? 0;
      const name = path ? `${path}.${declaration.name}` : declaration.name;
      return { dimensions: [], ...declaration, name, offset, lsb: 0 };
    });
  });
  return {
    name: info?.changes ? `${info.id}-edited` : (info?.id ?? top),
    folder: info && "rtl/",
    top,
    scopes: scopes.map(({ path, module, group }) => ({
      path,
      module,
      file: groups[group]?.[0]?.file,
    })),
    signals: new SignalTable(info ? modelName(info) : top, variables),
    fsms,
    controller: fsms[0],
  };
}

export function sourcePath({ folder = "" }: Circuit, file: string): string {
  return folder + file;
}

/** For a bare stem, a register comes before an output, and that before the rest. */
const SUFFIXES = ["", "_q", "_o", "_d", "_i"];

/**
 * A signal by its full name, or by a short one that can mean only one thing: `state` is the main
 * controller's, and `pe[3].carry` is `pe[3].core.carry_o`.
 */
export function resolveName(circuit: Circuit, name: string): Signal {
  const { signals, controller } = circuit;
  if (signals.find(name)) return signals.get(name);
  if (name === "state" && controller) return signals.get(controller.register);

  const [, scope = "", stem = "", selectors = ""] = /^(.*\.)?(\w+)((?:\[\d+\])*)$/.exec(name) ?? [];
  const inScope = signals.variables.filter((signal) => signal.name.startsWith(scope));
  for (const suffix of stem ? SUFFIXES : []) {
    const leaf = stem + suffix;
    const matches = inScope.filter((signal) => `.${signal.name}`.endsWith(`.${leaf}`));
    const [only, another] = matches.some((signal) => signal.name === scope + leaf)
      ? [scope + leaf]
      : matches.map((signal) => signal.name);
    if (another) throw new InputError(`"${name}" could be ${only} or ${another}: say which.`);
    if (only) return signals.get(only + selectors);
  }
  throw new InputError(`${circuit.name} has no signal named "${name}".`);
}
