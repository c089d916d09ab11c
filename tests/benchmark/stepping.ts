// From a key press to the frame that shows it, in every figure.
import { setTimeout as sleep } from "node:timers/promises";
import { median, percentile, printTable, rounded, verdict } from "./support/report.ts";
import { traceOf } from "./support/site.ts";
import { chosen, EXTREME_IDS, TOY_IDS } from "./support/subjects.ts";

const PRESSES = 20;
/** Together no multiple of the refresh interval, so that presses fall at every point of a frame. */
const [HELD_MS, PAUSE_MS] = [35, 12];

/** There and back again. */
async function pressKeys(page, count, keys) {
  for (let press = 0; press < count; press++) {
    await page.keyboard.press(keys[press < count / 2 ? 0 : 1], { delay: HELD_MS });
    await sleep(PAUSE_MS);
  }
}

/** `painted` ends with the page's paint; `shown` adds rastering and the wait for the display. */
function latenciesOf(events) {
  const presses = events
    .filter(({ name, args }) => name === "EventTiming" && args.data?.type === "keydown")
    .map(({ args }) => args.data)
    .filter(({ commitFinishTime }) => commitFinishTime > 0);
  if (presses.length < PRESSES / 2) throw new Error(`Only ${presses.length} presses were painted.`);
  return presses.map(({ timeStamp, commitFinishTime, duration }) => ({
    painted: commitFinishTime - timeStamp,
    shown: duration,
  }));
}

/** It warms up on earlier cycles than those that it times. */
async function timePresses(page) {
  await pressKeys(page, PRESSES / 2, ["ArrowLeft", "ArrowRight"]);
  return latenciesOf(
    await traceOf(page, () => pressKeys(page, PRESSES, ["ArrowRight", "ArrowLeft"])),
  );
}

/** What the machine and the browser take for themselves, which drifts where the machine is shared. */
async function measureBarePage(site) {
  const page = await site.newPage();
  await page.setContent(`<body onkeydown="document.body.textContent = event.timeStamp"></body>`);
  const presses = await timePresses(page);
  await page.close();
  return presses;
}

async function measureModel(site, id) {
  const bareBefore = await measureBarePage(site);
  const page = await site.openLab(id);
  const slider = page.getByRole("slider", { name: "Cycle" });
  const lastCycle = Number(await slider.getAttribute("max"));
  const phase = await page.locator(".band.phase-compute").all();
  const middle = await phase[phase.length >> 1].boundingBox();
  const figures = [];
  for (const tab of await page.getByRole("tablist", { name: "Figures" }).getByRole("tab").all()) {
    await tab.click();
    await page.mouse.click(middle.x + middle.width / 2, middle.y + middle.height / 2);
    await slider.fill(String(Math.min(Number(await slider.inputValue()), lastCycle - PRESSES / 2)));
    await page.mouse.move(0, 0);
    figures.push({ title: await tab.textContent(), presses: await timePresses(page) });
  }
  await page.close();
  const bare = { presses: [...bareBefore, ...(await measureBarePage(site))] };
  return { id, figures, bare, presses: figures.flatMap(({ presses }) => presses) };
}

const timesOf = ({ presses }, field) => presses.map((press) => press[field]);
const usual = (subject, field) => median(timesOf(subject, field));
const slow = (subject, field) => percentile(timesOf(subject, field), 0.95);
const againstBare = (model) => usual(model, "painted") / usual(model.bare, "painted");

function rowOf(model) {
  const [slowest] = model.figures.toSorted((a, b) => usual(b, "painted") - usual(a, "painted"));
  return {
    Model: `\`${model.id}\``,
    "Painted, median": rounded(usual(model, "painted")),
    "Painted, 95th": rounded(slow(model, "painted")),
    "On screen, 95th": rounded(slow(model, "shown")),
    "Bare page, 95th": rounded(slow(model.bare, "painted")),
    "Against bare, medians": `${rounded(againstBare(model))}×`,
    "Slowest figure, median": `${slowest.title}, ${rounded(usual(slowest, "painted"))}`,
  };
}

export async function measureStepping(site, ids = chosen([...TOY_IDS, ...EXTREME_IDS])) {
  const models = [];
  for (const id of ids) models.push(await measureModel(site, id));
  printTable(models.map(rowOf));

  const worstOf = (measure, figureOf, unit, most) => {
    const [worst] = models.toSorted((a, b) => figureOf(b) - figureOf(a));
    return verdict(`${measure} (\`${worst.id}\`)`, figureOf(worst), unit, { most });
  };
  return [
    worstOf("Key to painted frame against the bare page, highest", againstBare, "×", 4),
    worstOf("The same, highest 95th percentile", (model) => slow(model, "painted"), " ms", 16),
  ];
}
