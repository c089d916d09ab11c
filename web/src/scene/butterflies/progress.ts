// How far the hardware has come with each butterfly of a graph.
import { at, range } from "../../math/arrays.ts";
import { rememberLast } from "../../math/memo.ts";
import type { Inspection } from "../figure.ts";
import type { Frame } from "../frame.ts";
import type { Tone } from "../marks.ts";
import { toneAround } from "../marks.ts";
import type { Butterfly, ButterflyGraph } from "./graph.ts";

/** A butterfly in its place in the graph. */
export interface Tracked extends Butterfly {
  stage: number;
  index: number;
  outputs: readonly number[];
  selects: string;
  /** When it gives its results, and whether they are right. Looked up once for the run. */
  outcome(): { cycle?: number; isWrong: boolean };
  isLit(frame: Frame): boolean;
  tone(frame: Frame): Tone;
  /** What the hardware does to it now; undefined outside the pipeline. */
  doing(frame: Frame): string | undefined;
}

export class Progress {
  readonly stages: Tracked[][];
  readonly all: Tracked[];
  /** The first butterfly that each cycle finishes. */
  readonly firstByCycle = rememberLast(
    () => new Map(this.all.toReversed().map((butterfly) => [butterfly.outcome().cycle, butterfly])),
  );
  /** Read once a cycle, since every mark asks. */
  private readonly inPipeline: (frame: Frame) => Map<Tracked, string>;
  private readonly readers: Tracked[][][];

  constructor(graph: ButterflyGraph, start: Frame) {
    const track = (given: Butterfly, stage: number, index: number): Tracked => {
      const { inputs, outputs = inputs, selects = `butterfly:${stage},${index}` } = given;
      const result = given.result ?? at(graph.columns, stage + 1).vector;
      const outcome = rememberLast(() => {
        const entries = outputs.map((row) => result(start, row));
        return { cycle: entries[0]?.cycle, isWrong: entries.some((it) => it?.matches === false) };
      });
      const doing = (frame: Frame) => this.inPipeline(frame).get(tracked);
      const isLit = (frame: Frame): boolean => outcome().cycle === frame.cycle;
      const tone = (frame: Frame): Tone => {
        const byCycle = toneAround(frame, outcome().cycle);
        return byCycle === "idle" && doing(frame) !== undefined ? "near" : byCycle;
      };
      const tracked: Tracked = {
        ...given,
        stage,
        index,
        outputs,
        selects,
        outcome,
        isLit,
        tone,
        doing,
      };
      return tracked;
    };
    this.stages = graph.stages.map(({ butterflies }, stage) =>
      butterflies.map((butterfly, index) => track(butterfly, stage, index)),
    );
    this.all = this.stages.flat();
    this.readers = this.stages.map(() => range(graph.rows).map(() => []));
    for (const reader of this.all) {
      for (const row of reader.inputs) this.readersOf(reader.stage, row).push(reader);
    }
    this.inPipeline = rememberLast((frame: Frame) => {
      const held = (graph.pipeline?.(frame) ?? []).flatMap(({ stage, row, label = "" }) =>
        this.readersOf(stage, row).map((butterfly) => [butterfly, label] as const),
      );
      return new Map(held);
    });
  }

  /** None for a place that is not in the graph, which a faulty pipeline may name. */
  readersOf(column: number, row: number): Tracked[] {
    return this.readers[column]?.[row] ?? [];
  }

  writerOf(column: number, row: number): Tracked | undefined {
    return this.stages[column - 1]?.find(({ outputs }) => outputs.includes(row));
  }

  inspect(selection: string, frame: Frame): Inspection | undefined {
    const butterfly = this.all.find(({ selects }) => selects === selection);
    if (!butterfly) return undefined;
    const { cycle } = butterfly.outcome();
    if (cycle === undefined) return { title: `${butterfly.title}: never ran`, values: [] };
    return { title: butterfly.title, cycle, values: butterfly.values?.(frame.at(cycle)) ?? [] };
  }
}
