// Nothing that a design shows or checks may depend on where its run came from.
import { describe, expect, test } from "vitest";
import { defaultWatches } from "../../web/src/designs/figure-signals.ts";
import { figuresOf, partToShow } from "../../web/src/designs/figures.ts";
import { narrate, stepName } from "../../web/src/designs/narration.ts";
import { range } from "../../web/src/math/arrays.ts";
import { rememberAll } from "../../web/src/math/memo.ts";
import { figureRows } from "../../web/src/views/figure-rows.ts";
import { stateOf } from "../../web/src/views/svg/mark-state.ts";
import { exampleRun, isFirstToy, load, sampleCycles, shareOf, TOYS } from "../support/models.ts";
import { pictureOf, shotsOf } from "../support/pictures.ts";
import { throughVcd } from "../support/vcd.ts";

function namesIn({ strobe, index, signals }) {
  return [...Object.keys(strobe), ...(index?.signals ?? []), ...signals];
}

function withoutTop(name) {
  return name.slice(name.indexOf(".") + 1);
}

function eventsOf({ expectation, ledger }) {
  return expectation.checkpoints.map(({ id }) => {
    const { cycles, wrong } = ledger.tracker(id);
    return { id, cycles: cycles.join(), wrong };
  });
}

// A reading takes something from a run. It returns false if it then hides that it lacked a signal.

function storyReadings({ design }, figures, cycles) {
  const lines = design.algorithm.flatMap(({ isActive }) => isActive ?? []);
  const isOff = (holds) => (frame) => !holds(frame);
  const readings = [
    (frame) => /cannot be told without|^Not checked/.test(narrate(design, frame, String)),
    (frame) => stepName(design, frame) === frame.phase,
    ...[...lines, ...(design.units?.isBusy ?? [])].map(isOff),
    ...figures.map((figure) => (frame) => partToShow(figure, undefined, frame) !== undefined),
  ];
  return cycles.flatMap((cycle) => readings.map((read) => (run) => read(run.frame(cycle))));
}

/** These take the diagram's marks by their place, so they need a diagram that could be drawn. */
function diagramReadings(drawingOf, full, cycle) {
  const { diagram, marks } = drawingOf(full);
  const { overview, bounds, home = bounds } = diagram;
  const selections = [...new Set(marks.flatMap(({ selects }) => selects ?? []))];
  const readings = [
    ...marks.map((_, place) => (drawing, frame) => {
      const { tone, lacks } = stateOf(drawing.marks[place], frame, "hex");
      return lacks !== undefined && ["idle", "hidden"].includes(tone);
    }),
    ...marks.map((_, place) => (drawing, frame) => {
      const rows = figureRows(drawing.diagram, [drawing.marks[place]], frame, "hex");
      return rows.every(({ name, value }) => /not known/i.test(name + value));
    }),
    ...selections
      .map(
        (selection) => (drawing, frame) =>
          /^Not known without/.test(drawing.diagram.inspect(selection, frame).title),
      )
      .filter((_, place) => diagram.inspect?.(selections[place], full.frame(cycle))),
    ...range(overview?.rows ?? 0).map(
      (row) => (drawing, frame) =>
        drawing.diagram.overview.paint(frame, row, 0, overview.columns - 1) === "idle",
    ),
    (drawing, frame) => drawing.diagram.follow?.(frame, home) === undefined,
  ];
  return readings.map((read) => (run) => read(drawingOf(run), run.frame(cycle)));
}

/** Notes which of the dump's variables each reading needs, itself or through a checkpoint. */
function noteNeeds({ variableOf, runOf }) {
  let needs = new Set();
  const note = (name) => needs.add(variableOf(name));
  const run = runOf({ onLookUp: note });
  const ofRun = needs;
  const tracker = run.ledger.tracker.bind(run.ledger);
  run.ledger.tracker = (id) => {
    namesIn(tracker(id).checkpoint).forEach(note);
    return tracker(id);
  };
  const needsOf = (read) => {
    const own = new Set();
    needs = own;
    read(run);
    needs = new Set();
    return own;
  };
  needs = new Set();
  return { run, ofRun, needsOf };
}

/** For each of the dump's variables that anything needs, the readings that need it. */
function readingsByVariable(info, multiplier, dump) {
  const { run, ofRun, needsOf } = noteNeeds(dump);
  const figures = figuresOf(multiplier);
  const byVariable = new Map([...ofRun].map((variable) => [variable, []]));
  const file = (label, read, variables) => {
    for (const variable of variables) {
      if (!byVariable.has(variable)) byVariable.set(variable, []);
      byVariable.get(variable).push({ label, read });
    }
  };

  for (const read of storyReadings(multiplier, figures, sampleCycles(run, 24))) {
    file("the story", read, needsOf(read));
  }
  for (const figure of figures) {
    const drawings = rememberAll((part) => {
      const known = new WeakMap();
      const drawingOf = (of) => {
        const diagram = known.get(of)?.diagram ?? figure.draw(part, of.frame(0));
        if (!known.has(of))
          known.set(of, { diagram, marks: diagram.marks(diagram.home ?? diagram.bounds) });
        return known.get(of);
      };
      return { drawingOf, ofLayout: needsOf(drawingOf) };
    });
    for (const shot of shotsOf(info, figure, run)) {
      const { drawingOf, ofLayout } = drawings(shot.part);
      const picture = pictureOf(figure, shot, run);
      file(shot.file, (of) => pictureOf(figure, shot, of) !== picture, ofLayout);
      for (const read of diagramReadings(drawingOf, run, shot.cycle)) {
        file(
          shot.file,
          read,
          [...needsOf(read)].filter((variable) => !ofLayout.has(variable)),
        );
      }
    }
  }
  return byVariable;
}

const SUBJECTS = shareOf(TOYS, (info) => isFirstToy(info, "family"));

describe.each(SUBJECTS)("$id, written as a VCD and read back", (info) => {
  const subject = rememberAll(async () => {
    const multiplier = await load(info.id);
    const original = exampleRun(multiplier);
    return { multiplier, original, dump: throughVcd(original) };
  });

  test("passes the same checkpoints, and gives the same sentences and pictures", async () => {
    const { multiplier, original, dump } = await subject();
    const run = dump.runOf();
    expect([run.verdict, run.result]).toEqual(["passed", original.result]);
    expect(run.timeline).toEqual(original.timeline);
    expect(eventsOf(run)).toEqual(eventsOf(original));

    const storyOf = (of) =>
      [...of.frames()].map((frame) => narrate(multiplier.design, frame, String));
    expect(storyOf(run)).toEqual(storyOf(original));
    for (const figure of figuresOf(multiplier)) {
      for (const shot of shotsOf(info, figure, original)) {
        expect(pictureOf(figure, shot, run), shot.file).toBe(pictureOf(figure, shot, original));
      }
    }
    expect([...run.absent]).toEqual([]);
  });

  test("after a fault it leaves the reference in the same place", async () => {
    const { multiplier, original } = await subject();
    const cycle = original.timeline.startOf("compute") + 1;
    const faults = [{ signal: original.controller.register, bit: 0, cycle }];
    const faulty = exampleRun(multiplier, { faults });
    const { signal, ...place } = throughVcd(faulty).runOf().divergence;
    expect(faulty.divergence).toEqual({ ...place, signal: withoutTop(signal) });
  });

  test("what turns X is not checked from there on, and is neither right nor wrong", async () => {
    const { multiplier, original, dump } = await subject();
    const [first] = original.expectation.checkpoints;
    const { cycles } = original.ledger.tracker(first.id);
    const [unknown, from] = [dump.variableOf(first.signals[0]), Math.max(...cycles)];
    const run = dump.runOf({ unknown, from });
    expect([run.verdict, run.unchecked[0].what]).toEqual(["not checked", first.id]);
    const { total, compared, unchecked, wrong } = run.ledger.tally(run.lastCycle);
    expect([compared + unchecked, wrong]).toEqual([total, 0]);
    expect(run.ledger.trackersOf(run.lookUp(first.signals[0]).name)[0].seen).toBe(
      cycles.length - 1,
    );

    const isKnownIn = (cycle) =>
      run.frame(cycle).ifKnown(
        (frame) => frame.read(first.signals[0]) !== undefined,
        () => false,
      );
    expect([isKnownIn(from - 1), isKnownIn(from)]).toEqual([true, false]);
    for (const figure of figuresOf(multiplier)) {
      const shot = { part: partToShow(figure, undefined, run.frame(from)), cycle: from };
      expect(pictureOf(figure, shot, run), figure.id).not.toMatch(/undefined|NaN/);
    }
  });

  // A design has no way to a signal but the lookup, so one that is never asked for is never missed.
  test("without any one signal nothing throws, and all that needed it says so", async () => {
    const { multiplier, original, dump } = await subject();
    const { checkpoints, protocol } = original.expectation;
    const byVariable = readingsByVariable(info, multiplier, dump);
    expect(byVariable.size).toBeGreaterThan(20);

    const figures = figuresOf(multiplier);
    const faults = [];
    for (const [absent, readings] of byVariable) {
      const run = dump.runOf({ absent });
      const hasAbsent = (names) => names.some((name) => dump.variableOf(name) === absent);
      const unchecked = checkpoints.filter((each) => hasAbsent(namesIn(each))).map(({ id }) => id);
      if (hasAbsent([protocol.done, protocol.output])) unchecked.push("the result");
      expect([run.verdict, run.unchecked.map(({ what }) => what)], absent.name).toEqual([
        unchecked.length > 0 ? "not checked" : "passed",
        unchecked,
      ]);
      expect(hasAbsent(defaultWatches(figures, run).map(withoutTop)), absent.name).toBe(false);
      const silent = readings.filter(({ read }) => !read(run));
      faults.push(
        ...new Set(silent.map(({ label }) => `${label} hides that it lacks ${absent.name}`)),
      );
    }
    expect(faults).toEqual([]);
  });
});
