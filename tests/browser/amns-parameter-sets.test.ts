import { expect, test } from "vitest";
import {
  button,
  choose,
  expectText,
  field,
  modelIsOpen,
  newPage,
  openLab,
  region,
  siteUrl,
} from "../support/browser.ts";

/** Not among the stored primes, and large enough for a search that takes a while. */
const OWN_PRIME = 2n ** 1024n - 179n;
const WORKER_SCRIPT = /assets\/worker-/;

const alertOn = (page) => page.getByRole("alert").first();

async function exportedSet(page) {
  await button(page, "Parameter set").click();
  const set = JSON.parse(await field(page, "The set as text").inputValue());
  await page.keyboard.press("Escape");
  await field(page, "The set as text").waitFor({ state: "detached" });
  return set;
}

async function expectRightResult(page) {
  await button(page, "run to end").click();
  await expectText(page.locator(".narration")).toContain("as expected");
}

/** Notes every text that the progress card shows, however briefly. */
function recordProgress(page) {
  return page.evaluate(() => {
    window.progressTexts = [];
    const note = () =>
      window.progressTexts.push(document.querySelector(".background-progress")?.textContent);
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
}

test("a user's own prime is searched with progress, and its link gives the same set", async () => {
  const page = await openLab("amns-semi-1024?x=3&y=5&m=239");
  await recordProgress(page);
  await field(page, "m").fill(String(OWN_PRIME));
  const progress = () => page.evaluate(() => window.progressTexts.join());
  await expect.poll(progress).toMatch(/λ = -?\d+: reducing lattice/);
  await region(page, "Search").waitFor({ state: "detached" });
  await expectRightResult(page);
  const set = await exportedSet(page);
  expect(set).toMatchObject({ version: 1, p: String(OWN_PRIME), n: 8 });

  await expect.poll(() => page.url()).toContain(`m=0x${OWN_PRIME.toString(16)}`);
  const other = await openLab(page.url().split("#/lab/")[1]);
  expect(await exportedSet(other)).toEqual(set);
});

test("Cancel stops a search, and the last run stays", async () => {
  const page = await openLab("amns-semi-1024?x=3&y=5&m=239");
  // The Worker's script never arrives, so the search cannot end before the click.
  await page.route(WORKER_SCRIPT, () => {});
  await field(page, "m").fill(String(OWN_PRIME));
  await button(page, "Cancel").click();
  await region(page, "Search").waitFor({ state: "detached" });
  await button(page, "Back to the run shown").click();
  expect(BigInt(await field(page, "m").inputValue())).toBe(239n);
  expect((await exportedSet(page)).p).toBe("239");
});

test("a standard prime opens without a Worker", async () => {
  const page = await newPage();
  const workers = [];
  page.on("worker", (worker) => workers.push(worker.url()));
  await page.goto(`${siteUrl}#/lab/amns-seq-256`);
  await modelIsOpen(page, "amns-seq-256");
  await choose(page, "Presets", "2^255 − 19");
  await expectRightResult(page);
  expect((await exportedSet(page)).p).toBe(String(2n ** 255n - 19n));
  expect(workers.filter((url) => WORKER_SCRIPT.test(url))).toEqual([]);
});

test("a composite and a prime without a set are refused, each with a way out", async () => {
  const page = await openLab("amns-seq-128?x=3&y=5&m=239");
  await field(page, "m").fill(String(2n ** 67n - 1n));
  await expectText(alertOn(page)).toContain("is composite");
  await field(page, "m").fill(String(2n ** 128n - 6299n));
  await expectText(alertOn(page)).toContain("none of their 14 lattices");
  await button(page, "Use amns-seq-256").click();
  await modelIsOpen(page, "amns-seq-256");
  await expectRightResult(page);
  expect((await exportedSet(page)).p).toBe(String(2n ** 128n - 6299n));
});

test("a broken set is named, and a good one is used and kept in the link", async () => {
  const page = await openLab("amns-seq-toy?x=5&y=7&m=17");
  const good = {
    p: 17,
    n: 4,
    gamma: 2,
    lambda: -1,
    rho: 16,
    phi: 128,
    M: [1, 0, 0, 2],
    Mprime: [15, 8, 68, 98],
  };
  await button(page, "Parameter set").click();
  for (const [set, verdict] of [
    [{ ...good, gamma: 3 }, "γ^n ≡ λ (mod p) fails"],
    [good, "is now in use"],
  ]) {
    await field(page, "A set of your own").fill(JSON.stringify(set));
    await button(page, "Verify and use").click();
    await expectText(page.getByRole("dialog")).toContain(verdict);
  }
  await expect.poll(() => page.url()).toContain("set=");
  const other = await openLab(page.url().split("#/lab/")[1]);
  await expectRightResult(other);
  expect((await exportedSet(other)).M).toEqual(["1", "0", "0", "2"]);
});
