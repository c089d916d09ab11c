// The controller's states, and what each one has a unit do. Steps are numbered as in Algorithm 2.
import type { Role } from "../../../scene/marks.ts";
import type { TransformKind } from "../ring.ts";
import { foldsLow, type Sizes } from "../sizes.ts";

/** In the order of the RTL's enum. */
export const STATES = {
  IDLE: "Waits while the host loads the spectra",
  MUL_X: "Step 1: multiplies the spectra of x and N′",
  ICT_G: "Step 2: back to digits",
  FOLD_G: "Step 3: modulo R",
  CT_Z0: "Step 4: to a spectrum again",
  MUL_Y: "Step 5: multiplies by the spectrum of y",
  ICT_Z1: "Step 6: back to digits",
  FOLD_M: "Step 7: adds the high part to the low",
  WRAP_M: "Step 7: adds the end-around carry",
  NCT_M: "Steps 8 and 9: transforms m, multiplies x by y",
  MUL_ADD: "Steps 10 and 11: adds m·N to x·y",
  INCT_Z4: "Steps 12 and 13: back to signed digits",
  FOLD_S: "Step 14: takes the high part off the low",
  FIX_S: "Step 14: adds the sign to the lowest segment",
  NEGATE: "Step 15: an even number that is −S mod Q′",
  HALVE: "Step 15: halves it",
  ADD_Q: "Step 16: adds Q′ if the parity is wrong",
  SUB_N: "Step 17: subtracts N if t reaches it",
  CT_T: "Step 18: the cyclic spectrum of t",
  NCT_T: "Step 19: the negacyclic spectrum of t",
  DONE: "Holds t for the host, or starts the next product",
};

export type State = keyof typeof STATES;

export const STATE_NAMES = Object.keys(STATES) as State[];

/** The states that Algorithm 3 leaves out. */
const ALGORITHM_2_ONLY: readonly string[] = ["ICT_G", "FOLD_G", "CT_Z0"];

/** Steps 1 to 4 make T(z0), which depends on x and N alone. */
const REUSABLE: readonly string[] = ["MUL_X", ...ALGORITHM_2_ONLY];

export function statesOf({ algorithm }: Sizes): Record<string, string> {
  const isReached = ([state]: [string, string]): boolean =>
    algorithm === 2 || !ALGORITHM_2_ONLY.includes(state);
  return Object.fromEntries(Object.entries(STATES).filter(isReached));
}

export type Domain = "time" | "cyclic" | "negacyclic";

export const DOMAIN_ROLES: Record<Domain, Role> = { time: "sum", cyclic: "x", negacyclic: "carry" };

export const DOMAIN_LEGEND = [
  { role: DOMAIN_ROLES.time, label: "digits" },
  { role: DOMAIN_ROLES.cyclic, label: "cyclic T" },
  { role: DOMAIN_ROLES.negacyclic, label: "negacyclic T′" },
];

export interface Step {
  state: State;
  number: string;
  /** What it produces. */
  result: string;
  /** The domain that it works in; for a transform, that of its spectrum. */
  domain: Domain;
}

export interface TransformStep extends Step {
  kind: TransformKind;
  operand: string;
}

export interface ProductStep extends Step {
  a: string;
  b: string;
}

const KIND_NAMES = { CT: "CT", NCT: "NCT", CT_INVERSE: "CT^{−1}", NCT_INVERSE: "NCT^{−1}" };

export function kindName(kind: TransformKind): string {
  return KIND_NAMES[kind];
}

function transform(
  state: State,
  number: string,
  kind: TransformKind,
  operand: string,
  result: string,
): TransformStep {
  const domain = kind.startsWith("N") ? "negacyclic" : "cyclic";
  return { state, number, kind, operand, result, domain };
}

function product(state: State, number: string, a: string, b: string, result: string): ProductStep {
  return { state, number, a, b, result, domain: a.startsWith("T′") ? "negacyclic" : "cyclic" };
}

function pass(state: State, number: string, result: string): Step {
  return { state, number, result, domain: "time" };
}

const PASSES = [
  pass("FOLD_G", "3", "z_{0}"),
  pass("FOLD_M", "7", "low + high"),
  pass("WRAP_M", "7", "m"),
  pass("FOLD_S", "14", "low − high"),
  pass("FIX_S", "14", "S"),
  pass("NEGATE", "15", "2s"),
  pass("HALVE", "15", "s"),
  pass("ADD_Q", "16", "t"),
  pass("SUB_N", "17", "t mod N"),
];

/** The steps of one product, by the unit that carries them out. */
export interface Program {
  transforms: TransformStep[];
  products: ProductStep[];
  passes: Step[];
  /** The passes that go through every segment, and those that leave the lowest one redundant. */
  streams: Step[];
  shortcuts: Step[];
  /** T(z0) is there from an earlier product, so the work begins at step 5. */
  reuses: boolean;
}

export function programOf(sizes: Sizes, reuses = false): Program {
  const { algorithm } = sizes;
  const leftOut = reuses ? REUSABLE : algorithm === 3 ? ALGORITHM_2_ONLY : [];
  const isRun = ({ state }: Step): boolean => !leftOut.includes(state);
  const isShortcut = ({ state }: Step): boolean =>
    state === "FIX_S" || (state === "FOLD_G" && foldsLow(sizes));
  const passes = PASSES.filter(isRun);
  return {
    transforms: [
      transform("ICT_G", "2", "CT_INVERSE", "T(g)", "g"),
      transform("CT_Z0", "4", "CT", "z_{0}", "T(z_{0})"),
      transform("ICT_Z1", "6", "CT_INVERSE", "T(z_{1})", "z_{1}"),
      transform("NCT_M", "8", "NCT", "m", "T′(m)"),
      transform("INCT_Z4", "12", "NCT_INVERSE", "T′(z_{4})", "z_{4}"),
      transform("CT_T", "18", "CT", "t", "T(t)"),
      transform("NCT_T", "19", "NCT", "t", "T′(t)"),
    ].filter(isRun),
    products: [
      product("MUL_X", "1", "T(x)", "T(N′)", algorithm === 2 ? "T(g)" : "T(z_{0})"),
      product("MUL_Y", "5", "T(z_{0})", "T(y)", "T(z_{1})"),
      product("NCT_M", "9", "T′(x)", "T′(y)", "T′(z_{2})"),
      product("MUL_ADD", "10", "T′(m)", "T′(N)", "T′(z_{4})"),
    ].filter(isRun),
    passes,
    streams: passes.filter((step) => !isShortcut(step)),
    shortcuts: passes.filter(isShortcut),
    reuses,
  };
}

export function stepIn<Kind extends Step>(steps: readonly Kind[], state: string): Kind | undefined {
  return steps.find((step) => step.state === state);
}

/** Where a state comes among a unit's steps; −1 if the unit rests in it. */
export function ordinalOf(steps: readonly Step[], state: string | undefined): number {
  return steps.findIndex((step) => step.state === state);
}

/** For menus, which cannot show subscripts and superscripts. */
export function flatText(text: string): string {
  return text
    .replace("^{−1}", "⁻¹")
    .replace(/_\{(\d)\}/g, (_, digit) => "₀₁₂₃₄₅₆₇₈₉".charAt(Number(digit)));
}
