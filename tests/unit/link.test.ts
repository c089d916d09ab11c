import fc from "fast-check";
import { expect, test } from "vitest";
import { BREAKPOINT_KINDS } from "../../web/src/engine/breakpoints.ts";
import { FORMATS, readScene, sceneLink, TOOLS } from "../../web/src/links/scene.ts";
import { RADIXES } from "../../web/src/math/format-number.ts";

const SCENE = {
  model: "arch2-toy",
  operands: { x: "21", y: "0x1b", m: "29", set: '{"a": "+&%"}' },
  parameters: { N: "384" },
  cycle: 0,
  views: ["datapath", "pe"],
  parts: { pe: "2" },
  selection: "signal:pe[1].core.low_q",
  radix: "bin",
  faults: [
    { signal: "pe[1].core.low_q", bit: 0, cycle: 7 },
    { signal: "pe_f.word_q", bit: 1, cycle: 8, value: 0 },
  ],
  debug: {
    tool: "waves",
    marker: 0,
    watches: [{ name: "done_o" }, { name: "word[1]", format: "signed" }],
    breakpoints: [{ kind: "if", text: "cycle + 1 == 2 && state == RUN" }],
  },
};

test("a scene survives its link, and so does an emptied watch list", () => {
  for (const scene of [SCENE, { ...SCENE, debug: { ...SCENE.debug, watches: [] } }]) {
    expect(readScene(sceneLink(scene))).toEqual({ scene, damage: [] });
  }
});

test("a link that is cut or scribbled on never throws, and keeps its model", () => {
  const link = sceneLink(SCENE);
  const place = fc.integer({ min: link.indexOf("?") + 1, max: link.length });
  const property = fc.property(place, place, fc.string(), (from, to, scribble) => {
    expect(readScene(link.slice(0, from) + scribble + link.slice(to)).scene.model).toBe(
      "arch2-toy",
    );
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("any scene survives its link, whatever characters its texts have", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a1 +^*&=%#?:,@/é😀\n"), minLength: 1 });
  const name = fc.stringMatching(/^[a-z][\w.[\]]{0,9}$/);
  const some = (arbitrary) => fc.array(arbitrary, { maxLength: 3 });
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const count = fc.nat(999_999_999);
  const value = maybe(fc.constantFrom(0, 1));
  const scenes = fc.record({
    model: fc.constant("arch2-toy"),
    operands: fc.record({ x: text, y: text, m: text, set: text }, { requiredKeys: [] }),
    parameters: fc.dictionary(name, text, { maxKeys: 3 }),
    patch: maybe(text),
    draft: maybe(name),
    cycle: maybe(count),
    views: some(name),
    parts: fc.dictionary(name, text, { maxKeys: 3 }),
    selection: maybe(text),
    radix: maybe(fc.constantFrom(...RADIXES)),
    faults: some(fc.record({ signal: name, bit: count, cycle: count, value })),
    debug: fc.record({
      tool: maybe(fc.constantFrom(...Object.keys(TOOLS))),
      marker: maybe(count),
      watches: maybe(some(fc.record({ name, format: maybe(fc.constantFrom(...FORMATS)) }))),
      breakpoints: some(fc.record({ kind: fc.constantFrom(...BREAKPOINT_KINDS), text })),
    }),
  });
  const property = fc.property(scenes, (scene) => {
    expect(readScene(sceneLink(scene))).toEqual({ scene, damage: [] });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a + that was typed into a power stays a plus, and elsewhere is a space", () => {
  const { operands } = readScene("#/lab/a?x=1+234&y=2**8+%2B+1&m=2^64+13").scene;
  expect(operands).toEqual({ x: "1 234", y: "2**8 + 1", m: "2^64+13" });
});

test("a field that is repeated past its limit is left out, and named", () => {
  const withFaults = (count) => readScene(`#/lab/a?cycle=3${"&flip=a:0@1".repeat(count)}`);
  expect(withFaults(200).scene.faults).toHaveLength(200);
  expect(withFaults(201)).toMatchObject({
    scene: { cycle: 3, faults: [] },
    damage: [expect.stringContaining("the limit is 200")],
  });
});
