// A model of the catalog with other parameters or other RTL. Import it on use: it holds all the RTL.
import { applyPatch, createTwoFilesPatch, FILE_HEADERS_ONLY, parsePatch } from "diff";
import type { Project } from "../compiler/front/elaborate.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import { InputError, need } from "../input/errors.ts";
import { quoted } from "../math/format-number.ts";
import type { Edit } from "./product.ts";
import { resize } from "./sizing.ts";
import { stockRtl } from "./stock-rtl.ts";

/** Some hundred times the longest of ours. */
const MOST_FILE_CHARACTERS = 1_000_000;
/** Enough to find a change's place again in a later release's RTL. */
const CONTEXT_LINES = 2;
/** Past this many changed lines, finding the shortest patch takes long and gains nothing. */
const MOST_DIFFERENCES = 2000;

/** Whole texts, by their paths below `rtl/`. */
export type Files = Readonly<Record<string, string>>;

/** All that is known of an edited model before it is compiled. */
export interface Plan {
  info: ModelInfo;
  edit: Edit;
  project: Project;
}

function patchOf(path: string, before: string, after: string): string {
  const options = { context: CONTEXT_LINES, headerOptions: FILE_HEADERS_ONLY };
  const limited = { ...options, maxEditLength: MOST_DIFFERENCES };
  const between = (old: string, text: string): string =>
    createTwoFilesPatch(path, path, old, text, undefined, undefined, options);
  return (
    createTwoFilesPatch(path, path, before, after, undefined, undefined, limited) ??
    between(before, "") + between("", after)
  );
}

/** Those of `files` that the model has and that differ from its own. */
export function changedFiles(info: ModelInfo, files: Files): Record<string, string> {
  const stock = stockRtl(info).files;
  const texts = Object.entries(files).map(([path, text]) => [path, text.replace(/\r\n?/g, "\n")]);
  return Object.fromEntries(
    texts.filter(([path = "", text]) => Object.hasOwn(stock, path) && stock[path] !== text),
  );
}

/** The files that a patch from a link makes of the model's own. */
export function patchedFiles(info: ModelInfo, patch: string): Record<string, string> {
  const stock = stockRtl(info).files;
  const files: Record<string, string> = {};
  let changes: ReturnType<typeof parsePatch> = [];
  try {
    changes = parsePatch(patch);
  } catch {
    // It is refused below, with a patch that changes nothing.
  }
  need(
    changes.length > 0 && changes.every(({ hunks }) => hunks.length > 0),
    "The link's edit is damaged or cut off.",
  );
  for (const change of changes) {
    const path = change.oldFileName ?? "";
    need(
      Object.hasOwn(stock, path),
      `The link edits ${quoted(path)}, which is no part of ${info.id}.`,
    );
    const text = applyPatch(files[path] ?? stock[path] ?? "", change);
    if (text === false) {
      throw new InputError(
        `The link's edit does not fit rtl/${path}: it is damaged, or that file has changed since.`,
      );
    }
    files[path] = text;
  }
  return files;
}

/** Undefined if nothing differs from the model as it is built. */
export function planEdit(
  stockInfo: ModelInfo,
  parameters: Edit["parameters"],
  texts: Files,
): Plan | undefined {
  const stock = stockRtl(stockInfo);
  const files = changedFiles(stockInfo, texts);
  const changed = Object.entries(files);
  for (const [path, { length }] of changed) {
    need(
      length <= MOST_FILE_CHARACTERS,
      `${path} has ${length} characters; the limit is ${MOST_FILE_CHARACTERS}.`,
    );
  }
  const sized = resize(stockInfo, parameters, changed.length > 0);
  if (sized === stockInfo && changed.length === 0) return undefined;

  const patch = changed
    .map(([path, text]) => patchOf(path, stock.files[path] ?? "", text))
    .join("");
  const changes = [...(sized.changes ?? []), ...(patch ? ["edited RTL"] : [])];
  return {
    info: { ...sized, changes },
    edit: { parameters: sized === stockInfo ? {} : parameters, files, patch },
    project: { top: stock.top, files: { ...stock.files, ...files }, parameters: sized.rtl },
  };
}
