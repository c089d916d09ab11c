import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SHELF_FORMAT } from "../../web/src/app/deck/format.ts";
import { checkCourse } from "../../web/src/course/check.ts";
import { publish, readCourse } from "../../web/src/course/course.ts";
import { asMarkdown, BLANK_SLIDE, readDeck, writeDeck } from "../../web/src/course/deck.ts";
import { markdownHtml } from "../../web/src/course/markdown.ts";
import { poseQuestion } from "../../web/src/course/question.ts";
import { seedOf } from "../../web/src/course/submission.ts";
import { courseIn } from "../support/class.ts";
import { hardware } from "../support/exercises.ts";

const FENCE = "```";
const FIVE_WEEKS = courseIn("content/course");

function reading(files) {
  const texts = Object.entries({ "course.md": "# Mine", ...files }).map(([path, text]) => [
    path,
    Buffer.from(text),
  ]);
  return readCourse({ texts: new Map(texts), images: {}, mistakes: [] });
}

function assignment(kind, ...lines) {
  const text = ["# A", "## Item", `${FENCE}${kind}`, ...lines, FENCE].join("\n");
  return { "assignments/a.md": text };
}

function scene(...lines) {
  return { "decks/d.md": ["# One", "---", "# Two", `${FENCE}scene`, ...lines, FENCE].join("\n") };
}

function soundDeck(text) {
  return readDeck(text, (line, message) => expect.fail(`${line}: ${message}`)).deck;
}

function html(text) {
  return markdownHtml(text, { folder: "pages", images: {} });
}

test.each([
  [scene("#/lab/arch2-tyo"), "decks/d.md:5", "arch2-tyo"],
  [scene("#/lab/arch2-toy?view=gone"), "decks/d.md:5", "has no view"],
  [scene("#/lab/arch2-toy?m=28"), "decks/d.md:5", "odd"],
  [scene("#/lab/arch2-toy", "until: 99"), "decks/d.md:5", "past the run's last"],
  [scene("#/lab/arch2-toy", "untill: 9"), "decks/d.md:6", "no setting"],
  [{ "pages/p.md": "# P\n\n$\\frac{1$" }, "pages/p.md:3", "formula"],
  [{ "pages/p.md": "# P\n![a](../images/a.png)" }, "pages/p.md:2", "images/a.png"],
  [{ "pages/p.md": "# P\n[a](#/learn/nothing)" }, "pages/p.md:2", "no lesson"],
  [{ "pages/p.md": "---\nversion: 2\n---\n# P" }, "pages/p.md:2", "version 2"],
  [assignment("question q", "answer: a + 1"), "assignments/a.md:3", "not defined"],
  [assignment("question q", "a = a", "answer: a"), "assignments/a.md:3", "depends on itself"],
  [
    assignment("question q", "a = random(1, 9)", "answer: inverse(a, 10)"),
    "assignments/a.md:3",
    "inverse",
  ],
  [assignment("qeustion q", "answer: 42"), "assignments/a.md:2", "no block"],
  [assignment("exercise nothing"), "assignments/a.md:3", "no exercise"],
  [assignment("lab m", "function: modmul", "bits: 8"), "assignments/a.md:3", "budget"],
])("the mistake in %j is named", async (files, place, words) => {
  const [{ file, line, message }] = await checkCourse(reading(files), hardware);
  expect([`${file}:${line}`, message]).toEqual([place, expect.stringContaining(words)]);
});

test("a file with a byte-order mark and Windows line ends reads like a clean one", () => {
  const path = "assignments/week-2.md";
  const text = readFileSync(`content/course/${path}`, "utf8");
  const { course } = reading({ [path]: `\ufeff${text.replaceAll("\n", "\r\n")}` });
  expect(course.assignments["week-2"]).toEqual(FIVE_WEEKS.assignments["week-2"]);
});

test.each([
  "<script>alert(1)</script>",
  "<img src=x onerror=alert(1)>",
  "[a](javascript:alert(1))",
  "[a][b]\n\n[b]: JavaScript:alert(1)",
  "<javascript:alert(1)>",
  "![a](https://example.org/a.png)",
  "$\\href{javascript:alert(1)}{a}$",
])("%s runs nothing and fetches nothing", (text) => {
  expect(html(text)).not.toMatch(/<(script|img)|href="javascript/i);
});

describe("the five-week course", () => {
  const assignments = Object.values(FIVE_WEEKS.assignments);

  test("has five decks that open with a formula and no datapath, and two labs", () => {
    const openings = Object.values(FIVE_WEEKS.decks).map(({ slides }) =>
      slides.slice(
        0,
        slides.findIndex(({ scene }) => scene?.startsWith("#/lab/")),
      ),
    );
    expect(openings).toHaveLength(5);
    for (const slides of openings) expect(slides.map(({ text }) => text).join()).toContain("$$");
    expect(assignments).toHaveLength(5);
    expect(
      assignments.filter(({ items }) => items.some(({ kind }) => kind === "lab")),
    ).toHaveLength(2);
  });

  test("gives the page the numbers that it marks with, and no answer", async () => {
    const published = publish(FIVE_WEEKS, true).assignments;
    for (const { name, items } of assignments) {
      const shown = JSON.parse(JSON.stringify(published[name].items));
      for (const [index, item] of items.entries()) {
        for (const secret of ["answer", "hint", "solution", "hidden"]) {
          expect(shown[index]).not.toHaveProperty(secret);
        }
        if (item.kind !== "question") continue;
        const pose = (one) => poseQuestion(one, seedOf(name, "s1"), hardware);
        const [onPage, inMarking] = [await pose(shown[index]), await pose(item)];
        expect(inMarking.answer).toBeDefined();
        expect(onPage.choices).toEqual(inMarking.choices);
        expect(Object.fromEntries(inMarking.values)).toMatchObject(
          Object.fromEntries(onPage.values),
        );
      }
    }
  });
});

test("numbers follow from the id, however it is typed, and from the assignment", () => {
  expect(seedOf("a", " S 123 ")).toBe(seedOf("a", "s123"));
  expect(new Set([seedOf("a", "s1"), seedOf("a", "s2"), seedOf("b", "s1")]).size).toBe(3);
});

describe("a deck", () => {
  const PIECES = [..."a \n#*_$`-:<>&\\1.", "---", FENCE, "Notes:", "scene", "<!--", "-->"];
  const typed = fc.array(fc.constantFrom(...PIECES)).map((pieces) => pieces.join(""));

  test("of the course reads back the same once written", () => {
    for (const deck of Object.values(FIVE_WEEKS.decks)) {
      expect(soundDeck(writeDeck(deck))).toEqual(deck);
    }
  });

  test("keeps its slides and scenes apart, whatever is typed into them", () => {
    const property = fc.property(typed, typed, (text, notes) => {
      const first = { ...BLANK_SLIDE, title: "A", text, notes, scene: "#/lab/a" };
      const written = writeDeck({ title: "T", slides: [first, { ...BLANK_SLIDE, title: "B" }] });
      expect(soundDeck(written).slides).toMatchObject([
        { title: "A", scene: "#/lab/a" },
        { title: "B" },
      ]);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  test("of version 1 shows its plain texts as they were typed", () => {
    const shown = (text) =>
      html(asMarkdown(text))
        .replace(/<[^>]*>/g, "")
        .replace(/&#x(\w+);/g, (_, code) => String.fromCodePoint(Number.parseInt(code, 16)));
    const bare = (text) => text.replace(/\s/g, "");
    const property = fc.property(typed, (text) => {
      expect(bare(shown(text))).toBe(bare(text));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test("of version 1 opens whole, from a file and from a browser's storage", () => {
    const text = readFileSync("tests/released/deck.json", "utf8");
    const { title, slides } = JSON.parse(text);
    expect(soundDeck(text)).toMatchObject({ title, slides });
    const decks = [{ id: "a", title, slides: slides.map((one, id) => ({ ...one, id: `${id}` })) }];
    expect(SHELF_FORMAT.schema.parse({ version: 1, decks })).toMatchObject({ version: 2, decks });
  });
});
