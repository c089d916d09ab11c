import { newPage, siteUrl } from "./browser.ts";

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
