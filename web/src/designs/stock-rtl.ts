// The text of all the RTL, in one chunk. Import it on use, with `import()`.
import type { Apart } from "../compiler/resources.ts";
import type { ModelInfo } from "../engine/manifest.ts";

const FOLDER = "../../../rtl/";

const TEXTS = import.meta.glob<string>("../../../rtl/**/*.{sv,svh}", {
  query: "?raw",
  import: "default",
  eager: true,
});

const FAMILIES = import.meta.glob<
  Record<string, { top: string; sources: string[]; apart?: Apart }>
>("../../../rtl/*/family.json", { import: "designs", eager: true });

export interface StockRtl {
  top: string;
  /** By their path below `rtl/`, packages first. Headers are among them. */
  files: Record<string, string>;
}

export function stockRtl({ family, design }: Pick<ModelInfo, "family" | "design">): StockRtl {
  const entry = FAMILIES[`${FOLDER}${family}/family.json`]?.[design];
  if (!entry) throw new Error(`rtl/${family}/family.json has no design named ${design}.`);
  const files = entry.sources.map((path) => {
    const text = TEXTS[FOLDER + path];
    if (text === undefined) throw new Error(`rtl/${path} is not part of this build.`);
    return [path, text];
  });
  return { top: entry.top, files: Object.fromEntries(files) };
}

/** The instances that a design's paper does not count. */
export function apartOf({ family, design }: Pick<ModelInfo, "family" | "design">): Apart {
  return FAMILIES[`${FOLDER}${family}/family.json`]?.[design]?.apart ?? {};
}
