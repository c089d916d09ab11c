// `npm run screenshot`: pictures of scenes, for looking a figure over.
import { join, resolve } from "node:path";
import { program } from "commander";
import { launchBrowser } from "./chromium.ts";
import { serveBuiltSite } from "./site.ts";

const SCREENS = {
  "720-light": { viewport: { width: 1280, height: 720 }, colorScheme: "light" },
  "720-dark": { viewport: { width: 1280, height: 720 }, colorScheme: "dark" },
  "1080-light": { viewport: { width: 1920, height: 1080 }, colorScheme: "light" },
  "1080-dark": { viewport: { width: 1920, height: 1080 }, colorScheme: "dark" },
} as const;

async function capture(scenes: string[], options: { screens: string }): Promise<void> {
  const wanted = options.screens.split(",");
  const screens = Object.entries(SCREENS).filter(([name]) => wanted.includes(name));
  if (screens.length < wanted.length) program.error(`Screens: ${Object.keys(SCREENS).join(", ")}.`);

  const site = await serveBuiltSite(resolve(".build", "screenshot-site"));
  const browser = await launchBrowser();
  for (const [screen, settings] of screens) {
    for (const scene of scenes) {
      const page = await browser.newPage(settings);
      page.on("pageerror", (error) => console.error(`${scene}: ${error.message}`));
      await page.goto(`${site.url}#/${scene}`, { waitUntil: "networkidle" });
      // Panels load their own files once the model is there.
      await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
      await page.waitForTimeout(500);
      const name =
        scene
          .replace(/^lab\//, "")
          .replace(/\W+/g, "-")
          .slice(0, 80) || "home";
      const path = join("screenshots", `${name}.${screen}.png`);
      await page.screenshot({ path, fullPage: true });
      await page.close();
      console.log(path);
    }
  }
  await browser.close();
  site.close();
}

await program
  .name("npm run screenshot --")
  .argument("<scenes...>", 'links without their "#/", such as "lab/arch2-toy?cycle=8"')
  .option("--screens <list>", "sizes and themes", Object.keys(SCREENS).join(","))
  .action(capture)
  .parseAsync();
