// Says where a comparison is not like for like.
import { contentOf, type Published } from "../../designs/content.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { listOf } from "../controls/names.ts";

export function publishedOf(info: ModelInfo): Published | undefined {
  return contentOf(info).design.published[info.id];
}

/** For a comparison that rests on our own timing. */
export const UNROUTED_WARNING =
  "The clocks are Yosys's timing of our RTL before routing, so real ones are slower.";

/** For a comparison that rests on quoted figures. */
export function deviceWarning(models: readonly ModelInfo[]): string[] {
  const devices = new Set(models.flatMap((info) => publishedOf(info)?.device ?? []));
  if (devices.size < 2) return [];
  return [`The FPGAs differ (${listOf(devices)}), so part of any gap is the device's.`];
}

export function operationWarning(models: readonly ModelInfo[]): string[] {
  const operations = new Set(models.map(({ operation }) => operation));
  if (operations.size < 2) return [];
  const oddities = [
    ...(operations.has("integer")
      ? ["the NTT designs only multiply, and do not reduce modulo m"]
      : []),
    ...(operations.has("polynomial") ? ["the lattice designs multiply polynomials"] : []),
  ];
  return [`The operations differ: ${oddities.join("; ")}.`];
}

export function widthWarning(models: readonly ModelInfo[]): string[] {
  const widths = new Set(models.map(({ bits }) => bits));
  if (widths.size < 2) return [];
  return ["The widths differ, and a model takes as long for short operands as for long ones."];
}
