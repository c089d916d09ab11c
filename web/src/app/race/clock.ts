// One clock for all racers. It ticks with the fastest of them, so a step never skips a cycle.

import { estimatedMhz } from "../../designs/estimate.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { formatCount } from "../../math/format-number.ts";
import { formatRounded } from "../controls/names.ts";
import type { Racer } from "./racer.ts";
import type { Axis } from "./setup.ts";

export function unratedOf(models: readonly ModelInfo[]): ModelInfo[] {
  return models.filter((info) => !estimatedMhz(info));
}

export class RaceClock {
  /** In cycles after all, if a model has no estimated clock rate. */
  readonly axis: Axis;
  /** Rates are in whole kHz, so that ticks convert exactly. */
  private readonly fastestKhz: number;

  constructor(models: readonly ModelInfo[], axis: Axis) {
    this.axis = unratedOf(models).length > 0 ? "cycles" : axis;
    this.fastestKhz = Math.max(...models.map((info) => this.khzOf(info)));
  }

  /** The cycles that a racer has done by a tick, which stop at its finish. */
  cyclesBy(racer: Racer, tick: number): number {
    const khz = this.khzOf(racer.multiplier.model.info);
    return Math.min(racer.length, Math.floor((tick * khz) / this.fastestKhz));
  }

  /** When a racer has done so many cycles; not always a whole tick. */
  ticksFor(racer: Racer, cycles = racer.length): number {
    return (cycles * this.fastestKhz) / this.khzOf(racer.multiplier.model.info);
  }

  lastTick(racers: readonly Racer[]): number {
    return Math.ceil(Math.max(0, ...racers.map((racer) => this.ticksFor(racer))));
  }

  /** From 1. Racers that finish together share a place. */
  placeOf(racer: Racer, racers: readonly Racer[]): number {
    return 1 + racers.filter((other) => this.ticksFor(other) < this.ticksFor(racer)).length;
  }

  /** In the axis's unit: cycles or microseconds. */
  reading(ticks: number): number {
    return this.axis === "time" ? (1000 * ticks) / this.fastestKhz : ticks;
  }

  format(ticks: number): string {
    return this.axis === "time" ? formatRounded(this.reading(ticks)) : formatCount(ticks);
  }

  describe(ticks: number): string {
    return `${this.format(ticks)} ${this.axis === "time" ? "µs" : "cycles"}`;
  }

  private khzOf(info: ModelInfo): number {
    return this.axis === "time" ? Math.round(1000 * (estimatedMhz(info) ?? 0)) : 1;
  }
}
