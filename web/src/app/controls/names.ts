import { CATALOG } from "../../designs/catalog.ts";
import { designTitle } from "../../designs/titles.ts";
import type { ModelInfo } from "../../engine/manifest.ts";

/** For a label or a narrow card. */
export function shortTitle(info: ModelInfo): string {
  return designTitle(info).replace("Architecture", "Arch.").replace("16-point NTT", "NTT-16");
}

/** What tells a model from the others of its design and width: "w32", "p64 alg3 bf2". */
export function variantOf({ id, design, bits }: ModelInfo): string {
  return id.replace(`${design}-${bits}`, "").replaceAll("-", " ").trim();
}

/** For a narrow card: "toy, 5", "1024 w32". */
export function shortSize(info: ModelInfo): string {
  return info.toy ? `toy, ${info.bits}` : `${info.bits} ${variantOf(info)}`.trim();
}

/** The paper-size models of a design, narrowest first. */
export function paperSizesOf(design: string): ModelInfo[] {
  const models = CATALOG.filter((info) => info.design === design && !info.toy);
  return models.sort((a, b) => a.bits - b.bits);
}

/** Three significant digits, which is all that a clock rate is good for. */
export function formatRounded(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

/** "A, B and C". */
export function listOf(items: Iterable<string>): string {
  return new Intl.ListFormat("en-GB").format(items);
}
