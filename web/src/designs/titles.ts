// What the menus call families, designs and sizes. The rest of `content.ts` loads on use.
import type { ModelInfo } from "../engine/manifest.ts";
import type { FamilyContent } from "./content.ts";

interface FamilyTitles extends Pick<FamilyContent, "order" | "title" | "showcase"> {
  designs: Record<string, { title: string }>;
}

// `scripts/titles-plugin.ts` answers the query.
export const FAMILY_TITLES: readonly FamilyTitles[] = Object.values(
  import.meta.glob<FamilyTitles>("../../../content/families/*.json", {
    query: "?titles",
    eager: true,
    import: "default",
  }),
).sort((a, b) => a.order - b.order);

export function designTitle({ family, design }: ModelInfo): string {
  const title = FAMILY_TITLES.find(({ designs }) => design in designs)?.designs[design]?.title;
  if (!title) throw new Error(`content/families/${family}.json does not describe ${design}.`);
  return title;
}

/** Tells the models of one design apart: "toy, 5 bits · w = 2 · 3 PEs". */
export function sizeLabel({ toy, bits, params, operation }: ModelInfo): string {
  const details = Object.entries(params).map(([name, value]) => {
    if (name === "pes") return `${value} PEs`;
    if (name === "digit") return `${value}-bit digits`;
    if (name === "algorithm") return `Alg. ${value}`;
    if (name === "ring") return `mod ${value}`;
    if (!name.endsWith("s")) return `${name} = ${value}`;
    return `${value} ${value === 1 ? name.replace(/ies$/, "y").replace(/s$/, "") : name}`;
  });
  const width = operation === "polynomial" ? [] : [`${bits} bits`];
  return (toy ? "toy, " : "") + [...width, ...details].join(" · ");
}
