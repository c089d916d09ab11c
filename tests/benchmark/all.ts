// `npm run bench [-- PART…]`: the figures of docs/performance.md, as Markdown.
import { measureCheck } from "./check.ts";
import { measureCompiled } from "./compiled.ts";
import { measureEditing } from "./editing.ts";
import { measureExponentiation } from "./exponentiation.ts";
import { measureFootprint } from "./footprint.ts";
import { measurePanning } from "./panning.ts";
import { measureSimulation } from "./simulation.ts";
import { measureStepping } from "./stepping.ts";
import { printTable } from "./support/report.ts";
import { withSite } from "./support/site.ts";
import { measureTester } from "./tester.ts";
import { measureTraces } from "./traces.ts";

const PARTS = {
  simulation: measureSimulation,
  stepping: () => withSite(measureStepping),
  panning: () => withSite(measurePanning),
  footprint: () => withSite(measureFootprint),
  editing: () => withSite(measureEditing),
  compiled: measureCompiled,
  tester: measureTester,
  traces: measureTraces,
  check: measureCheck,
  exponentiation: () => withSite(measureExponentiation),
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const verdicts = [];
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  console.log(`## ${name}`);
  verdicts.push(...(await PARTS[name]()));
}
console.log("## Summary");
if (verdicts.length > 0) printTable(verdicts);
