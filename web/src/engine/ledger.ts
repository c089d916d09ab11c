import type { Checkpoint, CheckpointEvent, Divergence, Unchecked } from "./checkpoint.ts";
import { type State, unreadable } from "./recording.ts";
import type { LookUp } from "./signals.ts";
import { CheckpointTracker, findTaps } from "./tracker.ts";

interface Cursor {
  tracker: CheckpointTracker;
  index: number;
}

/** Counts of the values of all checkpoints. */
interface Tally {
  total: number;
  /** Those that never can be compared, for want of a signal. */
  unchecked: number;
  /** Those that had come, and come wrong, by a given cycle. */
  compared: number;
  wrong: number;
}

/** All the checkpoints of a run: what the RTL produced, when, and whether it was right. */
export class Ledger {
  private readonly checkpoints: readonly Checkpoint[];
  private readonly trackers: CheckpointTracker[];
  /** Those that no X or Z has stopped. */
  private watching: CheckpointTracker[];
  /** Begins with those that `skim` left over. */
  private readonly unusual: CheckpointTracker[];
  /** A checkpoint that the circuit lacks a signal for has that signal's name, and no tracker. */
  private readonly byId = new Map<string, CheckpointTracker | string>();

  constructor(checkpoints: readonly Checkpoint[], lookUp: LookUp) {
    for (const checkpoint of checkpoints) {
      const taps = findTaps(checkpoint, lookUp);
      const entry = typeof taps === "string" ? taps : new CheckpointTracker(checkpoint, taps);
      this.byId.set(checkpoint.id, entry);
    }
    if (this.byId.size < checkpoints.length) throw new Error("Two checkpoints share an id.");
    this.checkpoints = checkpoints;
    this.trackers = [...this.byId.values()].filter((entry) => typeof entry !== "string");
    this.watching = this.trackers;
    this.unusual = [...this.trackers];
  }

  observe(state: State, cycle: number): void {
    if (state.unknown) this.screen(state);
    const count = this.skim(state.view, cycle);
    for (let place = 0; place < count; place++) {
      (this.unusual[place] as CheckpointTracker).record(state.view, cycle);
    }
  }

  /** `dueAt` gives the cycle by which a value that never came should have. */
  close(dueAt: (checkpoint: string, index: number) => number): void {
    for (const tracker of this.trackers)
      tracker.close((index) => dueAt(tracker.checkpoint.id, index));
  }

  /** Throws `Unreadable` for a checkpoint that could not be followed through the whole run. */
  tracker(id: string): CheckpointTracker {
    const entry = this.byId.get(id);
    if (entry === undefined) throw new Error(`There is no checkpoint "${id}".`);
    if (typeof entry === "string") throw unreadable(entry);
    if (entry.lost) throw unreadable(entry.lost);
    return entry;
  }

  /** The checkpoints that compare a signal of the circuit, alone or as the first of several. */
  trackersOf(signal: string): CheckpointTracker[] {
    return this.trackers.filter((tracker) => tracker.signal.name === signal);
  }

  unchecked(): Unchecked[] {
    return [...this.byId].flatMap(([what, entry]) => {
      const signal = typeof entry === "string" ? entry : entry.lost;
      return signal === undefined ? [] : { what, signal };
    });
  }

  /** The earliest; within a cycle, that of the checkpoint listed first. */
  firstDivergence(): Divergence | undefined {
    const divergences = this.trackers.flatMap(({ divergence }) => divergence ?? []);
    return divergences.sort((a, b) => a.cycle - b.cycle)[0];
  }

  tally(cycle: number): Tally {
    const total = this.checkpoints.reduce((sum, { expected }) => sum + expected.length, 0);
    const tally = { total, unchecked: total, compared: 0, wrong: 0 };
    for (const tracker of this.trackers) {
      tally.unchecked -= tracker.lost ? tracker.seen : tracker.checkpoint.expected.length;
      tally.compared += tracker.countBy(cycle);
      for (const index of tracker.wrong.keys()) {
        if ((tracker.cycles[index] ?? 0) <= cycle) tally.wrong += 1;
      }
    }
    return tally;
  }

  /** The events of whole cycles from `cycle` backwards, until there are `atLeast` or no more. */
  recent(cycle: number, atLeast: number): CheckpointEvent[] {
    const events: CheckpointEvent[] = [];
    const cursors = this.trackers.map((tracker) => ({ tracker, index: tracker.latestBy(cycle) }));
    const cycleAt = ({ tracker, index }: Cursor): number => tracker.cycles[index] ?? -1;
    while (events.length < atLeast) {
      const newest = cursors.reduce((most, cursor) => Math.max(most, cycleAt(cursor)), -1);
      if (newest < 0) break;
      for (const cursor of cursors) {
        if (cycleAt(cursor) !== newest) continue;
        events.push(cursor.tracker.event(cursor.index) as CheckpointEvent);
        cursor.index = cursor.tracker.latestBy(newest - 1);
      }
    }
    return events;
  }

  private screen(state: State): void {
    for (const tracker of this.watching) tracker.screen(state);
    this.watching = this.watching.filter(({ lost }) => !lost);
  }

  /** Apart from the rare cases, each of which would make the JIT start this loop afresh. */
  private skim(state: DataView, cycle: number): number {
    const { watching, unusual } = this;
    let count = 0;
    for (let place = 0; place < watching.length; place++) {
      const tracker = watching[place] as CheckpointTracker;
      if (!tracker.skims(state, cycle)) unusual[count++] = tracker;
    }
    return count;
  }
}
