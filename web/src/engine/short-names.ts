import { InputError } from "../input/errors.ts";
import type { Model } from "./model.ts";
import type { Signal } from "./signals.ts";

/** For a bare stem, a register comes before an output, and that before the rest. */
const SUFFIXES = ["", "_q", "_o", "_d", "_i"];

/**
 * A signal by its full name, or by a short one that can mean only one thing: `state` is the main
 * controller's, and `pe[3].carry` is `pe[3].core.carry_o`.
 */
export function resolveName({ signals, controller, info }: Model, name: string): Signal {
  if (signals.find(name)) return signals.get(name);
  if (name === "state") return signals.get(controller.register);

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
  throw new InputError(`${info.id} has no signal named "${name}".`);
}
