import fc from "fast-check";
import { expect, test } from "vitest";
import { CATALOG, requireModel } from "../../web/src/designs/catalog.ts";
import { patchedFiles, planEdit } from "../../web/src/designs/edited.ts";
import { resize, sizeParametersOf } from "../../web/src/designs/sizing.ts";
import { stockRtl } from "../../web/src/designs/stock-rtl.ts";
import { readScene, sceneLink } from "../../web/src/links/scene.ts";

const TOY = requireModel("arch2-toy");
const PE = "word-serial/speculative_pe.sv";
const STOCK = stockRtl(TOY).files[PE];

function throughLink(text) {
  const { patch } = planEdit(TOY, {}, { [PE]: text }).edit;
  return patchedFiles(TOY, readScene(sceneLink({ model: TOY.id, patch })).scene.patch)[PE];
}

test("any edit comes back from its link", () => {
  const pieces = fc.constantFrom(
    "\n",
    "--- a",
    "+++ b",
    "@@",
    "\\",
    "%",
    "&x=1",
    "+",
    "#",
    "é≥",
    " ",
    "\t",
  );
  const edits = fc.tuple(fc.nat(STOCK.length), fc.nat(200), fc.array(pieces, { minLength: 1 }));
  const property = fc.property(edits, ([start, length, inserted]) => {
    const text = STOCK.slice(0, start) + inserted.join("") + STOCK.slice(start + length);
    fc.pre(text !== STOCK);
    expect(throughLink(text)).toBe(text);
  });
  fc.assert(property, { seed: 17, numRuns: 200 });
});

test("so do an emptied file and a wholly new one", () => {
  const other = Array.from({ length: 3000 }, (_, line) => `// ${line}\n`).join("");
  expect(throughLink("")).toBe("");
  expect(throughLink(other)).toBe(other);
});

test.for([
  ["nonsense", "damaged or cut off"],
  [`--- ${PE}\n+++ ${PE}\n@@ -1,3 +1,3 @@\n-a\n`, "damaged or cut off"],
  ["--- __proto__\n+++ __proto__\n@@ -0,0 +1,1 @@\n+a\n", "no part of arch2-toy"],
])("the patch %j is refused", ([patch, message]) => {
  expect(() => patchedFiles(TOY, patch)).toThrow(message);
});

test.for(CATALOG)("$id is a size that the form allows, and describes alike", (info) => {
  const [first] = CATALOG.filter(({ design }) => design === info.design);
  const names = sizeParametersOf(info).map(({ name }) => name);
  const given = names
    .filter((name) => name in info.rtl)
    .map((name) => [name, String(info.rtl[name])]);
  const { bits, params } = resize(first, Object.fromEntries(given));
  expect({ bits, params }).toEqual({ bits: info.bits, params: info.params });
});

test.for([
  ["harris-toy", { P: "3" }, "must be a multiple of W"],
  ["tenca-koc-4096", { P: "1" }, "the limit is 250000"],
  ["ssma-full-toy", { POINTS: "256" }, "no root of order 256"],
  ["ssma-full-3072", { DIGIT: "29" }, "only up to 28"],
  ["ntt16-radix4-toy", { CTFNT: "1" }, 'no parameter "CTFNT"'],
  ["strassen-toy", { RADIX: "5" }, "RADIX must be 4, 8, 16 or 32, not 5."],
  ["strassen-8192", { DIGIT: "3" }, "a sum of 22 words must fit in one digit"],
  ["fmlm3-toy", { DIGIT: "255" }, "need a ring of 520 bits"],
  ["amns-seq-toy", { R: "7", W: "8" }, "must exceed W"],
])("%s refuses %o", ([id, given, message]) => {
  expect(() => resize(requireModel(id), given)).toThrow(message);
});
