// The two ways in which the site's build knows of the RTL.
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { relative } from "node:path";
import pLimit from "p-limit";
import { codeToTokensBase, createCssVariablesTheme } from "shiki";
import type { Plugin } from "vite";
import { MODELS_DIR, ROOT, RTL_DIR } from "../wasm/build/paths.ts";

const QUERY = "?highlighted";
const KIND_PREFIX = "--kind-";

/** Importing `file.sv?highlighted` gives its lines, as pairs of a text and a kind of token. */
export function highlightRtl(): Plugin {
  const theme = createCssVariablesTheme({ variablePrefix: KIND_PREFIX });
  return {
    name: "highlight-rtl",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const code = await readFile(id.slice(0, -QUERY.length), "utf8");
      const options = { lang: "system-verilog", theme, tokenizeTimeLimit: 0 } as const;
      const lines = (await codeToTokensBase(code.trimEnd(), options)).map((tokens) =>
        tokens.map(({ content, color }) => [
          content,
          /token-([\w-]+)/.exec(color ?? "")?.[1] ?? "plain",
        ]),
      );
      return `export default ${JSON.stringify(lines)};`;
    },
  };
}

/** Resolves to the build's complaints, or to nothing if it worked. */
function buildModel(id: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const args = ["--import", "tsx", "wasm/build/models.ts", "--", id];
    execFile(process.execPath, args, { cwd: ROOT }, (error, _, stderr) =>
      resolve(error ? stderr || error.message : undefined),
    );
  });
}

function isInside(folder: string, file: string): boolean {
  return !relative(folder, file).startsWith("..");
}

/** Under `npm run dev`, saving a file of the RTL rebuilds the models that pages have open. */
export function rebuildOnSave(): Plugin {
  const oneAtATime = pLimit(1);
  return {
    name: "rebuild-on-save",
    apply: "serve",
    configureServer({ watcher, ws }) {
      watcher.add([RTL_DIR, MODELS_DIR]);
      watcher.on("change", (file) => {
        if (/\.svh?$/.test(file)) ws.send("rtl:changed");
      });
      ws.on("rtl:rebuild", async (id) => {
        ws.send("rtl:built", { id, output: await oneAtATime(() => buildModel(String(id))) });
      });
    },
    // The page reloads itself once the build is over; Vite would reload it halfway through.
    hotUpdate({ file, modules }) {
      if (!isInside(RTL_DIR, file) && !isInside(MODELS_DIR, file)) return undefined;
      for (const module of modules) this.environment.moduleGraph.invalidateModule(module);
      return [];
    },
  };
}
