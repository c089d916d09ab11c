// What the page costs a weak laptop: bytes to load, memory, and work while nothing happens.
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { modelIsOpen } from "../support/model-is-open.ts";
import { printTable, rounded, verdict } from "./support/report.ts";
import { traceOf } from "./support/site.ts";
import { EXTREME_IDS, LARGEST_IDS } from "./support/subjects.ts";

const CHANGES = 100;
const SETTLE_MS = 500;
const IDLE_MS = 2000;
const IDLE_ROUTES = ["", "lab", "lab/arch2-4096?tool=waves", "learn/montgomery", "compare", "rsa"];
const SCHEDULED_WORK = ["TimerFire", "FireAnimationFrame", "FireIdleCallback", "Paint"];

async function firstLoadKilobytes(site, id) {
  const page = await site.newPage();
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(`${site.url}#/lab/${id}`);
  await modelIsOpen(page, id);
  await page.evaluate("document.fonts.ready");
  await sleep(SETTLE_MS);
  const files = await Promise.all(bodies);
  await page.close();
  const total = (compress) => files.reduce((sum, body) => sum + compress(body).length, 0) / 1000;
  return { gzip: total(gzipSync), brotli: total(brotliCompressSync) };
}

/** After a collection. Snapshots are typed arrays, which lie outside the heap proper. */
export async function heapMegabytes(page) {
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return (usedSize + backingStorageSize) / 1e6;
}

async function heapWithEveryFigure(site, id) {
  const page = await site.openLab(id);
  for (const tab of await page.getByRole("tablist", { name: "Figures" }).getByRole("tab").all()) {
    await tab.click();
  }
  const megabytes = await heapMegabytes(page);
  await page.close();
  return megabytes;
}

/** The heap after each hundred changes. The first hundred also load and compile all the code. */
async function heapAfterChanges(site) {
  const page = await site.openLab("arch2-toy");
  const readings = [];
  for (let change = 1; change <= 3 * CHANGES; change++) {
    // Each hundred ends on the same two models, since the last but one may still be held.
    const place = change % CHANGES;
    const id = place === 0 ? "arch2-toy" : EXTREME_IDS[place % EXTREME_IDS.length];
    await page.evaluate((hash) => location.replace(hash), `#/lab/${id}`);
    await modelIsOpen(page, id);
    if (change % CHANGES === 0) readings.push(await heapMegabytes(page));
  }
  await page.close();
  return readings;
}

async function workWhilePaused(site, route) {
  const page = await site.newPage();
  await page.goto(`${site.url}#/${route}`, { waitUntil: "networkidle" });
  const play = page.getByRole("button", { name: "Play", exact: true }).first();
  if (await play.isVisible()) {
    await play.click();
    await page.getByRole("button", { name: "Pause", exact: true }).first().click();
    await page.mouse.move(0, 0);
  }
  await sleep(IDLE_MS);
  const events = await traceOf(page, () => sleep(IDLE_MS));
  await page.close();
  return events.filter(({ name }) => SCHEDULED_WORK.includes(name)).length;
}

export async function measureFootprint(site) {
  const models = [];
  for (const id of ["arch2-toy", ...EXTREME_IDS]) {
    const [load, heap] = [await firstLoadKilobytes(site, id), await heapWithEveryFigure(site, id)];
    models.push({ id, load, heap });
  }
  printTable(
    models.map(({ id, load, heap }) => ({
      Model: `\`${id}\``,
      "First load with gzip, KB": rounded(load.gzip),
      "With Brotli": rounded(load.brotli),
      "Heap, MB": rounded(heap),
    })),
  );
  const heaps = await heapAfterChanges(site);
  console.log(`Heap after 100, 200 and 300 changes of model: ${heaps.map(rounded).join(", ")} MB`);
  let scheduled = 0;
  for (const route of IDLE_ROUTES) scheduled += await workWhilePaused(site, route);

  const [heaviest] = models.toSorted((a, b) => b.load.gzip - a.load.gzip);
  const largestHeap = Math.max(
    ...models.filter(({ id }) => LARGEST_IDS.includes(id)).map(({ heap }) => heap),
  );
  return [
    verdict("First load of the workbench, gzip", models[0].load.gzip, " KB", { most: 200 }),
    verdict(
      `First load on the heaviest model (\`${heaviest.id}\`), gzip`,
      heaviest.load.gzip,
      " KB",
      { most: 300 },
    ),
    verdict("Heap on the largest models", largestHeap, " MB", { most: 150 }),
    verdict("Heap after 300 changes of model, against 200", heaps[2] / heaps[1], "×", {
      most: 1.05,
    }),
    verdict("Timers, frames and paints of paused pages", scheduled, "", { most: 0 }),
  ];
}
