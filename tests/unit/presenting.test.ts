import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { conceal } from "../../web/src/app/present/conceal.ts";
import { drawQr, QR_CAPACITY } from "../../web/src/app/share/qr.ts";
import { restoreScene, shortScene } from "../../web/src/app/viewer/restore.ts";
import { readDeck, writeDeck } from "../../web/src/course/deck.ts";
import { presetGroups } from "../../web/src/designs/presets.ts";
import { atCycle, operandTexts, readScene, sceneLink } from "../../web/src/links/scene.ts";
import { stateOf } from "../../web/src/views/svg/mark-state.ts";
import { load } from "../support/models.ts";

async function open(link) {
  const { scene, damage } = readScene(link);
  return restoreScene(await load(scene.model), scene, damage);
}

describe("a deck file", () => {
  const [, example] = /````markdown\n(.*?)````/s.exec(readFileSync("docs/presenting.md", "utf8"));
  const first = readFileSync("tests/released/deck.json", "utf8");
  const changed = (change) => JSON.stringify({ ...JSON.parse(first), ...change });

  test("as in the manual is read, and reads back the same once written", () => {
    const { deck } = readDeck(example, expect.fail);
    expect(deck.slides.at(-1)).toMatchObject({ until: 8, asks: true, stride: "cycle" });
    expect(readDeck(writeDeck(deck), expect.fail).deck).toEqual(deck);
  });

  test.each([
    ["cut short", first.slice(0, 60), "not valid JSON at line"],
    ["newer", changed({ version: 2 }), "it has version 2"],
    ["of another kind", changed({ format: "modmul-lab-answers" }), "the field format"],
    ["misspelt", first.replace("notes", "nots"), "nots"],
    ["leading elsewhere", first.replace("#/lab/", "javascript:"), "slides.0.scene"],
  ])("in JSON that is %s is refused with the reason", (_, text, reason) => {
    const reasons = [];
    readDeck(text, (_line, message) => reasons.push(message));
    expect(reasons).toEqual([expect.stringContaining(reason)]);
  });
});

describe("a shared link", () => {
  test.each(["arch2-radix4-1024", "amns-seq-128", "ntt16-radix4-192"])(
    "to any preset of %s is short, and restores its operands",
    async (id) => {
      const { model, design } = await load(id);
      const presets = presetGroups(model.info, design).flatMap((group) => group.presets);
      expect(presets.length).toBeGreaterThan(4);
      for (const { operands } of presets) {
        const query = new URLSearchParams(operandTexts(operands, "hex"));
        const view = await open(`#/lab/${id}?${query}`);
        const link = sceneLink(shortScene(view));
        expect(link.length).toBeLessThan(60);
        const reopened = await open(link);
        expect(reopened.notices).toEqual([]);
        expect(reopened.product.operands).toEqual(view.product.operands);
      }
    },
  );

  test("spells out operands that are no preset", async () => {
    const link = "#/lab/arch2-1024?x=0x5&y=0x7&m=0x65&cycle=100";
    expect(sceneLink(shortScene(await open(link)))).toBe(link);
  });

  test("says so if its preset does not exist", async () => {
    const { notices } = await open("#/lab/arch2-toy?preset=gone");
    expect(notices).toEqual([expect.stringContaining('preset "gone"')]);
  });

  test("fits a QR code up to the stated length", () => {
    expect(drawQr("x".repeat(QR_CAPACITY)).size).toBe(177 + 8);
    expect(drawQr("x".repeat(QR_CAPACITY + 1))).toBeUndefined();
  });

  test("moves to another cycle and keeps its other fields", () => {
    expect(atCycle("#/lab/a?cycle=3&odd=1", 9)).toBe("#/lab/a?odd=1&cycle=9");
    expect(atCycle("#/lab/a", 0)).toBe("#/lab/a?cycle=0");
  });
});

test.each(["arch2-toy", "ntt16-radix2-toy", "amns-seq-toy"])(
  "no figure of %s shows a new value while it is asked for",
  async (id) => {
    const { figures, frame } = await open(`#/lab/${id}`);
    let covered = 0;
    for (let step = 1; step < 12; step++) {
      const [before, after] = [frame.at(frame.cycle + step - 1), frame.at(frame.cycle + step)];
      for (const figure of figures) {
        const diagram = figure.draw(figure.parts?.choices[0].id ?? "", frame.at(0));
        const marks = conceal(diagram, { before, after }).marks(diagram.bounds);
        covered += marks.filter(({ label }) => label === "?").length;
        const shown = marks.filter(
          (mark) => mark.kind === "readout" && stateOf(mark, after, "dec").tone !== "hidden",
        );
        const leaks = shown.filter((mark) => {
          const { content } = stateOf(mark, after, "dec");
          return content !== undefined && content !== stateOf(mark, before, "dec").content;
        });
        expect(leaks).toEqual([]);
      }
    }
    expect(covered).toBeGreaterThan(20);
  },
);
