// What tells other tools how to run a core: a Makefile, and a core file for FuseSoC.
import { version } from "../../../package.json";
import { modelName } from "../engine/manifest.ts";
import { type Core, isHeader, pathsOf } from "./core.ts";
import { indented } from "./verilog.ts";

/** The one folder that `make` writes to. */
export const BUILD_FOLDER = "build";

const VERILATOR_FLAGS = [
  // The wrapper and the testbench leave widths to Verilog's rules.
  "-Wno-WIDTH",
  "-Wno-fatal",
  // The RTL's assertions do not hold of the noise in registers that are yet to be loaded.
  "--no-assert",
  // Wide arithmetic builds far sooner.
  "-fno-dfg",
];

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/"));
}

export function makefile({ name, sources }: Core): string {
  const paths = pathsOf(name);
  const includes = new Set(sources.filter(isHeader).map((path) => `-I${folderOf(path)}`));
  const compiled = [...sources.filter((path) => !isHeader(path)), paths.wrapper];
  return `# \`make icarus\` tests the flattened Verilog, and \`make verilator\` the sources.
IVERILOG ?= iverilog
VVP ?= vvp
VERILATOR ?= verilator
SHA256SUM ?= $(if $(shell command -v sha256sum),sha256sum,shasum -a 256)
# How far the C++ compiler optimises Verilator's model.
OPTIMISE ?= -O0

TOP = ${name}_tb
TESTBENCH = ${paths.testbench}
FLAT = ${paths.flat}
SOURCES = \\
${indented(compiled, 2, " \\")}
VERILATOR_FLAGS = ${[...VERILATOR_FLAGS, ...includes].join(" ")}

.PHONY: all icarus verilator clean

all: icarus verilator

icarus:
\t@$(SHA256SUM) --check --quiet ${paths.checksums} || { \\
\t  echo "FAIL: $(FLAT) was made from other sources. README.md says how to renew it."; \\
\t  exit 1; }
\t@mkdir -p ${BUILD_FOLDER}
\t$(IVERILOG) -g2005 -s $(TOP) -o ${BUILD_FOLDER}/icarus.vvp $(TESTBENCH) $(FLAT)
\tcd tb && $(VVP) -n ../${BUILD_FOLDER}/icarus.vvp

# Every register starts with noise, so a missing reset shows.
verilator:
\t@mkdir -p ${BUILD_FOLDER}
\t$(VERILATOR) --binary -j 0 $(VERILATOR_FLAGS) --top-module $(TOP) --Mdir ${BUILD_FOLDER}/verilator \\
\t  -MAKEFLAGS "CXX=$(CXX) LINK=$(CXX) AR=$(AR) OPT_FAST=$(OPTIMISE) OPT_GLOBAL=-O0" \\
\t  $(SOURCES) $(TESTBENCH) > ${BUILD_FOLDER}/verilator.log
\tcd tb && ../${BUILD_FOLDER}/verilator/V$(TOP) +verilator+rand+reset+2 +verilator+seed+1

clean:
\trm -rf ${BUILD_FOLDER}
`;
}

export function fusesocFile(
  { name, multiplier, sources }: Core,
  dataPaths: readonly string[],
): string {
  const paths = pathsOf(name);
  const rtl = sources.map(
    (path) => `- ${path}${isHeader(path) ? ": {is_include_file: true}" : ""}`,
  );
  const data = dataPaths
    .filter((path) => path.startsWith("tb/"))
    .map((path) => `- ${path}: {file_type: user, copyto: ${path.slice("tb/".length)}}`);
  return `CAPI=2:
name: modmul-lab:cores:${name}:${version}
description: ${JSON.stringify(`${modelName(multiplier.model.info)}, from Modmul Lab`)}

filesets:
  rtl:
    file_type: systemVerilogSource
    files:
${indented(rtl, 6)}
      - ${paths.wrapper}: {file_type: verilogSource}
  flat:
    file_type: verilogSource
    files:
      - ${paths.flat}
  tb:
    file_type: verilogSource
    files:
${indented([`- ${paths.testbench}`, ...data], 6)}

targets:
  default:
    description: The sources, or with the flag "flat" the flattened Verilog-2005
    filesets: ["!flat ? (rtl)", "flat ? (flat)"]
    toplevel: ${name}
  sim:
    description: The testbench on the flattened Verilog, in Icarus
    flow: sim
    flow_options: {tool: icarus, iverilog_options: [-g2005]}
    filesets: [flat, tb]
    toplevel: ${name}_tb
  verilator:
    description: The testbench on the sources, in Verilator
    flow: sim
    flow_options:
      tool: verilator
      mode: binary
      verilator_options: [${VERILATOR_FLAGS.join(", ")}]
    filesets: [rtl, tb]
    toplevel: ${name}_tb
`;
}
