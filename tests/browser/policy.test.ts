import { expect, test } from "vitest";
import { launchBrowser } from "../../scripts/chromium.ts";
import { openLab, siteUrl } from "../support/browser.ts";

test("the page's own policy stops inline script, inline style and eval", async () => {
  // Not `newPage`, which fails a test for any breach.
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${siteUrl}#/nowhere`);
    await page.evaluate(() => {
      window.breaches = [];
      document.addEventListener("securitypolicyviolation", (event) => {
        window.breaches.push(`${event.effectiveDirective} ${event.blockedURI}`);
      });
      for (const tag of ["script", "style"]) {
        document.head.append(Object.assign(document.createElement(tag), { textContent: "/**/" }));
      }
      document.body.setAttribute("style", "color: red");
      setTimeout("window.breaches.push('evaluated')");
    });
    await expect
      .poll(() => page.evaluate(() => window.breaches.toSorted()))
      .toEqual([
        "script-src eval",
        "script-src-elem inline",
        "style-src-attr inline",
        "style-src-elem inline",
      ]);
  } finally {
    await browser.close();
  }
});

test("a dialog still stops the page behind it from scrolling", async () => {
  const page = await openLab("arch2-toy");
  const overflow = () => page.evaluate(() => getComputedStyle(document.body).overflowY);
  await page.keyboard.press("?");
  await expect.poll(overflow).toBe("hidden");
  await page.keyboard.press("Escape");
  await expect.poll(overflow).toBe("visible");
});
