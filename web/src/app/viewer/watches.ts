import { defaultWatches } from "../../designs/figure-signals.ts";
import type { Circuit } from "../../engine/circuit.ts";
import type { Format, Watch } from "../../links/scene.ts";
import type { View, Viewer } from "./viewer.ts";

const defaults = new WeakMap<Circuit, Watch[]>();

export function watchesOf({ watches, figures, frame: { run } }: View): Watch[] {
  if (watches) return watches;
  const usual = defaults.get(run.circuit) ?? defaultWatches(figures, run).map((name) => ({ name }));
  defaults.set(run.circuit, usual);
  return usual;
}

export function addWatches(viewer: Viewer, names: readonly string[]): void {
  const watches = watchesOf(viewer.view);
  const fresh = names.filter((name) => !watches.some((watch) => watch.name === name));
  viewer.update({ watches: [...watches, ...fresh.map((name) => ({ name }))] });
}

export function removeWatch(viewer: Viewer, name: string): void {
  viewer.update({ watches: watchesOf(viewer.view).filter((watch) => watch.name !== name) });
}

export function moveWatch(viewer: Viewer, from: number, to: number): void {
  const watches = watchesOf(viewer.view);
  const moved = watches[from];
  if (!moved || !watches[to]) return;
  viewer.update({ watches: watches.toSpliced(from, 1).toSpliced(to, 0, moved) });
}

/** A format belongs to a watch, so choosing one also watches the signal. */
export function setFormat(viewer: Viewer, name: string, format: Format): void {
  addWatches(viewer, [name]);
  const formatted = (watch: Watch): Watch => (watch.name === name ? { name, format } : watch);
  viewer.update({ watches: watchesOf(viewer.view).map(formatted) });
}
