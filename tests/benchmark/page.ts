// `npm run bench:page`: what stepping and panning cost in Chromium, as ratios from one run.
import { resolve } from "node:path";
import { launchBrowser } from "../../scripts/chromium.ts";
import { serveBuiltSite } from "../../scripts/site.ts";
import catalog from "../../wasm/models/catalog.json";

const SAMPLES = 60;
const FRAME_MS = 1000 / 60;

const site = await serveBuiltSite(resolve(".build", "benchmark-site"));
const browser = await launchBrowser();

async function open(scene) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${site.url}#/lab/${scene}`, { waitUntil: "networkidle" });
  await page.waitForFunction(
    "document.querySelector('.workbench') && !document.querySelector('[aria-busy=true]')",
  );
  return page;
}

/** The main thread's time for each action, with the script, layout and paint that follow from it. */
async function measure(page, name, act) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find((metric) => metric.name === "TaskDuration").value;
  };
  const times = [];
  for (let before = await busyMs(); times.length < SAMPLES; ) {
    await act(times.length);
    const after = await busyMs();
    times.push(after - before);
    before = after;
  }
  times.sort((a, b) => a - b);
  const frames = (share) => (times[Math.floor(share * SAMPLES)] / FRAME_MS).toFixed(2);
  console.log(`| ${name} | ${frames(0.5)} | ${frames(0.95)} |`);
}

async function measureStepping(id) {
  const page = await open(id);
  const lastCycle = Number(await page.getByRole("slider").getAttribute("max"));
  for (const tab of await page.getByRole("tablist", { name: "Figures" }).getByRole("tab").all()) {
    await tab.click();
    await page.getByRole("slider").fill(String(lastCycle >> 1));
    const step = (sample) => page.keyboard.press(sample % 10 < 5 ? "ArrowRight" : "ArrowLeft");
    await measure(page, `Step ${id}, ${await tab.textContent()}`, step);
  }
  await page.close();
}

async function measurePanning(id) {
  const { scopes, groups } = await import(`../../wasm/models/${id}.json`);
  const registers = scopes.flatMap(({ path, group }) =>
    groups[group]
      .filter(({ kind }) => path && kind === "register")
      .map(({ name }) => `watch=${path}.${name}`),
  );
  const page = await open(`${id}?tool=waves&cycle=4000&${registers.slice(0, 50).join("&")}`);
  const separator = await page.locator(".drawer-separator").boundingBox();
  await page.mouse.move(400, separator.y + 1);
  await page.mouse.down();
  await page.mouse.move(400, 100);
  await page.mouse.up();

  for (const [zoom, clicks] of [
    ["single cycles", 0],
    ["half the run", 8],
  ]) {
    for (let click = 0; click < clicks; click++)
      await page.getByLabel("Fewer pixels a cycle").click();
    await page.mouse.move(600, 600);
    await page.mouse.down();
    await measure(page, `Pan 50 waves of ${id}, ${zoom} in view`, (sample) =>
      page.mouse.move(600 - 3 * sample, 600),
    );
    await page.mouse.up();
  }
  await page.close();
}

const largest = [...new Set(catalog.map(({ family }) => family))].map(
  (family) =>
    catalog.filter((info) => info.family === family).sort((a, b) => b.bits - a.bits)[0].id,
);
const chosen = process.argv.slice(2);

console.log("| Action | Median, in frames of 1/60 s | 95th percentile |\n|---|---|---|");
for (const id of chosen.length > 0 ? chosen : ["arch2-toy", "arch2-1024", ...largest])
  await measureStepping(id);
if (chosen.length === 0) await measurePanning("tenca-koc-4096");
await browser.close();
site.close();
