import { existsSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { TERMS } from "../../web/src/app/glossary/symbols.ts";
import { APPENDICES, headingId, LESSONS, parseLessonLink } from "../../web/src/app/learn/course.ts";
import { restoreScene } from "../../web/src/app/viewer/restore.ts";
import { readScene } from "../../web/src/links/scene.ts";
import { findFaults } from "../support/lesson-claims.ts";
import { LESSON_FOLDER, lessonSource, nodesOf } from "../support/lesson-tree.ts";
import { load } from "../support/models.ts";

const SLUGS = [...LESSONS, ...APPENDICES].map(({ slug }) => slug);

function placesIn(slug) {
  return nodesOf(lessonSource(slug)).flatMap(({ kind, text, props }) => {
    if (kind === "heading") return headingId(text);
    return kind === "Erratum" ? props.id : [];
  });
}

async function expectToOpen(url) {
  if (url.startsWith("#/lab/")) {
    const { scene, damage } = readScene(url);
    const { notices, product } = restoreScene(await load(scene.model), scene, damage);
    expect([...notices, ...product.problems], url).toEqual([]);
  } else if (url.startsWith("#/learn/")) {
    const { slug, place } = parseLessonLink(url);
    expect(SLUGS, url).toContain(slug);
    if (place) expect(placesIn(slug), url).toContain(place);
  } else {
    const page = /^#\/(tools\/[\w-]+|\w+)/.exec(url)?.[1];
    const file = new URL(`../../web/src/app/${page}/Page.tsx`, import.meta.url);
    expect(existsSync(file), url).toBe(true);
  }
}

test("the course lists every text", () => {
  const files = readdirSync(LESSON_FOLDER).filter((name) => name.endsWith(".mdx"));
  expect(files.toSorted()).toEqual(SLUGS.map((slug) => `${slug}.mdx`).toSorted());
});

describe.each(SLUGS)("%s", (slug) => {
  test("every claim holds, and no number goes unchecked", async () => {
    expect(await findFaults(lessonSource(slug))).toEqual([]);
  });

  test("every link opens", async () => {
    const links = nodesOf(lessonSource(slug)).filter(({ kind }) => kind === "link");
    const urls = slug === "glossary" ? TERMS.flatMap(({ at }) => (at ? `#/learn/${at}` : [])) : [];
    urls.push(...links.map(({ url }) => url));
    expect(urls).not.toEqual([]);
    for (const url of urls) await expectToOpen(url);
  });
});

test.each(LESSONS)("$slug has all the parts of a lesson", (lesson) => {
  const nodes = nodesOf(lessonSource(lesson.slug));
  const all = (wanted) => nodes.filter(({ kind }) => kind === wanted);
  expect([all("Goals").length, all("Summary").length]).toEqual([1, 1]);
  expect(all("Paper").length).toBeGreaterThan(0);
  expect(all("Scene").length).toBeGreaterThanOrEqual(3);
  for (const scene of all("Scene")) {
    expect(all("At").some(({ inside }) => inside.includes(scene))).toBe(true);
  }
  const earlier = LESSONS.slice(0, LESSONS.indexOf(lesson)).map(({ slug }) => slug);
  expect(earlier).toEqual(expect.arrayContaining(lesson.needs));
});

describe("the checker", () => {
  const inScene = (prose) =>
    `<Scene model="arch2-toy" view="datapath" cycle="12" x="21" y="27" m="29">\n\n${prose}\n\n</Scene>`;

  test.each([
    ["$21 \\cdot 27 = 576$", "is false"],
    ["$x = 21 \\cdot 27 \\bmod 29 = 15$", "is false"],
    ["$15 \\cdot 32 \\equiv 17 \\pmod{29}$", "is false"],
    ["$\\lceil 7 / 2 \\rceil < 4$", "is false"],
    ["$3! = 6$", "Cannot evaluate"],
    ["It takes 99 cycles.", "nothing checks 99"],
    ['It is <Signal of="subtractor.z_i">45</Signal>.', "it is 44"],
    ["It is <Shown>45</Shown>.", "it is "],
    ["It is <Result>16</Result>.", "it is 15"],
    ['It is <Cycles count="compute">8</Cycles>.', "it is 7"],
    ['It is <Quoted of="arch2-1024" field="mhz">106</Quoted>.', "it is 106.4"],
    ['It is <Calc is="2 / 3">0.66</Calc>.', "it is 0.67"],
    ['In <At cycle="5" begins="RUN" />.', "RUN began in cycle 4"],
    ['In <At cycle="5" says="x_0" />.', "the narration is"],
    ['In <At cycle="5" />.', "needs says or begins"],
    ['In <At cycle="17" says="result" />.', "has cycles 0 to 16"],
    ['In <At cycle="4" view="gates" begins="RUN" />.', "no view gates"],
    ['In <At cycle="4" view="pe" part="9" begins="RUN" />.', "no part 9"],
    ['In <At cycle="4" x="29" y="1" begins="RUN" />.', "x must be less than m"],
  ])("refuses %s", async (prose, reason) => {
    expect((await findFaults(inScene(prose)))[0]).toContain(reason);
  });
});
