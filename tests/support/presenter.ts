import { newPage, siteUrl } from "./browser.ts";

export async function presenterIsReady(page) {
  await page
    .locator('.presenter[aria-busy="false"] .stage .mark')
    .first()
    .waitFor({ state: "attached" });
  await page.evaluate(() => document.fonts.ready);
}

export async function openPresenter(route, options = {}) {
  const page = await newPage(options);
  await page.goto(`${siteUrl}#/${route}`);
  await presenterIsReady(page);
  return page;
}
