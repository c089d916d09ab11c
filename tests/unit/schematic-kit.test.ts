import { describe, expect, test } from "vitest";
import { valueIn } from "../../web/src/scene/frame.ts";
import { box, center } from "../../web/src/scene/geometry.ts";
import { drawing } from "../../web/src/scene/schematic/pen.ts";

function marksOf(kind, draw) {
  return drawing(draw).filter((mark) => (mark.symbol ?? mark.kind) === kind);
}

/** The last wire's corners, as in "10,0 90,0". */
function courseOf(draw) {
  return marksOf("wire", draw).at(-1).points.join(" ");
}

function square(pen, x, y, size = 20) {
  return pen.block([x, y, size, size], "");
}

describe("routing", () => {
  test.for([
    ["straight across", [100, 0], (a, b) => [a, b], "10,0 90,0"],
    ["straight up", [0, -100], (a, b) => [a, b], "0,-10 0,-90"],
    ["level with the smaller part", [100, 30, 100], (a, b) => [a, b], "10,0 50,0"],
    ["with two bends, halfway", [100, 60], (a, b) => [a, b], "10,0 50,0 50,60 90,60"],
    ["with one bend from a side", [100, 60], (a, b) => [a.bottom, b], "0,10 0,60 90,60"],
    ["with one bend into a side", [100, 60], (a, b) => [a, b.top], "10,0 100,0 100,50"],
    ["by way of a hint", [100, 60], (a, b) => [a, { x: 20 }, b], "10,0 20,0 20,60 90,60"],
    ["over the top", [100, 0], (a, b) => [a, { y: -30 }, b], "0,-10 0,-30 100,-30 100,-10"],
    ["to a point of a side", [100, 0], (a, b) => [a, b.port("left", 0.25)], "10,-5 90,-5"],
  ])("a wire runs %s", ([, place, run, expected]) => {
    expect(courseOf((pen) => pen.wire(...run(square(pen, 0, 0), square(pen, ...place))))).toBe(
      expected,
    );
  });

  test("ports turn with their symbol, and lie on its outline", () => {
    const into = (facing, size, port, from) =>
      courseOf((pen) => {
        const mux = pen.mux([0, 0, ...size], "select", { facing });
        pen.wire(pen.pin(from), port(mux));
      });
    expect(into("right", [24, 80], (mux) => mux.input(1), [-50, 20])).toBe("-50,20 -12,20");
    expect(into("down", [80, 24], (mux) => mux.input(0), [-20, -50])).toBe("-20,-50 -20,-12");
    expect(into("right", [24, 80], (mux) => mux.control, [0, 90])).toBe("0,90 0,35");
    expect(into("up", [80, 24], (mux) => mux.control, [-90, 0])).toBe("-90,0 -35,0");
  });

  test("a diagonal stops at an operator's circle", () => {
    const draw = (pen) => pen.diagonal(pen.pin([0, 0]), pen.operator([30, 40, 20], "+"));
    expect(courseOf(draw)).toBe("0,0 24,32");
  });

  test("a tap has a dot, unless the wires only make a bend", () => {
    const branchTo = (x) => (pen) =>
      pen.wire(pen.bus(square(pen, 0, 0), pen.pin([100, 0])), square(pen, x, 50));
    expect(courseOf(branchTo(60))).toBe("60,0 60,40");
    expect(marksOf("junction", branchTo(60)).map((dot) => center(dot.box))).toEqual([[60, 0]]);
    expect(marksOf("junction", branchTo(100))).toEqual([]);
    expect(marksOf("wire", branchTo(60)).map(({ arrow }) => arrow)).toEqual([false, true]);
  });

  test("a spot that the wire does not pass is an error", () => {
    const draw = (pen) => pen.wire(square(pen, 0, 0), square(pen, 100, 0)).tap({ x: 200 });
    expect(() => drawing(draw)).toThrow('The wire does not pass {"x":200}.');
  });
});

describe("a pen", () => {
  test("names signals and instances from its own instance", () => {
    const marks = drawing((top) => {
      const pen = top.inside("pe[1]").inside("core", (name) => `${name}_q`);
      pen.register([0, 0], "low");
      pen.value([0, 0], "/done_o");
      pen.unit(box(0, 0, 9, 9));
      pen.adder([0, 0], { instance: "adder" });
      top.block([0, 0], "");
    });
    expect(marks.map((mark) => mark.source ?? mark.instance)).toEqual([
      "pe[1].core.low_q",
      "done_o",
      "pe[1].core",
      "pe[1].core.adder",
      "",
    ]);
  });

  test("hands its role, tone and origin on to what rides on a wire", () => {
    const [, value, caption] = drawing((top) => {
      const pen = top.lit("step").inside("pe").also("x").as("y").at(1000, 50);
      const line = pen.bus(pen.pin([0, 0]), { x: 80 }, pen.pin([100, 40]));
      line.value("word", { x: 30 }).caption("Y");
    });
    expect([center(value.box), value.role, caption.role]).toEqual([[1030, 50], "y", "y"]);
    const toneWith = (...high) => valueIn(value.tone, { isHigh: (name) => high.includes(name) });
    expect([toneWith("step", "pe.x"), toneWith("step", "x")]).toEqual(["active", "idle"]);
  });

  test("draws nothing out of view, but wires still reach there", () => {
    const draw = (pen) => pen.wire(square(pen, 0, 0), square(pen.shownIf(false), 5000, 0));
    expect(marksOf("block", draw)).toHaveLength(1);
    expect(courseOf(draw)).toBe("10,0 4990,0");
  });

  test("draws each cell in view of a row once, and none outside", () => {
    const draw = (pen) => {
      const cellAt = pen.repeat([3, 4], (cell, index) => square(cell, 100 * index, 0));
      for (const index of [3, 4]) pen.wire(cellAt(index), cellAt(index + 1));
    };
    expect(marksOf("block", draw).map((cell) => center(cell.box)[0])).toEqual([300, 400]);
    expect(courseOf(draw)).toBe("410,0 490,0");
  });
});

test("a chain links each part to the next, and goes on from the last", () => {
  const wires = marksOf("wire", (pen) => {
    const last = pen.buses(square(pen, 0, 0), square(pen, 50, 0), square(pen, 100, 0));
    pen.wires(last, square(pen, 100, 50));
  });
  expect(wires.map(({ points, bus }) => [points.join(" "), bus])).toEqual([
    ["10,0 40,0", true],
    ["60,0 90,0", true],
    ["100,10 100,40", false],
  ]);
});

test("a butterfly leads both rows to both operators, wherever the pen's origin is", () => {
  const draw = (top) => {
    const pen = top.at(100, 100);
    pen.butterfly([square(pen, 0, 0), square(pen, 0, 40)], { fork: 20, adders: 50, size: 10 });
  };
  expect(marksOf("operator", draw).map(({ label, box }) => [label, ...center(box)])).toEqual([
    ["+", 150, 100],
    ["−", 150, 140],
  ]);
  expect(marksOf("wire", draw).map(({ points }) => points.join(" "))).toEqual([
    "110,100 145,100",
    "120,100 147,136",
    "110,140 145,140",
    "120,140 147,104",
  ]);
});
