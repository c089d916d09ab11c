// What the user may say about their design. Whatever they leave out is worked out.
import { InputError } from "../input/errors.ts";
import { assignmentsOf } from "../math/assignments.ts";
import { quoted } from "../math/format-number.ts";
import type { Factors } from "../math/hard-cases.ts";

export const ROLES = ["clock", "reset", "start", "done", "x", "y", "m", "result"] as const;
export type Role = (typeof ROLES)[number];

export const OPERATIONS = ["mul", "modmul", "montmul"] as const;
export type Operation = (typeof OPERATIONS)[number];

export const STARTS = ["pulse", "held"] as const;

/** In place of a port's name, for a role that the design does not have. */
export const NO_PORT = "none";

export interface Settings {
  top?: string;
  parameters?: Record<string, string>;
  ports?: Partial<Record<Role, string>>;
  /** For the inputs that have no role: a number, or one of `RULES`. */
  ties?: Record<string, string>;
  op?: Operation;
  rbits?: number;
  /** As typed. */
  m?: string;
  bits?: number;
  start?: (typeof STARTS)[number];
  /** Cycles to the result, for a design without done. */
  latency?: number;
  resetEach?: boolean;
  /** A result in [m, 2m) is meant. */
  unreduced?: boolean;
  maxCycles?: number;
  /** Even moduli are demanded, whether or not it seems to take them. */
  takesEven?: boolean;
  /** These are tried before the corner cases. */
  cases?: Factors[];
  count?: number;
  seed?: number;
}

/** Something could not be worked out. The message names the flag that settles it. */
export function ask(message: string): never {
  throw new InputError(message);
}

export function listed(
  names: readonly string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  return new Intl.ListFormat("en-GB", { type }).format(names);
}

/** What a repeated `--port ROLE=NAME` has given. */
export function portsGiven(texts: readonly string[] | undefined): Settings["ports"] {
  const ports = assignmentsOf("--port", "x=a", texts);
  const stranger = Object.keys(ports).find((role) => !ROLES.includes(role as Role));
  if (stranger) ask(`--port has no role ${quoted(stranger)}. It has ${ROLES.join(", ")}.`);
  return ports;
}
