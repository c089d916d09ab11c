// Renders SVG files, such as the stored pictures of the figures, to `screenshots/`.
import { readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { program } from "commander";
import { launchBrowser } from "./chromium.ts";

async function render(files: string[]): Promise<void> {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  for (const file of files) {
    await page.setContent(readFileSync(file, "utf8"));
    const name = `${basename(dirname(resolve(file)))}.${basename(file, ".svg")}.png`;
    const path = join("screenshots", name);
    await page.locator("svg").first().screenshot({ path });
    console.log(path);
  }
  await browser.close();
}

await program.name("npm run picture --").argument("<files...>").action(render).parseAsync();
