// `#/lab/ID?x=&y=&m=&cycle=&view=`: what a link to a viewer holds, and how it is written.
import type { Design, OperandName, Operands } from "../designs/design.ts";
import { writeValue } from "../designs/operands.ts";
import { type Breakpoint, formatBreakpoint, parseBreakpoint } from "../engine/breakpoints.ts";
import { type Fault, formatFault, parseFault } from "../engine/faults.ts";
import { RADIXES, type Radix } from "../math/format-number.ts";
import { LinkReader, writeLink } from "./link.ts";

export const TOOLS = {
  waves: "Waveforms",
  source: "RTL source",
  signals: "Signals",
  memories: "Memories",
  breakpoints: "Breakpoints",
  faults: "Faults",
  diagnosis: "Diagnosis",
  export: "Export",
};
export type Tool = keyof typeof TOOLS;

export const FORMATS = ["hex", "dec", "signed", "bin", "enum"] as const;
export type Format = (typeof FORMATS)[number];

export interface Watch {
  name: string;
  /** Without it, an enum shows its names and a number follows the viewer's radix. */
  format?: Format;
}

export interface DebugState {
  /** The debugger's open panel. */
  tool?: Tool;
  /** Undefined for the design's default set. */
  watches?: Watch[];
  breakpoints: Breakpoint[];
  marker?: number;
}

export type OperandTexts = Partial<Record<OperandName | "set" | "mode", string>>;

/** What is left out is the model's own choice. */
export interface Scene {
  model: string;
  /** Of the RTL, where they are not the model's own. */
  parameters?: Readonly<Record<string, string>>;
  /** An edit of the RTL, as a unified diff. */
  patch?: string;
  /** In place of that, the id of an edit that this browser has stored. */
  draft?: string;
  /** As they stand in the link; the operand fields judge them. */
  operands?: OperandTexts;
  /** Stands for a preset's operands; see `presetKey`. */
  preset?: string;
  cycle?: number;
  /** One figure, or two side by side. */
  views?: string[];
  /** By figure, where the user has picked one. */
  parts?: Record<string, string>;
  selection?: string;
  radix?: Radix;
  faults?: readonly Fault[];
  debug?: DebugState;
}

/** The pages that take a scene. */
export type ScenePage = "lab" | "present" | "embed" | "mine";

const OPERAND_NAMES = ["x", "y", "m"] as const;
/** How often a field may be repeated. Each fault that cannot take effect costs a whole run. */
const MOST_REPEATS = 200;
const MOST_WATCHES = 2000;
/** Stands for an emptied watch list, since no `watch=` at all means the default one. */
const NO_WATCHES = "-";

export function operandTexts(
  operands: Partial<Operands>,
  radix: Radix,
  design?: Design,
): OperandTexts {
  const entries = OPERAND_NAMES.flatMap((name) => {
    const value = operands[name];
    return value === undefined ? [] : [[name, writeValue(design, value, radix)]];
  });
  const { set, mode } = operands;
  return { ...Object.fromEntries(entries), ...(set && { set }), ...(mode && { mode }) };
}

export function needsCompiling({ parameters = {}, patch, draft }: Scene): boolean {
  return Boolean(patch ?? draft) || Object.keys(parameters).length > 0;
}

export function modelLink(model: string): string {
  return sceneLink({ model });
}

export function sceneLink(scene: Scene, page: ScenePage = "lab"): string {
  const { tool, marker, watches, breakpoints } = scene.debug ?? {};
  const watched = watches?.map(({ name, format }) => (format ? `${name}:${format}` : name));
  return writeLink(`${page}/${scene.model}`, {
    param: Object.entries(scene.parameters ?? {}).map(([name, value]) => `${name}:${value}`),
    edit: scene.patch,
    draft: scene.draft,
    ...scene.operands,
    preset: scene.preset,
    cycle: scene.cycle,
    view: scene.views?.join(","),
    part: Object.entries(scene.parts ?? {}).map(([figure, part]) => `${figure}:${part}`),
    select: scene.selection,
    radix: scene.radix,
    flip: scene.faults?.map(formatFault),
    tool,
    marker,
    watch: watched?.length === 0 ? NO_WATCHES : watched,
    break: breakpoints?.map(formatBreakpoint),
  });
}

/** Changes the field in the text, so that any damage in the rest of the link is still reported. */
export function atCycle(link: string, cycle: number): string {
  const [path, query] = link.split(/\?(.*)/s);
  const fields = query?.split("&").filter((field) => field && !field.startsWith("cycle=")) ?? [];
  return `${path}?${[...fields, `cycle=${cycle}`].join("&")}`;
}

function splitAtColon(text: string): [before: string, after: string] {
  const [before = "", after = ""] = text.split(/:(.*)/s);
  return [before, after];
}

function readDebugState(link: LinkReader): DebugState {
  const watched = link.all("watch", MOST_WATCHES);
  const readWatch = (text: string): Watch => {
    const [name, format] = splitAtColon(text);
    return { name, format: link.oneOf("format", FORMATS, format) };
  };
  const readBreakpoint = (text: string): Breakpoint | [] =>
    parseBreakpoint(text) ?? link.refuse("breakpoint", text, "of the form KIND:TEXT") ?? [];
  const watches = watched.filter((text) => text !== NO_WATCHES).map(readWatch);
  return {
    tool: link.oneOf("tool", Object.keys(TOOLS) as Tool[]),
    marker: link.count("marker"),
    watches: watched.length > 0 ? watches : undefined,
    breakpoints: link.all("break", MOST_REPEATS).flatMap(readBreakpoint),
  };
}

/** Keeps all that can be read, and says in `damage` what could not. It never throws. */
export function readScene(hash: string): { scene: Scene; damage: string[] } {
  const link = new LinkReader(hash);
  const readFault = (text: string): Fault | [] => {
    try {
      return parseFault(text);
    } catch {
      return link.refuse("fault", text, "of the form SIGNAL:BIT@CYCLE") ?? [];
    }
  };
  const given = [...OPERAND_NAMES, "set", "mode"].filter((name) => link.has(name));
  const scene: Scene = {
    model: link.path,
    parameters: Object.fromEntries(link.all("param", MOST_REPEATS).map(splitAtColon)),
    patch: link.text("edit") || undefined,
    draft: link.text("draft") || undefined,
    operands: Object.fromEntries(given.map((name) => [name, link.text(name)])),
    preset: link.text("preset") || undefined,
    cycle: link.count("cycle"),
    views: link.list("view"),
    parts: Object.fromEntries(link.all("part", MOST_REPEATS).map(splitAtColon)),
    selection: link.text("select") || undefined,
    radix: link.oneOf("radix", RADIXES),
    faults: link.all("flip", MOST_REPEATS).flatMap(readFault),
    debug: readDebugState(link),
  };
  return { scene, damage: link.damage() };
}
