import type { ModelInfo } from "../engine/manifest.ts";

/** Tells the models of one design apart: "toy, 5 bits · w = 2 · 3 PEs". */
export function sizeLabel({ toy, bits, params }: ModelInfo): string {
  const details = Object.entries(params).map(([name, value]) => {
    if (name === "pes") return `${value} PEs`;
    if (name === "digit") return `${value}-bit digits`;
    if (name === "algorithm") return `Alg. ${value}`;
    if (name === "ring") return `mod ${value}`;
    if (!name.endsWith("s")) return `${name} = ${value}`;
    return `${value} ${value === 1 ? name.replace(/ies$/, "y").replace(/s$/, "") : name}`;
  });
  return [`${toy ? "toy, " : ""}${bits} bits`, ...details].join(" · ");
}
