import { resolve } from "node:path";
import { launchBrowser } from "../../../scripts/chromium.ts";
import { serveBuiltSite, serveFolders } from "../../../scripts/site.ts";
import { modelIsOpen } from "../../support/model-is-open.ts";

const SITE_DIR = resolve(".build", "benchmark-site");

let isBuilt = false;

/** Serves the site, which is built once, for as long as `measure` takes. */
export async function withSite(measure) {
  const { url, close } = await (isBuilt
    ? serveFolders({ "/": SITE_DIR })
    : serveBuiltSite(SITE_DIR));
  isBuilt = true;
  const browser = await launchBrowser();
  const newPage = () =>
    browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  const openLab = async (scene) => {
    const page = await newPage();
    await page.goto(`${url}#/lab/${scene}`, { waitUntil: "networkidle" });
    await modelIsOpen(page, scene.split("?")[0]);
    return page;
  };
  try {
    return await measure({ url, browser, newPage, openLab });
  } finally {
    await browser.close();
    close();
  }
}

/** Chromium's own record of what the page did during `act`. */
export async function traceOf(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await act();
  return JSON.parse(await browser.stopTracing()).traceEvents;
}
