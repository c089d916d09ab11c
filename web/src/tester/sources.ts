// From a heap of files to a project that the compiler takes: the top, what it needs, in order.
import { sum } from "d3-array";
import type { Project } from "../compiler/front/elaborate.ts";
import { need } from "../input/errors.ts";
import { formatCount, quoted } from "../math/format-number.ts";
import { ask, listed } from "./settings.ts";

export type Files = Readonly<Record<string, string>>;

const MOST_FILES = 500;
export const MOST_CHARACTERS = 4_000_000;

const VERILOG = /\.(s?vh?|vlg|verilog|inc|h)$/i;
const VHDL = /\.vhdl?$/i;
const DATA = /\.(mem|hex|mif|dat|txt)$/i;

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"/g;
const UNIT =
  /(?<![\w`$])(module|macromodule|package|interface|program)\s+(?:automatic\s+|static\s+)?([a-z_][\w$]*)([\s\S]*?)\bend(?:module|package|interface|program)\b(?:\s*:\s*\w+)?/gi;
const FILE_NAMED = /(`include\s*|\$readmem[hb]\s*\(\s*)"([^"\n]+)"/g;
/** These only steer a simulator, or write what nobody reads here. */
const SIMULATOR_TASK =
  /\$(?:finish|stop|dump\w+|monitor\w*|strobe\w*|timeformat|f(?:display|write|close|flush)\w*)\b[^;]*(?=;)/g;
export const TESTBENCH_NAME = /(^|_)(tb|test|testbench|bench)(_|\d*$)|^testbench/i;
const MULTIPLIER_NAME = /mul|mont|barrett|blakley|mmm|product/i;

/** A module, package or interface, and where it stands. */
interface Unit {
  name: string;
  kind: string;
  path: string;
  start: number;
  end: number;
  words: Set<string>;
  isTestbench: boolean;
}

export function isSource(path: string): boolean {
  return VERILOG.test(path) || VHDL.test(path);
}

/** For a caller that knows the sizes before it reads the files. */
export function requireWithinLimits(count: number, characters: number): void {
  need(count <= MOST_FILES, `There are ${formatCount(count)} files; the limit is ${MOST_FILES}.`);
  need(
    characters <= MOST_CHARACTERS,
    `The files have ${formatCount(characters)} characters; the limit is ${formatCount(MOST_CHARACTERS)}.`,
  );
}

export function baseName(path: string): string {
  return path.replace(/.*\//, "");
}

/** As long as the text and with its lines, so that every place stays where it is. */
function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

function codeOf(text: string): string {
  return text.replace(COMMENT_OR_STRING, blank);
}

function wordsIn(code: string): Set<string> {
  return new Set(code.match(/`?[a-z_][\w$]*/gi));
}

/** The files that a text includes or reads, as it names them. */
export function filesNamedIn(text: string): string[] {
  const code = codeOf(text);
  const named = [...text.matchAll(FILE_NAMED)].filter(({ index }) => code[index] !== " ");
  return named.map((match) => (match[2] ?? "").replaceAll("\\", "/"));
}

/** The file whose path ends most like the name; of equals, the nearest. */
function findFile(files: Files, name: string, from: string): string | undefined {
  const shared = (a: string[], b: string[]): number =>
    [...a, undefined].findIndex((part, at) => part !== b[at] || !part);
  const score = (path: string): number =>
    100 * shared(path.split("/").reverse(), name.split("/").reverse()) +
    shared(path.split("/"), from.split("/"));
  const alike = Object.keys(files).filter(
    (path) => baseName(path).toLowerCase() === baseName(name).toLowerCase(),
  );
  return alike.sort((a, b) => score(b) - score(a))[0];
}

function unitsIn(path: string, text: string): Unit[] {
  return [...codeOf(text).matchAll(UNIT)].map(
    ({ 0: whole, 1: kind = "", 2: name = "", 3: body = "", index }) => {
      const words = wordsIn(body);
      const hasPorts = /\b(input|inout)\b/.test(
        body.replace(/\b(task|function)\b[\s\S]*?\bend\1\b/g, ""),
      );
      const isTestbench =
        kind === "program" || (kind.endsWith("module") && (!hasPorts || TESTBENCH_NAME.test(name)));
      return { name, kind, path, start: index, end: index + whole.length, words, isTestbench };
    },
  );
}

function refuseNoModule(files: Files): never {
  const isVhdl = ([path, text]: [string, string]): boolean =>
    VHDL.test(path) || /^\s*entity\s+\w+\s+is\b/im.test(text);
  const [vhdl] = Object.entries(files).find(isVhdl) ?? [];
  if (vhdl) {
    ask(
      `${vhdl} is VHDL, and only Verilog and SystemVerilog can be compiled. Simulate it in your own tool, ` +
        "and check its trace: give the VCD or FST file to `modmul trace`, or drop it on the page.",
    );
  }
  return ask("These files hold no module with inputs. A module ends with endmodule.");
}

export class Sources {
  /** Those that could be the top. */
  readonly modules: string[];
  private readonly files: Files;
  private readonly units: Unit[];

  constructor(given: Files) {
    requireWithinLimits(
      Object.keys(given).length,
      sum(Object.values(given), ({ length }) => length),
    );
    const unixLines = Object.entries(given).map(([path, text]) => [
      path,
      text.replace(/\r\n?/g, "\n"),
    ]);
    this.files = Object.fromEntries(unixLines);
    this.units = this.verilogPaths.flatMap((path) => unitsIn(path, this.textOf(path)));
    const designs = this.units.filter(
      ({ kind, isTestbench }) => kind.endsWith("module") && !isTestbench,
    );
    this.modules = [...new Set(designs.map(({ name }) => name))];
  }

  /** The numbers that the design writes out, among which a built-in modulus is likely to be. */
  get constants(): bigint[] {
    const code = this.verilogPaths.map((path) => codeOf(this.textOf(path))).join("\n");
    const literals = code
      .replaceAll("_", "")
      .matchAll(/'s?h\s*([\da-f]+)|(?:'s?d\s*|(?<![\w']))(\d{2,})(?![\w'])/gi);
    return [
      ...new Set(
        [...literals].map(([, hex, decimal]) => BigInt(hex ? `0x${hex}` : (decimal ?? 0))),
      ),
    ];
  }

  chooseTop(given: string | undefined): string {
    const { modules, units } = this;
    if (units.some(({ name }) => name === given)) return given as string;
    if (modules.length === 0) refuseNoModule(this.files);
    if (given)
      ask(
        `There is no module ${quoted(given)}. There ${modules.length > 1 ? "are" : "is"} ${listed(modules)}.`,
      );
    const isUsedBy = (name: string, isTestbench: boolean): boolean =>
      units.some(
        (unit) => unit.isTestbench === isTestbench && unit.name !== name && unit.words.has(name),
      );
    const roots = modules.filter((name) => !isUsedBy(name, false));
    const guesses = [roots, roots.filter((name) => MULTIPLIER_NAME.test(name))];
    const [only] = guesses.find(({ length }) => length === 1) ?? [];
    const choices = roots.length > 0 ? roots : modules;
    return (
      only ??
      ask(`The top could be ${listed(choices, "disjunction")}. Say which with --top MODULE.`)
    );
  }

  /**
   * The files get plain names, since the user's may hold anything; `names` leads back. What the
   * top does not need is blanked, so that a testbench costs nothing, however it is written.
   */
  project(top: string): Omit<Project, "parameters"> & { names: Record<string, string> } {
    const needed = this.unitsBelow(top);
    const paths = this.inOrder([...new Set(needed.map(({ path }) => path))]);
    const included = this.namedBy(paths);
    const all = [...new Set([...paths, ...included])];
    // A file of macros may be included by one file, and taken for granted by another.
    const isHeader = (path: string): boolean =>
      included.has(path) &&
      (!paths.includes(path) || this.units.some((unit) => unit.path === path));
    const plainName = (path: string): string =>
      `${all.indexOf(path)}.${isHeader(path) ? "svh" : "sv"}`;

    const prepared = (path: string): string => {
      let text = this.textOf(path);
      for (const { start, end } of this.units.filter(
        (unit) => unit.path === path && !needed.includes(unit),
      )) {
        text = text.slice(0, start) + blank(text.slice(start, end)) + text.slice(end);
      }
      for (const { 0: task, index } of codeOf(text).matchAll(SIMULATOR_TASK)) {
        text = text.slice(0, index) + blank(task) + text.slice(index + task.length);
      }
      return text.replace(FILE_NAMED, (whole, lead, name) => {
        const found = findFile(this.files, name.replaceAll("\\", "/"), path);
        return found && included.has(found) ? `${lead}"${plainName(found)}"` : whole;
      });
    };
    return {
      top,
      isForeign: true,
      files: Object.fromEntries(all.map((path) => [plainName(path), prepared(path)])),
      names: Object.fromEntries(all.map((path) => [plainName(path), path])),
    };
  }

  private get verilogPaths(): string[] {
    return Object.keys(this.files).filter((path) => !VHDL.test(path) && !DATA.test(path));
  }

  private textOf(path: string): string {
    return this.files[path] ?? "";
  }

  /** Each after those that it uses. */
  private unitsBelow(name: string, seen = new Set<string>()): Unit[] {
    if (seen.has(name)) return [];
    seen.add(name);
    const own = this.units.filter((unit) => unit.name === name);
    const [first, ...copies] = own;
    const bodyOf = ({ path, start, end }: Unit): string =>
      codeOf(this.textOf(path).slice(start, end)).replace(/\s+/g, " ");
    const rival =
      first && copies.find((copy) => copy.path !== first.path && bodyOf(copy) !== bodyOf(first));
    if (rival)
      ask(
        `Both ${first?.path} and ${rival.path} define ${name}, and differently. Leave one of them out.`,
      );
    if (!first) return [];
    // A package may be imported above the module, and a header may hold instances.
    const around = [first.path, ...this.namedBy([first.path])].map((path) =>
      wordsIn(codeOf(this.textOf(path))),
    );
    const isUsed = (unit: Unit): boolean =>
      first.words.has(unit.name) ||
      around.some(
        (words, at) =>
          words.has(unit.name) && (unit.kind === "package" || (at > 0 && !unit.isTestbench)),
      );
    const below = this.units.filter(isUsed).flatMap((unit) => this.unitsBelow(unit.name, seen));
    return [...below, ...own.filter(({ path }) => path === first.path)];
  }

  private namedBy(paths: readonly string[]): Set<string> {
    const found = new Set<string>();
    const visit = (path: string): void => {
      for (const name of filesNamedIn(this.textOf(path))) {
        const file = findFile(this.files, name, path);
        if (file === undefined || found.has(file)) continue;
        found.add(file);
        visit(file);
      }
    };
    paths.forEach(visit);
    return found;
  }

  /** Many tools let a macro reach every later file, so its file goes before those that use it. */
  private inOrder(paths: readonly string[], seen = new Set<string>()): string[] {
    const macrosOf = (path: string): string[] =>
      [...codeOf(this.textOf(path)).matchAll(/`define\s+(\w+)/g)].map(([, name]) => `\`${name}`);
    return paths.flatMap((path) => {
      if (seen.has(path)) return [];
      seen.add(path);
      const reach = [path, ...this.namedBy([path])];
      const code = reach.map((part) => codeOf(this.textOf(part))).join("\n");
      const used = wordsIn(code.replace(/`(?:ifn?def|elsif)\s+/g, "`"));
      const defined = new Set(reach.flatMap(macrosOf));
      const defines = (other: string): boolean =>
        macrosOf(other).some((macro) => used.has(macro) && !defined.has(macro));
      const isBench = (other: string): boolean =>
        this.units.some((unit) => unit.path === other && unit.isTestbench);
      return [
        ...this.inOrder(
          this.verilogPaths.filter((other) => !isBench(other) && defines(other)),
          seen,
        ),
        path,
      ];
    });
  }
}
