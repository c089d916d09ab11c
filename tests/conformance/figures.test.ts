// A misspelt signal only greys its mark, so each test ends by asking the run what it lacked.
import { beforeAll, describe, expect, test } from "vitest";
import { inspect, signalOf } from "../../web/src/app/viewer/inspect.ts";
import { defaultWatches } from "../../web/src/designs/figure-signals.ts";
import { drawFigure, figuresOf, partToShow } from "../../web/src/designs/figures.ts";
import { narrate, stepName } from "../../web/src/designs/narration.ts";
import { hierarchyOf } from "../../web/src/engine/hierarchy.ts";
import { range } from "../../web/src/math/arrays.ts";
import { valueIn } from "../../web/src/scene/frame.ts";
import { readoutValue } from "../../web/src/scene/marks.ts";
import { areaOfInterest, svgDocument } from "../../web/src/views/svg/document.ts";
import {
  exampleRun,
  isFirstToy,
  isSmall,
  load,
  MODELS,
  sampleCycles,
  shareOf,
  TOYS,
} from "../support/models.ts";

const BROKEN_TEXT = /undefined|NaN|\[object/;

function someParts({ parts }) {
  const ids = parts?.choices.map(({ id }) => id) ?? [""];
  return [...new Set([ids[0], ids[1] ?? ids[0], ids.at(-1)])];
}

/** The marks of the opening view and of the far corner. */
function someMarks({ bounds, home, marks }) {
  if (!home) return marks(bounds);
  const x = bounds.x + bounds.width - home.width;
  const y = bounds.y + bounds.height - home.height;
  return [...marks(home), ...marks({ ...home, x, y })];
}

function drawnText(diagram, marks, frame) {
  const { overview, bounds, home = bounds } = diagram;
  for (let row = 0; row < Math.min(overview?.rows ?? 0, 8); row++) {
    overview.paint(frame, row, 0, 0);
    overview.paint(frame, row, overview.columns - 1, overview.columns - 1);
  }
  const pieces = marks.map((mark) => [
    valueIn(mark.tone ?? "", frame),
    valueIn(mark.text ?? mark.label ?? "", frame),
    valueIn(mark.shift ?? "", frame),
    valueIn(mark.level ?? "", frame),
    valueIn(mark.choice?.chosen ?? "", frame),
    mark.kind === "readout" ? (readoutValue(mark, frame) ?? "") : "",
  ]);
  return [...pieces.flat(), ...(diagram.follow?.(frame, home) ?? [])].map(String).join(" ");
}

function missesActivity(diagram, frame) {
  const { overview } = diagram;
  if (!overview) return false;
  const isLit = ({ tone }) => typeof tone === "function" && tone(frame) === "active";
  if (diagram.marks(areaOfInterest(diagram, frame)).some(isLit)) return false;
  return range(overview.rows).some((row) =>
    range(overview.columns).some(
      (column) => overview.paint(frame, row, column, column) === "active",
    ),
  );
}

function drawEverything(multiplier, run, mostCycles) {
  const [{ design }, figures] = [multiplier, figuresOf(multiplier)];
  const frames = sampleCycles(run, mostCycles).map((cycle) => run.frame(cycle));
  const texts = frames.flatMap((frame) => [
    narrate(design, frame, String),
    stepName(design, frame),
    ...design.algorithm.map((line) => String(line.isActive?.(frame) ?? "")),
    ...figures.map((figure) => String(partToShow(figure, undefined, frame))),
  ]);
  for (const figure of figures) {
    for (const diagram of someParts(figure).map((part) => figure.draw(part, run.frame(0)))) {
      const marks = someMarks(diagram);
      texts.push(...frames.map((frame) => drawnText(diagram, marks, frame)));
    }
  }
  expect([...run.absent]).toEqual([]);
  return texts;
}

describe.each(shareOf(MODELS, isSmall))("$id", (info) => {
  let multiplier = null;
  let run = null;
  beforeAll(async () => {
    multiplier = await load(info.id);
    run = exampleRun(multiplier);
    return () => {
      multiplier = null;
      run = null;
    };
  });

  test("every figure and sentence can be made in every state", () => {
    const texts = drawEverything(multiplier, run, info.toy ? 60 : 16);
    expect(texts.find((text) => BROKEN_TEXT.test(text))).toBeUndefined();
  });

  test("the debugger has waves to show, and a figure can be exported", () => {
    const figures = figuresOf(multiplier);
    const watched = defaultWatches(figures, run).map((name) => run.circuit.signals.get(name));
    expect(watched.length).toBeGreaterThan(4);

    const frame = run.frame(run.lastCycle >> 1);
    for (const figure of figures) {
      const diagram = figure.draw(partToShow(figure, undefined, frame), run.frame(0));
      const area = areaOfInterest(diagram, frame);
      const picture = svgDocument({ diagram, frame, radix: "hex", title: figure.title, area });
      expect(picture.match(BROKEN_TEXT)?.[0], figure.id).toBeUndefined();
    }
    expect([...run.absent]).toEqual([]);
  });

  test("a figure that is too large to be whole turns to what its overview shows as active", () => {
    const frames = sampleCycles(run, 16).map((cycle) => run.frame(cycle));
    const missed = figuresOf(multiplier).flatMap((figure) =>
      frames
        .filter((frame) =>
          missesActivity(drawFigure(figure, partToShow(figure, undefined, frame), run), frame),
        )
        .map(({ cycle }) => `${figure.id} in cycle ${cycle}`),
    );
    expect(missed).toEqual([]);
  });

  test("every click leads somewhere", () => {
    const figures = figuresOf(multiplier);
    const frame = run.frame(run.lastCycle >> 1);
    for (const figure of figures) {
      const part = partToShow(figure, undefined, frame);
      const marks = someMarks(figure.draw(part, run.frame(0)));
      for (const { opens } of marks.filter((mark) => mark.opens)) {
        const target = figures.find(({ id }) => id === opens.figure);
        expect(target?.parts?.choices.map(({ id }) => id) ?? [target && ""]).toContain(opens.part);
      }
      const instances = marks.flatMap(({ instance }) => instance ?? []);
      expect(instances.filter((path) => !hierarchyOf(run.circuit).byPath.has(path))).toEqual([]);
      const selections = [...new Set(marks.flatMap(({ selects }) => selects ?? []))];
      const stride = Math.ceil(selections.length / 24);
      for (const selection of selections.filter((_, index) => index % stride === 0)) {
        const found = signalOf(selection, frame) ?? inspect(selection, [figure], {}, frame);
        expect(found, `${figure.id}: ${selection}`).toBeDefined();
      }
    }
    expect([...run.absent]).toEqual([]);
  });
});

describe.each(shareOf(TOYS, (info) => isFirstToy(info, "family")))("$id", (info) => {
  test("no fault in a register makes a figure throw", async () => {
    const multiplier = await load(info.id);
    const { timeline } = exampleRun(multiplier);
    const cycle = timeline.startOf("compute") + (timeline.cyclesIn("compute") >> 1);
    const registers = multiplier.model.signals.variables.filter(({ kind }) => kind === "register");
    // Controllers and address counters are the narrow ones, and what figures index with.
    const narrowest = registers.sort((a, b) => a.type.width - b.type.width);
    const stride = Math.ceil(narrowest.length / 12);
    const names = narrowest.filter((_, index) => index % stride === 0).map(({ name }) => name);
    for (const signal of [multiplier.model.controller.register, ...names]) {
      const bit = multiplier.model.signals.get(signal).type.width - 1;
      const faulty = exampleRun(multiplier, { faults: [{ signal, bit, cycle }] });
      expect(() => drawEverything(multiplier, faulty, 10), signal).not.toThrow();
    }
  });
});
