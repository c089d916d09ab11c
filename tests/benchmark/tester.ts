// `modmul test`: how long its default run takes, and its simulation against Icarus Verilog's.
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { compilingScript } from "./support/compiling.ts";
import { printTable, rounded, verdict } from "./support/report.ts";

const TEMPLATE = resolve("content/templates/montgomery.sv");
const OUTSIDE_SETTINGS = {
  "mont-mult": { ties: { len: "32" } },
  "kyber-modmul": {},
  "word-reduction": { m: "12289" },
};

function outsideDesigns() {
  const { OUTSIDE } = process.env;
  if (!OUTSIDE) throw new Error("Set OUTSIDE to the folder of other people's designs.");
  return Object.entries(OUTSIDE_SETTINGS).map(([name, settings]) => {
    const folder = resolve(OUTSIDE, "verilog", name);
    const sources = readdirSync(folder).filter((file) => file.endsWith(".v"));
    return { name, settings, paths: sources.map((file) => join(folder, file)), isOutside: true };
  });
}

export async function measureTester() {
  const own = ["32", "1024"].map((N) => ({
    name: "montgomery.sv",
    settings: { parameters: { N } },
    paths: [TEMPLATE],
  }));
  const designs = [...outsideDesigns(), ...own];
  const time = await compilingScript("time-tester");
  const timings = designs.map((design) => ({
    ...design,
    ...time(JSON.stringify(design.settings), ...design.paths),
  }));
  printTable(
    timings.map(({ name, bits, cases, testSeconds, speed, ratio }) => ({
      Design: `\`${name}\``,
      Bits: bits,
      Cases: rounded(cases),
      "Default run, s": testSeconds.toFixed(1),
      "Cycles/s": rounded(speed),
      "Against Icarus": `${rounded(ratio)}×`,
    })),
  );
  const [slowest] = timings.filter(({ isOutside }) => isOutside).sort((a, b) => a.ratio - b.ratio);
  const [narrow, wide] = timings.slice(-2);
  return [
    verdict(
      `Against Icarus Verilog, lowest outside design (\`${slowest.name}\`)`,
      slowest.ratio,
      "×",
      { least: 50 },
    ),
    verdict("`modmul test` at 32 bits", narrow.testSeconds, " s", { most: 5 }),
    verdict("`modmul test` at 1024 bits", wide.testSeconds, " s", { most: 60 }),
  ];
}
