// From a multiplier to the files of a core that runs elsewhere. Import it on use: it holds all the RTL.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import licence from "../../../LICENSE?raw";
import type { Operands } from "../designs/design.ts";
import { editOf, type Multiplier } from "../designs/product.ts";
import { stockRtl } from "../designs/stock-rtl.ts";
import { at } from "../math/arrays.ts";
import { fusesocFile, makefile } from "./build-files.ts";
import { type Case, caseOf, chooseCases, randomSamples } from "./cases.ts";
import { type Core, pathsOf } from "./core.ts";
import { dataFiles } from "./data-files.ts";
import { flatten } from "./flatten.ts";
import { findSections } from "./loading.ts";
import { measure } from "./measure.ts";
import { readme } from "./readme.ts";
import { findResultForm } from "./result-form.ts";
import { testbench } from "./testbench.ts";
import { coreModule, wrapperModule } from "./wrapper.ts";

/** Icarus takes time in proportion to the cycles times the size of the flattened text. */
const MOST_CYCLE_CHARACTERS = 4e9;
const LEAST_CASES = 2;

type Files = Record<string, string>;

export interface ExportedCore {
  name: string;
  /** By their paths in the core's folder. */
  files: Files;
  /** Says so if the RTL gets some of the cases wrong. */
  warning?: string;
}

/** A size of the user's own must not go by the id of a model with another width. */
function nameOf(multiplier: Multiplier): string {
  const { id, design, bits } = multiplier.model.info;
  const edit = editOf(multiplier);
  const isResized = Object.keys(edit?.parameters ?? {}).length > 0;
  return (isResized ? `${design}_${bits}` : id).replaceAll("-", "_");
}

function sourcesOf(multiplier: Multiplier, name: string): Files {
  const { info } = multiplier.model;
  const stock = stockRtl(info);
  const texts = Object.entries({ ...stock.files, ...editOf(multiplier)?.files });
  return {
    ...Object.fromEntries(texts.map(([path, text]) => [`rtl/${path}`, text])),
    [pathsOf(name).core]: coreModule(name, stock.top, info.rtl),
  };
}

function affordableCases({ model }: Multiplier, sample: Case, flat: string): number {
  const { writes, reads, cycleLimit } = sample.job;
  const cycles =
    writes.length + (measure(model, [sample]).cycles?.most ?? cycleLimit) + reads.length;
  return Math.max(LEAST_CASES, Math.floor(MOST_CYCLE_CHARACTERS / (cycles * flat.length)));
}

/** As `sha256sum` writes them. */
function checksums(files: Files): string {
  return Object.entries(files)
    .map(([path, text]) => `${bytesToHex(sha256(utf8ToBytes(text)))}  ${path}\n`)
    .join("");
}

/** `first` is the testbench's first case, and gives the modulus of the constants. */
export function exportCore(
  yosys: WebAssembly.Module,
  multiplier: Multiplier,
  first: Operands,
): ExportedCore {
  const name = nameOf(multiplier);
  const paths = pathsOf(name);
  const sources = sourcesOf(multiplier, name);
  const flat = flatten(yosys, { top: `${name}_core`, files: sources, parameters: {} });

  const samples = randomSamples(multiplier);
  const cases = chooseCases(multiplier, first, affordableCases(multiplier, at(samples, 0), flat));
  const core: Core = {
    name,
    multiplier,
    sources: Object.keys(sources),
    sections: findSections(samples, (operands) => caseOf(multiplier, operands)),
    result: findResultForm(at(samples, 0)),
    cases,
    measurement: measure(multiplier.model, cases),
  };

  const wrapper = wrapperModule(core);
  const rtl = { ...sources, [paths.wrapper]: wrapper };
  const data = dataFiles(core);
  const files: Files = {
    ...rtl,
    [paths.flat]: `${wrapper}\n// Yosys made this module of the SystemVerilog in rtl/.\n${flat}`,
    [paths.checksums]: checksums(rtl),
    [paths.testbench]: testbench(core),
    ...data,
    [`${name}.core`]: fusesocFile(core, Object.keys(data)),
    Makefile: makefile(core),
    LICENSE: licence,
  };
  files["README.md"] = readme(core, Object.keys(files));
  const { failed } = core.measurement;
  const warning = `This RTL fails ${failed} of the core's ${cases.length} cases, so its testbench will fail too.`;
  return { name, files, warning: failed > 0 ? warning : undefined };
}
