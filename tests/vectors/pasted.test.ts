// Numbers and keys as other projects write them, in `$VECTORS/pasted.json`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseNumber } from "../../web/src/math/parse-number.ts";

if (!process.env.VECTORS) throw new Error("Set VECTORS to the folder that holds pasted.json.");
const SAMPLES = JSON.parse(readFileSync(join(process.env.VECTORS, "pasted.json"), "utf8"));

test.for(SAMPLES)("$form is read, also with CRLF and non-breaking spaces", async (sample) => {
  const retyped = sample.text.replaceAll("\n", "\r\n").replaceAll(" ", "\u00a0");
  for (const text of [sample.text, retyped]) {
    expect(parseNumber(text).value).toBe(BigInt(`0x${sample.value}`));
  }
});
