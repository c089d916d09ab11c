// `npm run manual`: the pictures of the docs, taken from the built site and command.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import UPNG from "upng-js";
import { launchBrowser } from "./chromium.ts";
import { serveBuiltSite } from "./site.ts";

const FOLDER = "docs/pictures";
const SCRATCH = resolve(".build", "manual");
const SCREEN = { width: 1280, height: 720 };
const COLOURS = 256;
const FRAME_MS = 800;
const STEPS = 12;

/** It may lead to another window, which is then the one to show. */
type Errand = (page: Page) => Promise<unknown>;

const PICTURES: Record<string, [route: string, errand?: Errand]> = {
  home: [""],
  workbench: ["lab/arch2-toy?cycle=7"],
  debugger: ["lab/arch2-toy?cycle=8&flip=pe[1].core.low_q:0@7&tool=waves"],
  lesson: ["learn/montgomery", (page) => scrollTo(page, ".scene")],
  exercise: ["exercises/montgomery/hunt-usually-right"],
  tester: ["mine", testTemplate],
  race: ["compare?models=tenca-koc-toy,arch2-toy&x=21&y=27&m=29&cycle=4"],
  results: ["compare/results?bits=for-2048", (page) => scrollTo(page, "figure >> nth=1")],
  course: ["course"],
  slide: ["deck/week-1/play?slide=6"],
  editor: ["deck/week-1?slide=5", (page) => press(page, "Copy to edit")],
  speaker: ["deck/week-1/play?slide=5", openSpeakerWindow],
  assignment: ["course/assignments/week-1", signIn],
  feedback: ["", showFeedback],
};

function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name }).first().click();
}

function scrollTo(page: Page, selector: string): Promise<void> {
  const first = page.locator(selector).first();
  return first.evaluate((element) => element.scrollIntoView({ block: "center" }));
}

async function testTemplate(page: Page): Promise<void> {
  await page.getByText("One with a mistake").click();
  await page.getByText("Debug this case").waitFor();
}

async function openSpeakerWindow(page: Page): Promise<void> {
  await Promise.all([page.waitForEvent("popup"), page.keyboard.press("n")]);
}

async function signIn(page: Page): Promise<void> {
  await page.getByRole("textbox").fill("s1234567");
  await page.keyboard.press("Enter");
  await page.getByRole("textbox").first().fill("12");
  await page.keyboard.press("Enter");
}

/** Marks the sample's solution with its last subtraction left out. */
async function showFeedback(page: Page): Promise<void> {
  const course = "content/sample-course";
  const solution = readFileSync(join(course, "solutions/mod_multiply.sv"), "utf8");
  const [design, folder] = [join(SCRATCH, "s1234567.sv"), join(SCRATCH, "feedback")];
  writeFileSync(design, solution.replace("once >= m ? once - m : once", "once"));
  const args = ["grade", "--course", course, design, "--feedback", folder];
  execFileSync(process.execPath, ["dist/cli/modmul.js", ...args]);
  await page.goto(pathToFileURL(join(folder, "s1234567.html")).href);
  await scrollTo(page, "section >> nth=-1");
}

async function frameOf(page: Page): Promise<ArrayBuffer[]> {
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  await page.waitForTimeout(700);
  return UPNG.toRGBA8(UPNG.decode(new Uint8Array(await page.screenshot()).buffer));
}

function save(name: string, frames: ArrayBuffer[]): void {
  const delays = frames.map(() => FRAME_MS);
  const png = UPNG.encode(frames, SCREEN.width, SCREEN.height, COLOURS, delays);
  writeFileSync(join(FOLDER, `${name}.png`), new Uint8Array(png));
}

rmSync(SCRATCH, { recursive: true, force: true });
for (const folder of [FOLDER, SCRATCH]) mkdirSync(folder, { recursive: true });
const site = await serveBuiltSite(join(SCRATCH, "site"));
const browser = await launchBrowser();

async function open(route: string, errand?: Errand): Promise<Page> {
  const page = await browser.newPage({ viewport: SCREEN, serviceWorkers: "block" });
  await page.goto(`${site.url}#/${route}`, { waitUntil: "networkidle" });
  await errand?.(page);
  const shown = page.context().pages().at(-1) ?? page;
  await shown.setViewportSize(SCREEN);
  return shown;
}

for (const [name, [route, errand]] of Object.entries(PICTURES)) {
  const page = await open(route, errand);
  save(name, await frameOf(page));
  await page.context().close();
}

const workbench = await open("lab/arch2-toy");
const frames: ArrayBuffer[] = [];
for (let step = 0; step <= STEPS; step++) {
  frames.push(...(await frameOf(workbench)));
  await workbench.keyboard.press("ArrowRight");
}
save("stepping", frames);
await browser.close();
site.close();
