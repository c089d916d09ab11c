// The ready lecture and docs/lecture.md: every scene opens, and what is said of it is so.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { READY_DECKS } from "../../web/src/app/deck/routes.ts";
import { restoreScene } from "../../web/src/app/viewer/restore.ts";
import { cycleCounts } from "../../web/src/designs/product.ts";
import { exercisesOf } from "../../web/src/exercises/catalog.ts";
import { readScene } from "../../web/src/links/scene.ts";
import { load } from "../support/models.ts";

const { slides } = READY_DECKS.find(({ id }) => id === "lecture");
const guide = readFileSync("docs/lecture.md", "utf8");
const EXAMPLE = "x=21&y=27&m=29";

async function open(link) {
  const { scene, damage } = readScene(link);
  const view = restoreScene(await load(scene.model), scene, damage);
  expect([...view.notices, ...view.product.problems], link).toEqual([]);
  const { run } = view.frame;
  const { model, design } = view.product.multiplier;
  return {
    ...view,
    ...view.product,
    run,
    design,
    params: model.info.params,
    cycles: cycleCounts(design, run),
  };
}

async function computeCycles(model) {
  return (await open(`#/lab/${model}`)).cycles.compute;
}

/** The cells of the rows of the guide's table that has this first heading. */
function tableRows(heading) {
  const table = guide.split("\n\n").find((block) => block.startsWith(`| ${heading} `));
  const lines = table.split("\n").slice(2);
  return lines.map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

/** q and the new S in each of the example's five iterations. */
function iterations(run) {
  return [7, 8, 9, 10, 11].map((cycle) => {
    const next = run.frame(cycle + 1);
    return [run.frame(cycle).read("kernel.q"), next.read("kernel.s1_q") + next.read("kernel.s2_q")];
  });
}

function iterationStarts({ run, design }) {
  const steps = [...run.frames()].map((frame) => frame.phase === "compute" && design.step(frame));
  return [0, 1, 2, 3, 4].map((iteration) => steps.indexOf(`iteration ${iteration}`));
}

/** By slide: phrases of its title or notes, with their numbers taken from its own run. */
const CLAIMS = {
  1: ({ cycles }) => [`product in ${cycles.compute} cycles`],
  2: ({ run }) => [
    `q are ${iterations(run)
      .map(([q]) => q)
      .join(", ")}`,
    `S becomes ${iterations(run)
      .map(([, sum]) => sum)
      .join(", ")}.`,
  ],
  3: ({ run, design: { factor } }) => [
    `${iterations(run)[4][1]} − 29 = ${run.result}`,
    `r = ${factor.value}, and ${run.result}·32 mod 29 = ${(run.result * factor.value) % 29n}`,
  ],
  4: (scene) => [`${scene.params.w}-bit words`, `Not until cycle ${iterationStarts(scene)[1]},`],
  5: ({ cycles }) => [`takes ${cycles.compute} cycles`],
  6: (scene) => [
    `begin in cycles ${iterationStarts(scene).slice(0, 4).join(", ")} and ${iterationStarts(scene)[4]}`,
    `takes ${scene.cycles.compute} cycles, on ${scene.params.pes} PEs`,
  ],
  8: async ({ cycles }) => [
    `${cycles.compute} cycles, against ${await computeCycles("tenca-koc-toy")}`,
  ],
  9: ({ cycles }) => [`also takes ${cycles.compute} cycles`],
  10: ({ run }) => [
    `flipped in cycle ${run.divergence.cycle}`,
    `the result is ${run.result}, not ${run.expected}`,
  ],
  11: async ({ run, design }) => [
    `the result is ${run.result},`,
    `r = ${design.factor.value}`,
    `takes ${await computeCycles("arch2-radix4-1024")} cycles against ${await computeCycles("arch2-1024")}`,
  ],
  12: ({ run, params }) => [`${params.points} independent products`, `= ${run.result},`],
  13: ({ cycles }) => [`one transform takes ${cycles.transform} cycles`],
  14: ({ cycles }) => [`one transform takes ${cycles.transform} cycles`],
  15: ({ cycles: { forward, inverse, transform, compute } }) => [
    `Count the transforms: ${(forward + inverse) / transform},`,
    `take ${forward + inverse} of the ${compute} cycles`,
  ],
  16: ({ design, params }) => [`r = ${design.factor.value}`, `need ${params.points} points`],
  17: ({ params }) => [`modulo ${params.ring.replace(/\^(\d+)\+/, "^{$1} + ")}`],
  18: ({ cycles, params }) => [`with ${params.n} small`, `takes ${cycles.compute} cycles`],
  19: async ({ cycles }) => [
    `takes ${cycles.compute} cycles against ${await computeCycles("amns-seq-toy")}`,
  ],
  20: async ({ cycles }) => [
    `Tenca–Koç takes ${await computeCycles("tenca-koc-1024")} cycles`,
    `Architecture 2 takes ${cycles.compute},`,
    `radix-4 form ${await computeCycles("arch2-radix4-1024")}.`,
  ],
};

describe("the lecture", () => {
  const numbered = slides.map((slide, index) => ({ ...slide, number: index + 1 }));

  test.each(numbered)("slide $number, $title", async ({ number, title, notes, scene, until }) => {
    const opened = await open(scene);
    expect(opened.run.matches).toBe(!scene.includes("flip="));
    if (until !== undefined) {
      expect(until).toBeGreaterThan(opened.frame.cycle);
      expect(until).toBeLessThanOrEqual(opened.run.lastCycle);
    }
    for (const claim of (await CLAIMS[number]?.(opened)) ?? []) {
      expect(`${title} ${notes}`).toContain(claim);
    }
  });

  test("the plan lists the deck's slides, and fills 90 minutes", () => {
    const rows = tableRows("Start");
    let minute = 0;
    for (const [start, minutes] of rows) {
      expect(Number(start)).toBe(minute);
      minute += Number(minutes);
    }
    expect(minute).toBe(90);
    expect(rows.filter(([, , slide]) => slide).map((row) => row.slice(2, 5))).toEqual(
      numbered.map(({ number, title, scene }) => [
        String(number),
        title,
        `\`${readScene(scene).scene.model}\``,
      ]),
    );
  });

  test("the table for the board is what the hardware does", async () => {
    const { run } = await open(slides[1].scene);
    expect(tableRows("i").map((row) => row.slice(3).map(BigInt))).toEqual(iterations(run));
  });
});

describe("the lab assignment", () => {
  test("part A sets exercises that exist, and the command grades just those", () => {
    const lessons = tableRows("Lesson").map(([link, count, hunts]) => {
      const [, slug] = /learn\/([\w-]+)/.exec(link);
      const exercises = exercisesOf(slug);
      expect(exercises).toHaveLength(Number(count));
      const titles = exercises.filter(({ kind }) => kind === "hunt").map(({ title }) => title);
      expect(titles.join("; ")).toBe(hunts);
      return slug;
    });
    expect(guide).toContain(`(${lessons.flatMap(exercisesOf).length} points)`);
    expect(guide).toContain(`*.json ${lessons.map((slug) => `--lesson ${slug}`).join(" ")} --out`);
  });

  test("the answers to part B hold", async () => {
    const models = [...guide.matchAll(/`#\/lab\/([\w-]+)`/g)].map(([, model]) => model);
    const [first, second, third] = await Promise.all(models.map(computeCycles));
    expect(guide).toContain(`${first}, ${second} and ${third} cycles`);

    const flips = [...guide.matchAll(/`(flip=[^`]+)`/g)].map(([, flip]) => flip);
    const faulty = await Promise.all(
      flips.map((flip) => open(`#/lab/arch2-toy?${EXAMPLE}&${flip}`)),
    );
    expect(faulty.map(({ run }) => run.result)).toEqual([26n, 15n]);

    for (const [operands, verdict] of [
      [EXAMPLE, "so the result is Z − M."],
      ["x=1&y=1&m=29", "so the result is Z."],
    ]) {
      const { run, design } = await open(`#/lab/arch2-toy?${operands}`);
      expect(design.narrate(run.frame(14), String)).toContain(verdict);
      expect(run.lastCycle).toBe(16);
    }
  });
});
