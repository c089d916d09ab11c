/** `compute` is what the paper counts; `finish` is what it leaves out. */
export const PHASES = ["load", "compute", "finish", "unload"] as const;
export type Phase = (typeof PHASES)[number];

/** The cycles `from` up to but not including `to`, spent in one state and one phase. */
export interface Segment {
  phase: Phase;
  /** Empty without a controller, and where its state is unknown. */
  state: string;
  from: number;
  to: number;
}

/** How a run spent its cycles. */
export class Timeline {
  readonly segments: Segment[] = [];

  /** Adds the next cycle. */
  append(phase: Phase, state: string): void {
    const last = this.segments.at(-1);
    if (last?.phase === phase && last.state === state) {
      last.to += 1;
      return;
    }
    const from = last?.to ?? 0;
    this.segments.push({ phase, state, from, to: from + 1 });
  }

  /** Nothing for the last cycle of a run, in which no work is left. */
  at(cycle: number): Segment | undefined {
    return this.segments.find(({ from, to }) => from <= cycle && cycle < to);
  }

  cyclesWhere(holds: (segment: Segment) => boolean): number {
    return this.segments.filter(holds).reduce((sum, { from, to }) => sum + to - from, 0);
  }

  cyclesIn(phase: Phase): number {
    return this.cyclesWhere((segment) => segment.phase === phase);
  }

  /** The cycles of each named group of states, without the groups that the run never entered. */
  cyclesByGroup(groups: Record<string, readonly string[]>): Record<string, number> {
    const counts = Object.entries(groups).map(([name, states]): [string, number] => [
      name,
      this.cyclesWhere(({ state }) => states.includes(state)),
    ]);
    return Object.fromEntries(counts.filter(([, cycles]) => cycles > 0));
  }

  /** The first cycle of a phase; 0 if the run never reached it. */
  startOf(phase: Phase): number {
    return this.segments.find((segment) => segment.phase === phase)?.from ?? 0;
  }
}
