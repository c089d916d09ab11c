import axe from "axe-core";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import { launchBrowser } from "../../scripts/chromium.ts";
import { modelIsOpen } from "./model-is-open.ts";

export { modelIsOpen };

let browser = null;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

export const siteUrl = inject("siteUrl");

/** For a busy machine, where Playwright's 30 s are too few. It is below a test's own limit. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

/** A route's handler that is still at work when its page closes would fail outside any test. */
function dropRoutes(context) {
  const routers = [context, ...context.pages()];
  return Promise.allSettled(routers.map((each) => each.unrouteAll({ behavior: "ignoreErrors" })));
}

/** A fresh page. The test fails if it throws, logs an error or asks anything outside the site. */
export async function newPage(options = {}) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
    // Otherwise every test would store the whole site.
    serviceWorkers: "block",
    ...options,
  });
  page.context().setDefaultTimeout(PATIENCE_MS);
  const complaints = [];
  // A breach of the Content-Security-Policy that a library catches is not logged by the browser.
  await page.addInitScript(() => {
    document.addEventListener("securitypolicyviolation", (event) => {
      console.error(`${event.sourceFile} breached ${event.violatedDirective}`);
    });
  });
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => {
    // Failed downloads are what some tests provoke; the page must then say so itself.
    const isError = message.type() === "error" && !message.text().startsWith("Failed to load");
    if (isError) complaints.push(message.text());
  });
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(siteUrl) && !url.startsWith("blob:")) complaints.push(`asked for ${url}`);
  });
  onTestFinished(async () => {
    await dropRoutes(page.context());
    await page.close();
    expect(complaints.join("\n")).toBe("");
  });
  return page;
}

/** A browser profile that stores the site, for any number of tabs. None of them may throw. */
export async function newProfile() {
  const profile = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  profile.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  profile.on("weberror", (event) => errors.push(event.error().message));
  onTestFinished(async () => {
    await dropRoutes(profile);
    await profile.close();
    expect(errors).toEqual([]);
  });
  return profile;
}

/** Opens `#/lab/<scene>` and waits for its model. */
export async function openLab(scene, options = {}) {
  const page = await newPage(options);
  await page.goto(`${siteUrl}#/lab/${scene}`);
  await modelIsOpen(page, scene.split("?")[0]);
  return page;
}

export async function presenterIsReady(page, model = "") {
  const figure = model ? `.present-figure[data-model="${model}"]` : ".present-figure";
  await page.locator(`${figure} .mark`).first().waitFor({ state: "attached" });
  await page.evaluate(() => document.fonts.ready);
}

export async function openPresenter(route) {
  const page = await newPage();
  await page.goto(`${siteUrl}#/${route}`);
  await presenterIsReady(page);
  return page;
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" };

export async function openLesson(slug, options = {}) {
  const page = await newPage({ reducedMotion: "reduce", ...options });
  await page.goto(`${siteUrl}#/learn/${slug}`);
  await page.locator(".lesson-text").waitFor();
  return page;
}

export async function wake(scene) {
  await scene.evaluate((element) => element.scrollIntoView());
  await scene.locator("svg[role=img] .mark").first().waitFor({ state: "attached" });
  return scene;
}

export function expectCycle(scene) {
  return expect.poll(() => scene.locator(".player").getAttribute("data-cycle"));
}

export function region(page, name) {
  return page.getByRole("region", { name, exact: true });
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function field(page, name) {
  return page.getByRole("textbox", { name, exact: true });
}

export function expectText(locator) {
  return expect.poll(() => locator.textContent());
}

export async function shownCycle(page) {
  return Number(await page.locator(".cycle-counter strong").textContent());
}

/** The readout of a signal in the figure. */
export function readout(page, signal) {
  return page.locator(`.stage [data-signal="${signal}"]`).first();
}

export async function choose(page, menu, item) {
  await page.getByRole("button", { name: new RegExp(`^${menu}`) }).click();
  await page.getByRole("menuitem", { name: item }).first().click();
}

/** Pastes through the clipboard, as a user does. */
export async function paste(page, name, text) {
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await field(page, name).click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
}

/** The value of a number on the page, expanded first if it is shortened. */
export async function wholeNumber(page, number) {
  const text = await number.textContent();
  if (!text.includes("…")) return BigInt(text);
  await number.click();
  const whole = await field(page, "The whole number").inputValue();
  await page.keyboard.press("Escape");
  await field(page, "The whole number").waitFor({ state: "detached" });
  return BigInt(whole);
}

/** Another tab of the same browser, at the same address. */
export async function secondTab(page) {
  const [tab] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void window.open(location.href)),
  ]);
  return tab;
}

/** Fails on every serious or critical violation that axe-core finds in the page as it stands. */
export async function expectAccessible(page) {
  // Evaluated by the debugger, since the site's policy allows no inline script.
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    // The thousands of nodes inside a picture or a typeset formula are hidden from screen readers.
    const context = { exclude: ["svg[role=img] > g", ".katex-html"] };
    const results = await window.axe.run(context, { resultTypes: ["violations"], preload: false });
    return results.violations;
  });
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 4).map(({ html, failureSummary }) => {
        return `${id}: ${html.slice(0, 160)}\n${failureSummary}`;
      }),
    );
  expect(findings.join("\n")).toBe("");
}

/** `files` has texts by their names. */
export function dropFiles(page, files) {
  return page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, Object.entries(files));
}
