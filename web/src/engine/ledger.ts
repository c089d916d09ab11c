import type { Checkpoint, CheckpointEvent, Divergence } from "./checkpoint.ts";
import type { SignalTable } from "./signals.ts";
import { CheckpointTracker } from "./tracker.ts";

interface Cursor {
  tracker: CheckpointTracker;
  index: number;
}

/** All the checkpoints of a run: what the RTL produced, when, and whether it was right. */
export class Ledger {
  private readonly trackers: CheckpointTracker[];
  /** Begins with those that `skim` left over. */
  private readonly unusual: CheckpointTracker[];
  private readonly byId: Map<string, CheckpointTracker>;

  constructor(checkpoints: readonly Checkpoint[], signals: SignalTable) {
    this.trackers = checkpoints.map((checkpoint) => new CheckpointTracker(checkpoint, signals));
    this.unusual = [...this.trackers];
    this.byId = new Map(this.trackers.map((tracker) => [tracker.checkpoint.id, tracker]));
    if (this.byId.size < checkpoints.length) throw new Error("Two checkpoints share an id.");
  }

  observe(state: DataView, cycle: number): void {
    const count = this.skim(state, cycle);
    for (let place = 0; place < count; place++) {
      (this.unusual[place] as CheckpointTracker).record(state, cycle);
    }
  }

  close(cycle: number): void {
    for (const tracker of this.trackers) tracker.close(cycle);
  }

  tracker(id: string): CheckpointTracker {
    const tracker = this.byId.get(id);
    if (!tracker) throw new Error(`There is no checkpoint "${id}".`);
    return tracker;
  }

  /** The checkpoints that compare a signal, alone or as the first of several. */
  trackersOf(signal: string): CheckpointTracker[] {
    return this.trackers.filter(({ checkpoint }) => checkpoint.signals[0] === signal);
  }

  /** The earliest; within a cycle, that of the checkpoint listed first. */
  firstDivergence(): Divergence | undefined {
    const divergences = this.trackers.flatMap(({ divergence }) => divergence ?? []);
    return divergences.sort((a, b) => a.cycle - b.cycle)[0];
  }

  /** How many values there are in all, and how many had come, and come wrong, by `cycle`. */
  tally(cycle: number): { total: number; compared: number; wrong: number } {
    const tally = { total: 0, compared: 0, wrong: 0 };
    for (const tracker of this.trackers) {
      tally.total += tracker.checkpoint.expected.length;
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

  /** Apart from the rare cases, each of which would make the JIT start this loop afresh. */
  private skim(state: DataView, cycle: number): number {
    const { trackers, unusual } = this;
    let count = 0;
    for (let place = 0; place < trackers.length; place++) {
      const tracker = trackers[place] as CheckpointTracker;
      if (!tracker.skims(state, cycle)) unusual[count++] = tracker;
    }
    return count;
  }
}
