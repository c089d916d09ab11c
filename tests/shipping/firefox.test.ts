// Playwright drives only its own build of Firefox, so this uses Puppeteer and WebDriver BiDi.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { serveFolders } from "../../scripts/site.ts";
import { FAMILIES } from "../../web/src/designs/content.ts";
import { inScope, vcdOf } from "../support/dumps.ts";
import { workbenchSelector } from "../support/model-is-open.ts";
import { nginx, requireProgram } from "../support/static-hosts.ts";
import { temporaryFile } from "../support/temporary.ts";

const siteFolder = inject("siteFolder");

let firefox = null;
beforeAll(async () => {
  const executablePath = requireProgram("firefox-esr", "firefox");
  firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 240_000 });
});
afterAll(() => firefox?.close());

async function openPage(url, { mayComplain = false } = {}) {
  const page = await firefox.newPage();
  page.setDefaultTimeout(240_000);
  await page.setViewport({ width: 1280, height: 720 });
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    if (!mayComplain) expect(complaints).toEqual([]);
  });
  await page.goto(url);
  return page;
}

function expectText(page, selector) {
  const read = () => page.evaluate((css) => document.querySelector(css)?.textContent, selector);
  return expect.poll(read, { timeout: 240_000 });
}

function goTo(page, route) {
  return page.evaluate((hash) => location.assign(hash), `#/${route}`);
}

async function openModel(page, id, query = "") {
  await goTo(page, `lab/${id}${query}`);
  await page.waitForSelector(workbenchSelector(id));
}

async function expectRightResult(page) {
  await page.keyboard.press("End");
  await page.waitForSelector('[aria-label="Result"] .verdict.matches');
  expect(await page.$(".verdict.differs")).toBeNull();
}

test("the workbench steps, draws and checks a model of every family", async () => {
  const page = await openPage(`${await nginx()}#/lab`);
  await openModel(page, "arch2-toy", "?x=21&y=27&m=29&cycle=8");
  await page.keyboard.press("ArrowRight");
  await expectText(page, ".cycle-counter strong").toBe("9");
  await expectText(page, ".events li").toContain("i = 4");
  await page.focus(".timeline input");
  expect(await page.evaluate(() => document.activeElement.value)).toBe("9");
  await expectRightResult(page);
  await expectText(page, '.stage [data-signal="subtractor.result_o"] text').toBe("15");

  for (const id of [...FAMILIES.map(({ showcase }) => showcase.model), "strassen-8192"]) {
    await openModel(page, id, "?cycle=0");
    await expectRightResult(page);
  }
});

test("a lesson, a slide and an assignment work", async () => {
  const page = await openPage(`${await nginx()}#/learn/remainders`);
  await page.waitForSelector(".lesson-text .katex");
  await goTo(page, "deck/week-1/play?slide=4");
  await page.waitForSelector(".presenter .katex");
  await page.keyboard.press("PageDown");
  await page.waitForSelector('.present-figure[data-model="blakley-toy"] .mark');

  await goTo(page, "course/assignments/week-1");
  await page.locator(".student-form input").fill("s1234567");
  await page.keyboard.press("Enter");
  await page.locator("[data-exercise] textarea, [data-exercise] input").click();
  await page.keyboard.type("12\n");
  await expectText(page, "[data-exercise]").toContain("Saved.");
});

test("a user's Verilog is tested, their trace is checked, and a sweep is drawn", async () => {
  const page = await openPage(`${await nginx()}#/mine`);
  await page.locator("::-p-text(One with a mistake)").click();
  await expectText(page, '[aria-label="Report"]').toContain("its top carry is lost");

  const dump = vcdOf(inScope("u", { a: 8, b: 8, p: 16 }), [{ a: 201, b: 99, p: 201 * 99 }]);
  await goTo(page, "trace");
  await expectText(page, "h1").toMatch(/trace/i);
  await (await page.waitForSelector("input[type=file]")).uploadFile(temporaryFile("a.vcd", dump));
  await expectText(page, "main").toContain("1 passed");

  await goTo(page, "compare/sweep?bits=64");
  await page.waitForSelector("figure svg .markers > *");
});

test("the site works offline, Workers included", async () => {
  const server = await serveFolders({ "/lab/": siteFolder });
  onTestFinished(server.close);
  const page = await openPage(`${server.url}#/offline`);
  await expectText(page, "main").toContain("The site works without a network");
  server.close();

  const later = await openPage(`${server.url}#/lab`);
  // A modulus without a stored parameter set, which a Worker searches for.
  await openModel(later, "amns-seq-toy", "?x=21&y=27&m=197");
  await expectRightResult(later);
});

test("opened as a file, the page says how to serve it", async () => {
  const url = pathToFileURL(join(siteFolder, "index.html")).href;
  const page = await openPage(url, { mayComplain: true });
  await expectText(page, "h1").toBe("Modmul Lab needs a web server");
});
