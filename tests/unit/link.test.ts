import fc from "fast-check";
import { expect, test } from "vitest";
import { formatLink, parseLink } from "../../web/src/app/lab/link.ts";

const SCENE = {
  model: "arch2-toy",
  operands: { x: "21", y: "0x1b", m: "29", set: '{"a": "+&%"}' },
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
    expect(parseLink(formatLink(scene))).toEqual({ scene, damage: [] });
  }
});

test("a link that is cut or scribbled on never throws, and keeps its model", () => {
  const link = formatLink(SCENE);
  const place = fc.integer({ min: link.indexOf("?") + 1, max: link.length });
  const property = fc.property(place, place, fc.string(), (from, to, scribble) => {
    expect(parseLink(link.slice(0, from) + scribble + link.slice(to)).scene.model).toBe(
      "arch2-toy",
    );
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
