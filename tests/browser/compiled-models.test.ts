// Our simulator of a netlist, held against Verilator's model of the same RTL.
import { describe, expect, test } from "vitest";
import { elementsOf, sizeOf } from "../../web/src/engine/signals.ts";
import { bytesOf } from "../../web/src/engine/simulation.ts";
import { range } from "../../web/src/math/arrays.ts";
import { seededRandom } from "../../web/src/math/random.ts";
import { compiledModel } from "../support/compiler.ts";
import { exampleRun, isFirstToy, isSmall, load, MODELS, shareOf } from "../support/models.ts";

const FAULTS_AT_PAPER_SIZE = 3;
/** A fault here can send a write past its array. The standard drops that, and Verilator wraps it. */
const UNGUARDED_INDEX = "shell.collector.count_q";

/** Both lay a variable out alike, but in different places. */
function differenceFinder(ours, theirs) {
  const { variables } = theirs.signals;
  const bytesIn = ({ signals }) =>
    Int32Array.from(
      variables.flatMap((variable) => {
        const { offset } = signals.find(variable.name);
        return range(sizeOf(variable)).map((byte) => offset + byte);
      }),
    );
  const [ourPlaces, theirPlaces] = [bytesIn(ours), bytesIn(theirs)];
  return (ourRun, theirRun) => {
    const theirFrames = theirRun.scan();
    for (const frame of ourRun.scan()) {
      const [a, b] = [bytesOf(frame), bytesOf(theirFrames.next().value)];
      for (let index = 0; index < ourPlaces.length; index++) {
        if (a[ourPlaces[index]] === b[theirPlaces[index]]) continue;
        const place = theirPlaces[index];
        const { name } = variables.find(
          (one) => one.offset <= place && place < one.offset + sizeOf(one),
        );
        return `${name} in cycle ${frame.cycle}`;
      }
    }
    return theirFrames.next().done ? undefined : "the length";
  };
}

/** One fault in each stored variable of a toy; a few anywhere in a large model. */
function faultsFor({ info, signals }, run) {
  const random = seededRandom(17n);
  const below = (count) => Number(random(32)) % count;
  const stored = signals.variables.filter(
    ({ kind, name }) => kind !== "wire" && name !== UNGUARDED_INDEX,
  );
  const chosen = info.toy
    ? stored
    : range(FAULTS_AT_PAPER_SIZE).map(() => stored[below(stored.length)]);
  return chosen.map((variable) => {
    const elements = elementsOf(variable);
    const { name, type } = elements[below(elements.length)];
    const cycle = run.timeline.startOf("compute") + below(run.timeline.cyclesIn("compute"));
    return { signal: name, bit: below(type.width), cycle };
  });
}

const SUBJECTS = shareOf(MODELS.filter(isSmall), (info) => isFirstToy(info, "family"));

describe.for(SUBJECTS)("$id", ({ id, toy }) => {
  test("has Verilator's signals, state machines and values, with faults too", async () => {
    const [ours, theirs] = [await compiledModel(id), await load(id)];
    const declared = ({ model }) => model.signals.variables.map(({ offset: _, ...rest }) => rest);
    expect(declared(ours)).toEqual(declared(theirs));
    expect(ours.model.scopes).toEqual(theirs.model.scopes);
    expect(ours.model.fsms).toEqual(theirs.model.fsms);
    expect(ours.source.build.warnings).toEqual([]);

    const differenceOf = differenceFinder(ours.model, theirs.model);
    const [run, theirRun] = [exampleRun(ours), exampleRun(theirs)];
    expect(run.verdict).toBe("passed");
    expect(differenceOf(run, theirRun)).toBeUndefined();

    const all = faultsFor(theirs.model, run);
    const differences = (toy ? all.map((fault) => [fault]) : [all]).flatMap((faults) => {
      const difference = differenceOf(exampleRun(ours, { faults }), exampleRun(theirs, { faults }));
      return difference ? { faults, difference } : [];
    });
    expect(differences).toEqual([]);
  });
});
