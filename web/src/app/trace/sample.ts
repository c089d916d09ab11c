import { runProduct } from "../../designs/product.ts";
import { vcdChunks } from "../../engine/dumps.ts";
import { parseFault } from "../../engine/faults.ts";
import { sharedMultiplier } from "../fetch-multiplier.ts";

/** One of our toys, with a bit flipped on the way. */
export async function sampleTrace(): Promise<File> {
  const multiplier = await sharedMultiplier("arch2-toy");
  const operands = { x: 21n, y: 27n, m: 29n };
  const run = runProduct(multiplier, operands, { faults: [parseFault("pe[1].core.low_q:0@7")] });
  return new File([...vcdChunks(run)], "sample.vcd");
}
