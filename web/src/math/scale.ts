// D3's scales bring its number formats and colours along, which the workbench's first load cannot afford.
import { at } from "./arrays.ts";

export type Scale = (value: number) => number;

/** Straight between each two stops, which ascend, and level outside them. Swap the lists to invert it. */
export function piecewise(from: readonly number[], to: readonly number[]): Scale {
  return (value) => {
    const end = from.findIndex((stop) => stop > value);
    if (end <= 0) return at(to, end === 0 ? 0 : to.length - 1);
    const share = (value - at(from, end - 1)) / (at(from, end) - at(from, end - 1));
    return at(to, end - 1) * (1 - share) + at(to, end) * share;
  };
}
