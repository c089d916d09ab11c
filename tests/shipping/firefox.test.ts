// Playwright drives only its own build of Firefox, so this uses Puppeteer and WebDriver BiDi.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { serveFolders } from "../../scripts/site.ts";
import { FAMILIES } from "../../web/src/designs/content.ts";
import { workbenchSelector } from "../support/model-is-open.ts";
import { nginx, requireProgram } from "../support/static-hosts.ts";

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

async function openModel(page, id, query = "") {
  await page.evaluate((hash) => location.assign(hash), `#/lab/${id}${query}`);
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
  await expectRightResult(page);
  await expectText(page, '.stage [data-signal="subtractor.result_o"] text').toBe("15");

  for (const id of [...FAMILIES.map(({ showcase }) => showcase.model), "strassen-8192"]) {
    await openModel(page, id, "?cycle=0");
    await expectRightResult(page);
  }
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
