import { expect, test } from "vitest";
import { narrate } from "../../web/src/designs/narration.ts";
import { defaultOperands } from "../../web/src/designs/presets.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { valueIn } from "../../web/src/scene/frame.ts";
import { plainText } from "../../web/src/scene/rich-text.ts";
import { drawMark } from "../../web/src/views/svg/draw-mark.ts";
import { stateOf } from "../../web/src/views/svg/mark-state.ts";
import { load, MODELS, sampleCycles } from "../support/models.ts";

async function drawn(id, view) {
  const multiplier = await load(id);
  const { model, design } = multiplier;
  const run = runProduct(multiplier, defaultOperands(model.info, design));
  const diagram = design.figures.find((figure) => figure.id === view).draw("", run.frame(0));
  return { design, run, diagram, marks: diagram.marks(diagram.home ?? diagram.bounds) };
}

test.for([
  ["tenca-koc-toy", 1, false],
  ["arch1-toy", 0, true],
  ["arch2-toy", 0, true],
])("%s: the shifted bit is made %i cycles before it is needed", async ([id, lead, isGuessed]) => {
  const { run, diagram, marks } = await drawn(id, "dataflow");
  const cycleOf = (task) => diagram.inspect(`task:${task}`, run.frame(0)).cycle;
  expect(cycleOf([1, 0]) - cycleOf([0, 1])).toBe(lead);
  const diagonals = marks.filter(({ kind, role }) => kind === "wire" && role === "select");
  expect(new Set(diagonals.map(({ dashed }) => dashed))).toEqual(new Set([isGuessed]));
});

test.for([
  ["tenca-koc-toy", "20 tasks in 12 cycles on 2 PEs: 83% busy", 4],
  ["arch1-toy", "15 tasks in 7 cycles on 3 PEs: 71% busy", 6],
  ["arch1-toy-p2", "15 tasks in 9 cycles on 2 PEs: 83% busy", 3],
])("%s: the schedule counts %s", async ([id, summary, idleCells]) => {
  const { run, marks, diagram } = await drawn(id, "schedule");
  const texts = marks.map((mark) => valueIn(mark.text, run.frame(0)));
  expect(diagram.heading).toBe(summary);
  expect(texts.filter((text) => text === "idle")).toHaveLength(idleCells);
});

test.for(["dataflow", "schedule"])(
  "the %s of a million tasks draws only those in view",
  async (view) => {
    const { diagram, marks } = await drawn("arch1-4096", view);
    expect(diagram.overview.columns * diagram.overview.rows).toBeGreaterThan(1e6);
    expect(marks.length).toBeLessThan(1000);
  },
);

test.for(
  MODELS.filter(({ family, toy, bits }) => family === "word-serial" && (toy || bits === 1024)),
)("$id: the narration of the design's own cycles fits a line", async ({ id }) => {
  const { design, run } = await drawn(id, "datapath");
  const lengths = sampleCycles(run)
    .map((cycle) => run.frame(cycle))
    .filter(({ phase }) => phase === "compute" || phase === "finish")
    .map((frame) => plainText(narrate(design, frame, String)).length);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(115);
});

test("a narrow view turns to a working PE that it would crop", async () => {
  const { run, diagram } = await drawn("arch2-1024", "datapath");
  const frame = run.frame(run.timeline.startOf("compute") + 200);
  const { area, columns } = diagram.overview;
  const pitch = area.width / columns;
  const viewUpTo = (right) => ({ ...diagram.home, width: right });
  expect(diagram.follow(frame, viewUpTo(area.x + pitch + 20))).toBeUndefined();
  expect(diagram.follow(frame, viewUpTo(area.x + pitch - 20))[0]).toBe(area.x + pitch / 2);
});

test("a small view keeps every value in its box, and a radix-4 PE's two digits whole", async () => {
  const { run, marks } = await drawn("arch2-radix4-1024", "datapath");
  const frame = run.frame(run.timeline.startOf("compute") + 200);
  const readouts = marks.filter(({ kind }) => kind === "readout");
  const texts = readouts.flatMap((mark) => {
    const drawing = drawMark(mark, stateOf(mark, frame, "hex"), (name) => name, 0.75);
    const { children, attributes } = drawing.find(({ tag }) => tag === "text");
    expect(children[0].length * 0.6 * attributes.fontSize).toBeLessThanOrEqual(mark.box.width);
    return mark.look === "cell" ? children : [];
  });
  expect(texts.filter((text) => !/^\d+$/.test(text))).toEqual([]);
  expect(texts.some((text) => text.length === 2)).toBe(true);
});
