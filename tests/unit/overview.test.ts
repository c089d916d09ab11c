import { expect, test } from "vitest";
import { defaultOperands } from "../../web/src/designs/presets.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { range } from "../../web/src/math/arrays.ts";
import { box } from "../../web/src/scene/geometry.ts";
import { overviewPatches } from "../../web/src/views/overview-grid.ts";
import { load } from "../support/models.ts";

/** Three products in a row, whose graph is too long to be drawn whole. */
async function faultyRun() {
  const multiplier = await load("arch2-streaming-toy");
  const { model, design } = multiplier;
  const faults = [{ signal: "pe[1].core.low_q", bit: 0, cycle: 14 }];
  const operands = { ...defaultOperands(model.info, design), mode: "overlap" };
  return { design, run: runProduct(multiplier, operands, { faults }) };
}

test("a dataflow's overview agrees with the tones of its tasks, also after a fault", async () => {
  const { design, run } = await faultyRun();
  const diagram = design.figures.find(({ id }) => id === "dataflow").draw("", run.frame(0));
  const { overview } = diagram;
  const marks = diagram.marks(diagram.bounds).filter(({ symbol }) => symbol === "operator");
  const tasks = new Map(marks.map((mark) => [mark.selects, mark]));
  const paintOfTones = (tones) => {
    if (tones[0] === "idle") return "idle";
    if (tones.includes("idle") || tones.includes("active")) return "active";
    return tones.includes("wrong") ? "wrong" : "done";
  };

  const seen = new Set();
  for (const frame of run.frames()) {
    for (const row of range(overview.rows)) {
      const tones = range(overview.columns).map((i) => tasks.get(`task:${i},${row}`).tone(frame));
      for (const width of [1, 3]) {
        const firsts = range(overview.columns - width + 1);
        const paints = firsts.map((first) => overview.paint(frame, row, first, first + width - 1));
        expect(paints).toEqual(firsts.map((at) => paintOfTones(tones.slice(at, at + width))));
        for (const paint of paints) seen.add(paint);
      }
    }
  }
  expect(seen).toEqual(new Set(["idle", "active", "done", "wrong"]));
});

test("the ledger's counts and latest events are those of its events' own cycles", async () => {
  const { run } = await faultyRun();
  const events = run.expectation.checkpoints.flatMap(({ id, expected }) =>
    range(expected.length).map((index) => run.ledger.tracker(id).event(index)),
  );
  for (const cycle of range(run.lastCycle + 1)) {
    const past = events.filter((event) => event.cycle <= cycle).sort((a, b) => b.cycle - a.cycle);
    expect(run.ledger.tally(cycle).compared).toBe(past.length);
    const earliest = past[15]?.cycle ?? 0;
    expect(run.ledger.recent(cycle, 16)).toEqual(past.filter((event) => event.cycle >= earliest));
  }
});

test("blocks of one paint are joined, unless they are wide enough to have gaps", () => {
  const overview = { columns: 4, rows: 1, paint: (_, __, first) => (first < 3 ? "done" : "idle") };
  const patchesAt = (width) =>
    overviewPatches(overview, undefined, box(0, 0, width, 4), { width, height: 4 }).map(
      (patch) => `${patch.paint} ${patch.x}+${patch.width}`,
    );
  expect(patchesAt(8)).toEqual(["done 0+6", "idle 6+2"]);
  expect(patchesAt(40)).toEqual(["done 0+9", "done 10+9", "done 20+9", "idle 30+9"]);
});
