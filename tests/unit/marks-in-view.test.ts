import fc from "fast-check";
import { expect, test } from "vitest";
import { box, covers } from "../../web/src/scene/geometry.ts";
import { marksWithin } from "../../web/src/scene/mark-reach.ts";
import { readout, symbol, text, wire } from "../../web/src/scene/marks.ts";
import { nextDrawn } from "../../web/src/views/use-drawn-area.ts";

const VIEW = box(1000, 1000, 800, 400);
const OPENED = { area: VIEW, visible: VIEW };
const moved = (dx, dy = 0) => ({ ...VIEW, x: VIEW.x + dx, y: VIEW.y + dy });
const level = (y, from, to) =>
  wire([
    [from, y],
    [to, y],
  ]);

test.for([
  ["a wire that only passes through", level(1200, 0, 3000)],
  ["a wire whose arrowhead reaches in", level(996, 1100, 1200)],
  ["a unit round the whole view", symbol("unit", box(0, 0, 5000, 5000))],
  ["a text that starts far outside", text([800, 1200], "x".repeat(40), { anchor: "start" })],
  ["a text of unknown length", text([500, 1200], () => "")],
  ["a label wider than its symbol", symbol("span", box(960, 1200, 4, 20), { label: "stage 12" })],
  ["a mark that moves", symbol("cursor", box(0, 0, 2, 10), { shift: () => [0, 0] })],
])("%s is drawn", ([, mark]) => {
  expect(marksWithin([mark], VIEW)).toEqual([mark]);
});

test("marks beyond any edge are not drawn", () => {
  const outside = [
    level(900, 0, 3000),
    text([1200, 1500], () => ""),
    text([900, 1200], "idle"),
    readout(box(1850, 1200, 60, 20), "sum_q"),
  ];
  expect(marksWithin(outside, VIEW)).toEqual([]);
});

test("a jump or a zoom draws only what is in view, and a drag draws ahead", () => {
  expect(nextDrawn(OPENED, { ...VIEW })).toBe(OPENED);
  expect(nextDrawn(OPENED, moved(400)).area).toEqual(moved(400));
  const closer = box(1100, 1100, 400, 200);
  expect(nextDrawn(OPENED, closer).area).toEqual(closer);
  const dragged = nextDrawn(OPENED, moved(5));
  expect(nextDrawn(dragged, moved(60, -30))).toBe(dragged);
});

test("however the view moves, the area covers it and then stays", () => {
  const distance = fc.double({ min: -300, max: 300, noNaN: true });
  const holds = fc.property(fc.array(fc.tuple(distance, distance)), (places) => {
    let drawn = OPENED;
    for (const place of places) {
      drawn = nextDrawn(drawn, moved(...place));
      expect(covers(drawn.area, moved(...place))).toBe(true);
      expect(nextDrawn(drawn, moved(...place))).toBe(drawn);
    }
  });
  fc.assert(holds, { seed: 1 });
});
