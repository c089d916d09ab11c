import { join } from "node:path";
import { expect, test } from "vitest";
import races from "../../content/races.json";
import { CATALOG } from "../../web/src/designs/catalog.ts";
import {
  button,
  expectAccessible,
  expectText,
  modelIsOpen,
  newProfile,
  region,
} from "../support/browser.ts";
import {
  goTo,
  host,
  isNextVersion,
  lightSite,
  nextVersion,
  openModel,
  openTab,
  siteFolder,
  siteIsStored,
  storedPaths,
} from "../support/stored-site.ts";
import { readFiles, temporaryFolder } from "../support/temporary.ts";

const PATH = "/courses/crypto/lab/";
/** Two that no lesson uses. */
const [LARGE, OTHER_LARGE] = ["harris-3072", "mcivor-3072"];

/** As when a click is the first sign of a user, and so loads the popups, but for longer. */
function downloadAfterClick() {
  const downloadFor = async (milliseconds) => {
    const end = performance.now() + milliseconds;
    while (performance.now() < end) await (await fetch("models.json")).text();
  };
  document.addEventListener("click", () => downloadFor(1500), { once: true });
}

test("after one visit the site works with its server gone, and names a model that it lacks", async () => {
  const server = await host({ [PATH]: siteFolder });
  const profile = await newProfile();
  const first = await openTab(profile, server.url);
  await siteIsStored(first);
  await expectAccessible(first);
  await openModel(first, LARGE);
  await expect
    .poll(async () => (await storedPaths(first, ":models:")).filter((path) => path.includes(LARGE)))
    .toHaveLength(2);
  server.close();

  await goTo(first, "deck/week-5/play?slide=5");
  await expectText(first.locator(".deck-position")).toMatch(/^Slide 5/);
  await openModel(first, "cios-256");
  await openModel(first, "strassen-toy");
  await first.close();
  const page = await openTab(profile, `${server.url}?from=course#/lab/arch2-toy?x=21&y=27&m=29`);
  await modelIsOpen(page, "arch2-toy");
  await page.keyboard.press("End");
  await expectText(region(page, "Result")).toContain("x·y mod m1616");
  await openModel(page, LARGE);

  const stored = await storedPaths(page, ":site:");
  const needed = Object.keys(readFiles(siteFolder, "latin1")).filter((path) =>
    /^assets.*(\.(js|css|woff2)$|-toy-)/.test(path),
  );
  expect(needed.filter((path) => !stored.includes(PATH + path))).toEqual([
    expect.stringMatching(/^assets\/CodeMirror-/),
    expect.stringMatching(/^assets\/elk-api-/),
    expect.stringMatching(/^assets\/elk-worker/),
  ]);
  for (const model of races[0].models) {
    expect(stored).toContainEqual(expect.stringMatching(`/${model}-[\\w-]{8}\\.wasm$`));
  }
  // Its figures run models at the papers' sizes.
  await goTo(page, "learn/rsa");
  await page.locator(".lesson-text").waitFor();
  for (const scene of await page.locator(".scene").all()) {
    await scene.evaluate((element) => element.scrollIntoView());
    await scene.locator("svg[role=img] .mark").first().waitFor({ state: "attached" });
  }
  expect(await page.locator(".scene").count()).toBeGreaterThan(0);

  await goTo(page, `lab/${OTHER_LARGE}`);
  await expectText(page.getByRole("alert")).toContain("not stored on this device");
  await goTo(page, "offline");
  await page.getByRole("button", { name: /^Fetch all models/ }).click();
  await expectText(page.getByRole("alert")).toContain("The server could not be reached");
  await page.getByRole("link", { name: "Third-party notices" }).click();
  await page.getByRole("heading", { name: "Third-party notices" }).waitFor();
});

test("a button fetches every model, and two copies of the site keep their own", async () => {
  const inner = `${PATH}last-year/`;
  const server = await host({ [PATH]: lightSite(), [inner]: nextVersion(LARGE) });
  const profile = await newProfile();
  const page = await openTab(profile, server.url);
  await siteIsStored(page);
  const progress = () => page.getByRole("progressbar").evaluate((bar) => bar.position);
  expect(await progress()).toBeLessThan(1);
  await page.getByRole("button", { name: /^Fetch all models/ }).click();
  await page.getByText(`All ${CATALOG.length} models are stored`).waitFor();
  expect(await progress()).toBe(1);
  const stored = await storedPaths(page, PATH);

  const other = await openTab(profile, new URL(inner, server.url).href);
  await siteIsStored(other);
  server.close();
  await other.reload();
  expect(await isNextVersion(other)).toBe(true);
  await openModel(other, "arch2-toy");
  await goTo(other, "offline");
  await button(other, "Remove the stored copy").click();
  await other.getByText("The stored copy is removed").waitFor();
  expect(await storedPaths(page, PATH)).toEqual(stored);

  await page.reload();
  expect(await isNextVersion(page)).toBe(false);
  await openModel(page, OTHER_LARGE);
});

test("a copy that one tab removes is gone for the other, and is whole again after a reload", async () => {
  const server = await host({ [PATH]: lightSite() });
  const profile = await newProfile();
  const first = await openTab(profile, server.url);
  await siteIsStored(first);
  const whole = (await storedPaths(first, ":site:")).sort();
  const second = await openTab(profile, server.url);
  await siteIsStored(second);
  await button(second, "Remove the stored copy").click();
  for (const tab of [first, second]) await tab.getByText("The stored copy is removed").waitFor();
  expect(await storedPaths(first, ":site:")).toEqual([]);

  await second.reload();
  await siteIsStored(second);
  expect((await storedPaths(second, ":site:")).sort()).toEqual(whole);
  server.close();
  await second.reload();
  await openModel(second, "arch2-toy");
});

test("a file that has left the cache is fetched again, or the page says that it cannot be", async () => {
  const server = await host({ [PATH]: lightSite() });
  const page = await openTab(await newProfile(), server.url);
  const evict = () =>
    page.evaluate(async (name) => {
      const cache = await caches.open(name);
      await cache.delete("notices.html", { ignoreSearch: true });
    }, `modmul-lab:site:1:${PATH}`);
  await siteIsStored(page);
  await openModel(page, "arch2-toy");
  await evict();
  await siteIsStored(page);
  expect(await storedPaths(page, ":site:")).toContain(`${PATH}notices.html`);

  server.close();
  await evict();
  await page.reload();
  await page.getByText("The site could not be stored").waitFor();
});

test("an update waits for the user, spares other tabs, and keeps saved work and models", async () => {
  const folders = { [PATH]: lightSite() };
  const server = await host(folders);
  const profile = await newProfile();
  const lecture = await openTab(profile, `${server.url}#/offline`);
  await siteIsStored(lecture);
  await button(lecture, "Dark theme").click();
  const savedWork = await lecture.evaluate(() => ({ ...localStorage }));
  const page = await openTab(profile, `${server.url}#/lab/${LARGE}?cycle=40`);
  await modelIsOpen(page, LARGE);

  folders[PATH] = nextVersion(LARGE);
  await page.reload();
  await page.getByText("A new version is ready").waitFor();
  await expectAccessible(lecture);
  await button(lecture, "Later").click();
  expect(await isNextVersion(page)).toBe(false);
  server.close();

  await page.evaluate(downloadAfterClick);
  await Promise.all([page.waitForEvent("load"), button(page, "Update and reload").click()]);
  await modelIsOpen(page, LARGE);
  expect(await isNextVersion(page)).toBe(true);
  expect(page.url()).toContain("cycle=40");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(savedWork);

  // Nothing shows that files were spared, so ask for the clean-up that the page will ask for.
  await page.evaluate(() => navigator.serviceWorker.controller.postMessage("drop old files"));
  await openModel(lecture, "fmlm3-toy");
  await openModel(lecture, LARGE);
  expect(await isNextVersion(lecture)).toBe(false);

  await lecture.close();
  await page.reload();
  const oldFiles = async () =>
    (await storedPaths(page, PATH)).filter((path) => /\.js$|harris-3072.*wasm$/.test(path));
  await expect
    .poll(async () => (await oldFiles()).filter((path) => !path.includes("-NEXT")))
    .toEqual([`${PATH}file-advice.js`]);
  await openModel(page, "amns-seq-toy");
});

test("the stored site gives way when its loopback port serves something else", async () => {
  const folders = { "/": lightSite() };
  const page = await openTab(await newProfile(), `${(await host(folders)).url}#/offline`);
  await siteIsStored(page);
  await page.getByText("models are stored").waitFor();
  folders["/"] = temporaryFolder({ "index.html": "<h1>Another project</h1>" });
  await page.reload();
  await expectText(page.getByRole("heading")).toBe("Another project");
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test("nothing is stored while the page is still loading its model", async () => {
  const server = await host({ [PATH]: siteFolder });
  const page = await (await newProfile()).newPage();
  const registrations = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  await page.clock.install();
  const held = new Promise((resolve) => page.route(/\.wasm$/, resolve));
  await page.goto(`${server.url}#/lab/arch2-toy`);
  const download = await held;
  await page.clock.runFor(60_000);
  expect(await registrations()).toBe(0);
  await download.continue();
  await expect.poll(registrations).toBe(1);
});

test("framed by a page of another origin, a figure runs and stores nothing", async () => {
  const { url } = await host({ [PATH]: siteFolder });
  const course = temporaryFolder({
    "index.html": `<iframe src="${url}#/embed/arch2-toy"></iframe>`,
  });
  const page = await (await newProfile()).newPage();
  await page.clock.install();
  await page.goto((await host({ "/": course })).url);
  const figure = page.frameLocator("iframe").locator("svg[role=img] .mark").first();
  await figure.waitFor({ state: "attached" });
  await page.clock.runFor(60_000);
  expect(await figure.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("over plain HTTP from another host, the site runs and says why it cannot be stored", async () => {
  const profile = await newProfile();
  // Answered from the disk; no such host is ever asked.
  await profile.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: join(siteFolder, pathname) });
  });
  const page = await openTab(profile, "http://lab.test/index.html#/offline");
  await expectText(region(page, "The site")).toContain("plain HTTP");
  await openModel(page, "arch2-toy");
});
