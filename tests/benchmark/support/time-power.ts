// Prints the time of a 2048-bit exponentiation as a multiple of the bare clock loop's for as many cycles.
import { pathToFileURL } from "node:url";
import { multiplierLoader } from "../../../web/src/cli/load.ts";
import { productChain } from "../../../web/src/designs/exponentiation.ts";
import { randomOperands } from "../../../web/src/designs/presets.ts";
import { runProduct } from "../../../web/src/designs/product.ts";
import { seededRandom } from "../../../web/src/math/random.ts";
import { recordPort } from "./bare-loop.ts";

const [folder, id] = process.argv.slice(2);
const multiplier = await multiplierLoader(pathToFileURL(`${folder}/`))(id);
const { model, design } = multiplier;
const random = seededRandom(1n);
const operands = randomOperands(model.info, design, random);
const { inputs } = recordPort(model, runProduct(multiplier, operands));
const power = { ...operands, e: random(model.info.bits) | (1n << BigInt(model.info.bits - 1)) };

// They take turns product by product, so that a slow moment of the machine falls on both alike.
const [whole, bare] = [0, 1].map(() => ({ ms: 0, cycles: 0 }));
let begun = performance.now();
for (const { result, expected, cycles } of productChain(multiplier, power, "square-and-multiply")) {
  if (result !== expected) throw new Error("Wrong result.");
  const between = performance.now();
  for (const cycle of inputs) model.machine.clock(cycle);
  whole.ms += between - begun;
  whole.cycles += cycles;
  begun = performance.now();
  bare.ms += begun - between;
  bare.cycles += inputs.length;
}
console.log(whole.ms / whole.cycles / (bare.ms / bare.cycles));
