// The built site that comes with the command.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { MODEL_INDEX_FILE, type ModelIndex } from "../designs/model-index.ts";
import { InputError } from "../input/errors.ts";

// This file is bundled into dist/cli.
const PACKAGE = new URL(/* @vite-ignore */ "../../", import.meta.url);
const SITE = new URL("dist/site/", PACKAGE);

export function siteFolder(): string {
  if (!existsSync(new URL("index.html", SITE))) {
    throw new InputError("The site has not been built. Run `npm run build` in the checkout.");
  }
  return fileURLToPath(SITE);
}

/** Reads a file of `wasm/`. The package holds each only once: in the site, under another name. */
export async function readModelFile(file: URL): Promise<Buffer> {
  if (existsSync(file) || existsSync(new URL("wasm/", PACKAGE))) return readFile(file);
  const index: ModelIndex = JSON.parse(await readFile(new URL(MODEL_INDEX_FILE, SITE), "utf8"));
  const entry = index.files.find(({ source }) => new URL(source, PACKAGE).href === file.href);
  return readFile(entry ? new URL(entry.url, SITE) : file);
}
