// Tests one design, and then gives it the same cycles in our simulator and in Icarus Verilog.
// Arguments: settings as JSON, and the files. It prints JSON.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { compile } from "../../../web/src/compiler/compile.ts";
import { unpackCompiler } from "../../../web/src/compiler/support.ts";
import { COMPILER_FILE } from "../../../web/src/designs/model-index.ts";
import { randomCases } from "../../../web/src/math/hard-cases.ts";
import { seededRandom } from "../../../web/src/math/random.ts";
import { Driver } from "../../../web/src/tester/driver.ts";
import { examine, startOwn } from "../../../web/src/tester/examine.ts";
import { median } from "./report.ts";

const CYCLES = 100_000;
const ROUNDS = 5;

const [settingsText, ...paths] = process.argv.slice(2);
const settings = JSON.parse(settingsText);
const files = Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
const yosys = await unpackCompiler(new Blob([readFileSync(COMPILER_FILE)]));
const { top, build, verdict, ports, trouble } = await examine(files, settings, (project, clock) =>
  compile(yosys, project, clock),
);
if (!verdict) throw new Error(trouble[0].message);
const testSeconds = process.uptime();

const { wiring, space, probeCycles } = verdict;
const source = randomCases(space, seededRandom(1n));
const cases = Array.from(
  { length: Math.ceil(CYCLES / (probeCycles + 1)) },
  () => source.next().value,
);
const hardware = await startOwn(build);

function drive(machine) {
  const driver = new Driver({ ...hardware, machine }, wiring);
  driver.powerOn(cases[0]);
  return cases.map((factors) => driver.multiply(factors).actual);
}

/** The cycles in which an input changes, each with all the inputs as one number. */
function recordStimulus(inputs) {
  const [values, changes] = [{}, []];
  let cycle = 0;
  const note = (changed) => {
    if (Object.keys(changed).length === 0) return;
    Object.assign(values, changed);
    const word = inputs.reduce(
      (all, { name, width }) => (all << BigInt(width)) | BigInt(values[name] ?? 0),
      0n,
    );
    changes.push((word << 32n) | BigInt(cycle));
  };
  const { machine } = hardware;
  const results = drive({
    state: machine.state,
    resetState: machine.resetState,
    idle(...given) {
      const count = machine.idle(...given);
      cycle += count;
      return count;
    },
    save: () => machine.save(),
    restore: (snapshot) => machine.restore(snapshot),
    drive: (changed) => [note(changed), machine.drive(changed)],
    clock: (changed) => [cycle++, note(changed), machine.clock(changed)],
  });
  return { changes, cycles: cycle, last: results.at(-1) };
}

const { clock, result } = wiring.ports;
const inputs = ports.filter(({ isInput, name }) => isInput && name !== clock);
const { changes, cycles, last } = recordStimulus(inputs);
const folder = mkdtempSync(join(tmpdir(), "modmul-icarus-"));
const names = inputs.map(({ name }) => name);
const parameters = Object.entries(settings.parameters ?? {}).map(
  ([name, value]) => `.${name}(${value})`,
);
const bench = `module bench;
  reg ${clock} = 0;
  ${inputs.map(({ name, width }) => `reg [${width - 1}:0] ${name};`).join(" ")}
  reg [${inputs.reduce((bits, { width }) => bits + width, 31)}:0] changes [0:${changes.length - 1}];
  integer index, cycle = 0;
  ${top} ${parameters.length > 0 ? `#(${parameters})` : ""} dut(${[clock, ...names].map((name) => `.${name}(${name})`)});
  task tick(input integer count);
    repeat (count) begin #1 ${clock} = 1; #1 ${clock} = 0; end
  endtask
  initial begin
    $readmemh("changes.hex", changes);
    for (index = 0; index < ${changes.length} && $test$plusargs("run"); index = index + 1) begin
      tick(changes[index][31:0] - cycle);
      {${names}, cycle} = changes[index];
    end
    if ($test$plusargs("run")) tick(${cycles} - cycle);
    #1 $display("%0d", dut.${result});
  end
endmodule`;
writeFileSync(join(folder, "bench.sv"), bench);
writeFileSync(join(folder, "changes.hex"), changes.map((word) => word.toString(16)).join("\n"));
execFileSync(
  "iverilog",
  [
    "-g2012",
    "-s",
    "bench",
    "-I",
    dirname(paths[0]),
    "-o",
    join(folder, "bench"),
    ...paths,
    join(folder, "bench.sv"),
  ],
  { stdio: "pipe" },
);

function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function runIcarus() {
  const printed = execFileSync("vvp", ["bench", "+run"], { cwd: folder, encoding: "utf8" });
  if (printed.trim() !== `${last}`) throw new Error(`Icarus gives ${printed.trim()}, not ${last}.`);
}

// In turns, so that a slow moment of the machine falls on both alike. Icarus's start is left out.
const rounds = Array.from({ length: ROUNDS }, () => [
  seconds(() => drive(hardware.machine)),
  seconds(runIcarus) - seconds(() => execFileSync("vvp", ["bench"], { cwd: folder })),
]);
rmSync(folder, { recursive: true });
console.log(
  JSON.stringify({
    bits: space.bits,
    cases: verdict.passed + verdict.failed,
    testSeconds,
    speed: cycles / median(rounds.map(([ours]) => ours)),
    ratio: median(rounds.map(([ours, icarus]) => icarus / ours)),
  }),
);
