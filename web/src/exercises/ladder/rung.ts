// The write-it-yourself exercises. They are the same for every student.
import rungs from "../../../../content/exercises/ladder/rungs.ts";
import type { Observation } from "../../math/diagnosis/mistake.ts";
import type { Settings } from "../../tester/settings.ts";
import type { Entry } from "../answer-file.ts";
import type { StepMark } from "../marking.ts";

/** By the names of ports. */
export type Values = Record<string, bigint>;

/** The outputs that belong to each cycle's inputs. */
export type Behaviour = (cycles: readonly Values[]) => Values[];

export interface UnitBench {
  cycles(): Values[];
  reference: Behaviour;
  /** Likely mistakes. One is named only if it gives every output of the student's. */
  slips?: [Behaviour, hint: string][];
  /** For outputs that are residues, what the general diagnosis needs to know. */
  observe?(inputs: Values): Pick<Observation, "x" | "y" | "m">;
}

export interface Rung {
  kind: "write";
  /** Answer files hold it. */
  id: string;
  title: string;
  text: string;
  module: string;
  /** The ports, and nothing inside. */
  starter: string;
  solution?: string;
  explanation: string;
  /** Without one it is a whole Montgomery multiplier, and is tested as `modmul test` would. */
  bench?: UnitBench;
  /** The cycles from start to done at most; or with a bench, from inputs to outputs exactly. */
  budget?: number;
  /** How a multiplier is tested, if it is not the ladder's own. */
  settings?: Settings;
}

const SOLUTIONS = import.meta.glob<string>("../../../../content/exercises/ladder/*.sv", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const LADDER = {
  slug: "write-it-yourself",
  title: "Write it yourself",
  exercises: rungs.map((rung): Rung => {
    const solution = SOLUTIONS[`../../../../content/exercises/ladder/${rung.module}.sv`] as string;
    const starter = solution.replace(
      /^\);$[\s\S]*/m,
      ");\n  // Your logic goes here.\n\nendmodule\n",
    );
    return { ...rung, kind: "write", solution, starter };
  }),
};

/** For a Worker. A bench is made of functions, so a rung that has one goes by its id. */
export function sentRung(rung: Rung): Rung | string {
  return rung.bench ? rung.id : rung;
}

export function receivedRung(sent: Rung | string): Rung {
  return typeof sent === "string" ? (LADDER.exercises.find(({ id }) => id === sent) as Rung) : sent;
}

export function fileOf({ module }: Rung): string {
  return `${module}.sv`;
}

export function budgetText({ bench, budget }: Rung): string | undefined {
  if (budget === undefined) return undefined;
  return bench
    ? `The outputs come exactly ${budget} cycles after their inputs.`
    : `Done must come at most ${budget} cycles after start.`;
}

/** Says what is wrong with a source, or nothing if it is right. */
export type Judge = (rung: Rung, source: string) => Promise<string | undefined>;

/** A log holds what was said to each source. With `judge`, one that claims to be right is tried again. */
export async function markRung(
  rung: Rung,
  log: readonly Entry[],
  judge?: Judge,
): Promise<StepMark> {
  const mark: StepMark = { step: "source", outcome: "open", wrongAnswers: 0 };
  for (const { move } of log) {
    if (move.type === "solution") return { ...mark, outcome: "shown" };
    if (move.type !== "source") continue;
    mark.last = { answer: move, miss: move.miss ?? (await judge?.(rung, move.source)) };
    if (mark.last.miss === undefined) return { ...mark, outcome: "solved" };
    mark.wrongAnswers += 1;
  }
  return mark;
}
