import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { MODELS_DIR } from "../wasm/build/paths.ts";
import { rememberLast } from "../web/src/math/memo.ts";

const EXTENSIONS = [".json", ".wasm"];
const SERVED_FOLDER = posix.join("/@fs", normalizePath(MODELS_DIR));
const CATALOG = /\/wasm\/models\/catalog\.json$/;

/** By a model's path below `wasm/models`: its files' name in the site, which follows their content. */
function fileStems(): Record<string, string> {
  const names = readdirSync(MODELS_DIR, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".wasm"))
    .map((file) => normalizePath(file).slice(0, -".wasm".length))
    .sort();
  const stemOf = (name: string): string => {
    const hash = createHash("sha256");
    for (const extension of EXTENSIONS)
      hash.update(readFileSync(join(MODELS_DIR, name + extension)));
    return `${posix.basename(name)}-${hash.digest("base64url").slice(0, 8)}`;
  };
  return Object.fromEntries(names.map((name) => [name, stemOf(name)]));
}

/**
 * Puts the models in the site, and tells `app/fetch-multiplier.ts` where. As imported assets, their
 * addresses and the catalog's hashes would be 6 KB more of every first load.
 */
export function modelFiles(): Plugin {
  const stems = rememberLast(fileStems);
  return {
    name: "model-files",
    enforce: "pre",
    config: (_, { command }) => ({
      define:
        command === "build"
          ? { "import.meta.env.MODEL_STEMS": stems() }
          : { "import.meta.env.MODELS_FOLDER": JSON.stringify(SERVED_FOLDER) },
    }),
    transform: {
      filter: { id: CATALOG },
      handler: (text) =>
        JSON.stringify(JSON.parse(text), (key, value) => (key === "hash" ? undefined : value)),
    },
    generateBundle: {
      order: "pre",
      handler() {
        for (const [name, stem] of Object.entries(stems())) {
          for (const extension of EXTENSIONS) {
            const originalFileName = join(MODELS_DIR, name + extension);
            const [fileName, source] = [
              `assets/${stem}${extension}`,
              readFileSync(originalFileName),
            ];
            this.emitFile({ type: "asset", fileName, originalFileName, source });
          }
        }
      },
    },
  };
}
