// The fonts would be a third of the first load. So each gets a face with what a workbench opens
// with, and another with the rest of what the site writes. A user's text may fetch the whole font.
import { readdirSync, readFileSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { ROOT, SCRATCH_DIR } from "../wasm/build/paths.ts";

const SOURCES = ["web/src", "content"];
const ASCII = String.fromCodePoint(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** What Fontsource's file for each script may hold. */
const SCRIPTS = { latin: /[ -\xff\u2010-\u206f↑↓−]/g, greek: /\p{Script=Greek}/gu };

/** Without the ligatures and alternates, which would set the x of `0x1f` as a times sign. */
const FONTS: Record<string, { family: string; features: string[]; first: RegExp }> = {
  inter: {
    family: "Inter Variable",
    features: ["kern", "tnum"],
    first: /[a-z\d .,:;()/=+−·÷×–′…_-]/i,
  },
  "jetbrains-mono": { family: "JetBrains Mono Variable", features: [], first: /[\da-fx …]/ },
};

/** Lighter and heavier ones are never set. */
const WEIGHTS = { min: 400, max: 700 };

const FOLDER = join(SCRATCH_DIR, "fonts");
const FONT_SHEET = /@fontsource-variable\/(inter|jetbrains-mono)\/index\.css$/;

function writtenCharacters(): string {
  const texts = SOURCES.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(tsx?|css|json|mdx)$/.test(file))
      .map((file) => readFileSync(join(ROOT, folder, file), "utf8")),
  );
  const others = new Set(texts.flatMap((text) => text.match(/[\xa0-\uffff]/g) ?? []));
  return ASCII + [...others].sort().join("");
}

function unicodeRange(characters: string): string {
  return [...characters].map((one) => `U+${one.codePointAt(0)?.toString(16)}`).join(",");
}

export function trimFonts(): Plugin {
  return {
    name: "trim-fonts",
    apply: "build",
    enforce: "pre",
    async transform(sheet, id) {
      const [, name = ""] = FONT_SHEET.exec(id) ?? [];
      const font = FONTS[name];
      if (!font) return undefined;
      // Faces share their characters only if they claim the same weights.
      const [weights] = /font-weight:[^;]+/.exec(sheet) ?? [];
      await mkdir(FOLDER, { recursive: true });

      const options = {
        targetFormat: "woff2",
        variationAxes: { wght: WEIGHTS },
        keepFeatures: font.features,
      } as const;
      const written = writtenCharacters();
      const isFirst = (one: string): boolean => font.first.test(one);
      const latin = written.match(SCRIPTS.latin) ?? [];
      const parts = [
        ["latin", "common", latin.filter((one) => !isFirst(one))],
        ["latin", "first", latin.filter(isFirst)],
        ["greek", "common", written.match(SCRIPTS.greek) ?? []],
      ] as const;
      const faces = parts.map(async ([script, part, list]) => {
        const characters = list.join("");
        const whole = join(dirname(id), "files", `${name}-${script}-wght-normal.woff2`);
        const path = join(FOLDER, `${name}-${script}-${part}.woff2`);
        await writeFile(path, await subsetFont(await readFile(whole), characters, options));
        return `@font-face {
          font-family: "${font.family}";
          font-display: swap;
          ${weights};
          src: url("${relative(dirname(id), path).replaceAll(sep, "/")}") format("woff2-variations");
          unicode-range: ${unicodeRange(characters)};
        }`;
      });
      // Of two faces with a character, the later is used.
      return [sheet, ...(await Promise.all(faces))].join("\n");
    },
  };
}
