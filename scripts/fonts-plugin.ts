// Trims the fonts that every page loads, which would otherwise be a third of the first load.
import { basename } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const FONT_FILES = /^(inter|jetbrains-mono)-(latin|greek)-wght-normal/;
/** Lighter and heavier ones are never set. */
const WEIGHTS = { min: 400, max: 700 };
/** Past the last printable character of those files. */
const LAST_CODE_POINT = 0x22ff;

export function trimFonts(): Plugin {
  const everyCharacter = String.fromCodePoint(...Array(LAST_CODE_POINT).keys());
  return {
    name: "trim-fonts",
    apply: "build",
    async generateBundle(_, bundle) {
      for (const asset of Object.values(bundle)) {
        const [, family] = FONT_FILES.exec(basename(asset.fileName)) ?? [];
        if (asset.type !== "asset" || !family) continue;
        asset.source = await subsetFont(Buffer.from(asset.source), everyCharacter, {
          targetFormat: "woff2",
          variationAxes: { wght: WEIGHTS },
          // Most of the monospaced face is programming ligatures, which the site turns off.
          noLayoutClosure: family === "jetbrains-mono",
        });
      }
    },
  };
}
