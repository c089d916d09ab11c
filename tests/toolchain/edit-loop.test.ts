// `npm run dev` on a copy of the project, since the test edits RTL and rebuilds a model.
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../scripts/chromium.ts";
import { LOOPBACK_URL, startServer } from "../support/temporary.ts";

const COPIED = [
  "content",
  "rtl",
  "scripts",
  "wasm",
  "web",
  "package.json",
  "tsconfig.json",
  "vite.config.ts",
];

function startDevServer(dir) {
  const args = ["node_modules/vite/bin/vite.js", "--host", "127.0.0.1"];
  const env = { ...process.env, NODE_ENV: "development" };
  return startServer(process.execPath, args, LOOPBACK_URL, { cwd: dir, env });
}

test("saving RTL rebuilds the open model and returns to the scene; an error shows in the page", async () => {
  const dir = resolve(".build", "edit-loop");
  rmSync(dir, { recursive: true, force: true });
  for (const path of COPIED) cpSync(path, join(dir, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(dir, "node_modules"));
  const source = join(dir, "rtl/word-serial/speculative_pe.sv");
  const original = readFileSync(source, "utf8");

  const url = await startDevServer(dir);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  // The test's own limit holds instead, which allows for a machine's first build.
  page.setDefaultTimeout(0);
  await page.goto(`${url}#/lab/arch2-toy?x=20&y=27&m=29&cycle=9`, { waitUntil: "networkidle" });
  await page.getByText(", 0 wrong").waitFor();

  writeFileSync(source, original.replace("endmodule", "oops endmodule"));
  await page
    .getByRole("alert")
    .getByText(/%Error.*speculative_pe\.sv:\d+/)
    .waitFor();

  writeFileSync(source, original.replace("select_i ? odd_q : even_q", "select_i ? even_q : odd_q"));
  await page.getByText("First divergence").waitFor();
  expect(await page.locator(".cycle-counter strong").textContent()).toBe("9");
  expect(await page.getByRole("textbox", { name: "x", exact: true }).inputValue()).toBe("20");
});
