// From an edit in the page to its checked product, against building the same model with the toolchain.
import { execFileSync } from "node:child_process";
import { heapMegabytes } from "./footprint.ts";
import { median, printTable, rounded, verdict } from "./support/report.ts";
import { ALL_TOY_IDS, chosen } from "./support/subjects.ts";

const LARGE = "arch2-1024";
const WARM_UPS = 2;
const EDITS = 3;
const MANY_EDITS = 100;

async function openEditor(site, id) {
  const page = await site.openLab(`${id}?tool=source`);
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await page.getByRole("textbox", { name: /^Text of / }).press("ControlOrMeta+End");
  await page.keyboard.type("// ");
  return page;
}

/** In milliseconds, from the click on Run to the frame that shows the new run. */
async function timeEdit(page) {
  await page.keyboard.type("x");
  await page.getByText("Not run yet.").waitFor();
  return page.evaluate(async () => {
    const bar = document.querySelector(".edit-tool .tool-bar");
    const began = performance.now();
    bar.querySelector("button").click();
    while (bar.textContent.includes("Not run yet.")) await new Promise(requestAnimationFrame);
    const took = performance.now() - began;
    if (!document.querySelector("[aria-label='Edited RTL']")?.textContent.includes("is right")) {
      throw new Error("The edit did not run.");
    }
    return took;
  });
}

async function warmEditSeconds(site, id) {
  const page = await openEditor(site, id);
  const times = [];
  for (let edit = 0; edit < WARM_UPS + EDITS; edit++) times.push(await timeEdit(page));
  await page.close();
  return median(times.slice(WARM_UPS)) / 1000;
}

/** The build gives the committed bytes again. */
function toolchainSeconds(id) {
  const args = ["--import", "tsx", "wasm/build/models.ts", "--force", "--jobs", "1", id];
  const output = execFileSync(process.execPath, args, { encoding: "utf8" });
  return Number(new RegExp(`\\] ${id}: .* in (\\S+) s`).exec(output)[1]);
}

async function heapsAfterEdits(site) {
  const page = await openEditor(site, "arch2-toy");
  const readings = [];
  for (let edit = 1; edit <= 2 * MANY_EDITS; edit++) {
    await timeEdit(page);
    if (edit % MANY_EDITS === 0) readings.push(await heapMegabytes(page));
  }
  const workers = page.workers().length;
  await page.close();
  return { readings, workers };
}

export async function measureEditing(site) {
  const toys = [];
  for (const id of chosen(ALL_TOY_IDS)) {
    toys.push({ id, page: await warmEditSeconds(site, id), toolchain: toolchainSeconds(id) });
  }
  const large = await warmEditSeconds(site, LARGE);
  printTable(
    toys.map(({ id, page, toolchain }) => ({
      Model: `\`${id}\``,
      "In the page, s": page.toFixed(2),
      "Toolchain, s": toolchain.toFixed(1),
      Ratio: `${rounded(toolchain / page)}×`,
    })),
  );
  const { readings, workers } = await heapsAfterEdits(site);
  console.log(
    `${LARGE}: ${large.toFixed(2)} s. Heap after 100 and 200 edits: ${readings.map(rounded).join(", ")} MB`,
  );

  const [slowest] = toys.toSorted((a, b) => b.page - a.page);
  const leastGain = Math.min(...toys.map(({ page, toolchain }) => toolchain / page));
  return [
    verdict("Edit to checked product against the toolchain, least", leastGain, "×", { least: 10 }),
    verdict(`Edit to checked product, slowest toy (\`${slowest.id}\`)`, slowest.page, " s", {
      most: 1,
    }),
    verdict(`The same for \`${LARGE}\`, against that toy`, large / slowest.page, "×", { most: 2 }),
    verdict("Heap after 200 edits, against 100", readings[1] / readings[0], "×", { most: 1.05 }),
    verdict("Workers left after them", workers, "", { most: 0 }),
  ];
}
