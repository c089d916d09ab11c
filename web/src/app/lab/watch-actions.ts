import { defaultWatches } from "../../designs/figure-signals.ts";
import type { Model } from "../../engine/model.ts";
import type { Format, Watch } from "./debug-state.ts";
import { type Bench, currentBench, updateBench } from "./store.ts";

const defaults = new WeakMap<Model, Watch[]>();

export function watchesOf({ watches, figures, frame: { run } }: Bench): Watch[] {
  if (watches) return watches;
  const ofModel = defaults.get(run.model) ?? defaultWatches(figures, run).map((name) => ({ name }));
  defaults.set(run.model, ofModel);
  return ofModel;
}

function changeWatches(change: (watches: Watch[]) => Watch[]): void {
  updateBench({ watches: change(watchesOf(currentBench())) });
}

export function addWatches(names: readonly string[]): void {
  changeWatches((watches) => {
    const fresh = names.filter((name) => !watches.some((watch) => watch.name === name));
    return [...watches, ...fresh.map((name) => ({ name }))];
  });
}

export function removeWatch(name: string): void {
  changeWatches((watches) => watches.filter((watch) => watch.name !== name));
}

export function moveWatch(from: number, to: number): void {
  changeWatches((watches) => {
    const moved = watches[from];
    return moved && watches[to] ? watches.toSpliced(from, 1).toSpliced(to, 0, moved) : watches;
  });
}

export function setFormat(name: string, format: Format | undefined): void {
  changeWatches((watches) =>
    watches.map((watch) => (watch.name === name ? { name, format } : watch)),
  );
}
