import type { ModelInfo } from "../engine/manifest.ts";

/** A paper's figures for one model: quotations, never measurements of ours. */
export interface Published {
  /** Null where the paper gives no count for this model. */
  cycles: number | null;
  /** Which of our counts it is compared with, and the range that must lie in. */
  measure: string;
  accept: [number, number];
  table?: string;
  device?: string;
  mhz?: number;
  luts?: number;
  dsps?: number;
  /** In place of the design's. */
  cycleNote?: string;
}

export interface Paper {
  authors: string;
  title: string;
}

export interface DesignContent {
  title: string;
  summary: string;
  /** In a family that has no one paper. */
  paper?: Paper;
  /** What the host works out for the hardware. */
  precomputed: string;
  departures: string[];
  /** Why our count differs from the paper's, or what their agreement is worth. */
  cycleNote?: string;
  /** Why our core's estimate differs from the quoted area. */
  areaNote?: string;
  published: Record<string, Published>;
}

/** A comparison that the paper draws. Its ratio and ours are both worked out from the figures. */
export interface Ranking {
  /** Two models: the ratio is the figure of the first over that of the second. */
  of: string;
  against: string;
  measure: "luts" | "dsps" | "time" | "luts-time";
  /** Why our ratio differs from the paper's. Needed where the two disagree on the winner. */
  cause?: string;
}

/** `content/families/<family>.json`. */
export interface FamilyContent {
  id: string;
  order: number;
  title: string;
  summary: string;
  paper?: Paper;
  /** What to know before comparing its figures with another paper's. */
  caveat?: string;
  /** The scene on the home page: a model, one of its figures and a cycle. */
  showcase: { model: string; view: string; cycle: number };
  /** Pages of its own, at `#/tools/SLUG`. */
  tools?: { slug: string; title: string }[];
  rankings?: Ranking[];
  designs: Record<string, DesignContent>;
}

export const FAMILIES: readonly FamilyContent[] = Object.values(
  import.meta.glob<FamilyContent>("../../../content/families/*.json", {
    eager: true,
    import: "default",
  }),
).sort((a, b) => a.order - b.order);

export function papersOf({ paper, designs }: FamilyContent): Paper[] {
  return paper ? [paper] : Object.values(designs).flatMap((design) => design.paper ?? []);
}

export function contentOf(info: Pick<ModelInfo, "family" | "design">): {
  family: FamilyContent;
  design: DesignContent;
  paper: Paper;
} {
  const family = FAMILIES.find(({ id }) => id === info.family);
  const design = family?.designs[info.design];
  const paper = design?.paper ?? family?.paper;
  if (!family || !design || !paper) {
    throw new Error(`content/families/${info.family}.json does not describe ${info.design}.`);
  }
  return { family, design, paper };
}
