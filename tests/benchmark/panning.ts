// What dragging the waveforms costs the page's main thread.
import { median, percentile, printTable, rounded } from "./support/report.ts";

const MODEL = "tenca-koc-4096";
const SAMPLES = 60;

/** The main thread's time for each action, with the script, layout and paint that follow from it. */
async function timesOf(page, act) {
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
  return times;
}

export async function measurePanning(site) {
  const { scopes, groups } = await import(`../../wasm/models/${MODEL}.json`);
  const registers = scopes.flatMap(({ path, group }) =>
    groups[group]
      .filter(({ kind }) => path && kind === "register")
      .map(({ name }) => `watch=${path}.${name}`),
  );
  const page = await site.openLab(
    `${MODEL}?tool=waves&cycle=4000&${registers.slice(0, 50).join("&")}`,
  );
  const separator = await page.getByRole("separator").boundingBox();
  await page.mouse.move(400, separator.y + 1);
  await page.mouse.down();
  await page.mouse.move(400, 100);
  await page.mouse.up();

  const rows = [];
  for (const [zoom, clicks] of [
    ["single cycles", 0],
    ["half the run", 8],
  ]) {
    for (let click = 0; click < clicks; click++)
      await page.getByLabel("Fewer pixels a cycle").click();
    await page.mouse.move(600, 600);
    await page.mouse.down();
    const times = await timesOf(page, (sample) => page.mouse.move(600 - 3 * sample, 600));
    rows.push({
      [`Pan 50 waves of \`${MODEL}\``]: `With ${zoom} in view`,
      "Median, ms": rounded(median(times)),
      "95th": rounded(percentile(times, 0.95)),
    });
    await page.mouse.up();
  }
  await page.close();
  printTable(rows);
  return [];
}
