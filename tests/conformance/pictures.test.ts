// A change to a figure, meant or not, shows as a diff of `pictures/`. See docs/contributing.md.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { figuresOf } from "../../web/src/designs/figures.ts";
import { exampleRun, load, TOYS } from "../support/models.ts";
import { compact, folderOf, pictureOf, shotsOf, storedFiles } from "../support/pictures.ts";

for (const info of TOYS) {
  const multiplier = await load(info.id);
  const run = exampleRun(multiplier);
  const figures = figuresOf(multiplier);

  describe(info.id, () => {
    for (const figure of figures) {
      test(`${figure.id} looks as stored`, async () => {
        for (const shot of shotsOf(info, figure, run)) {
          const picture = compact(pictureOf(figure, shot, run));
          await expect.soft(picture).toMatchFileSnapshot(join(folderOf(info), shot.file));
        }
      });
    }

    test("no stored picture is left over", () => {
      const wanted = figures
        .flatMap((figure) => shotsOf(info, figure, run))
        .map(({ file }) => file);
      const leftOver = storedFiles(info).filter((file) => !wanted.includes(file));
      expect(leftOver, `Delete these from ${folderOf(info)}.`).toEqual([]);
    });
  });
}
