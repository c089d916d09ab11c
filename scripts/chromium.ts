import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import which from "which";

// The headless shell comes first: without the browser's own interface, a page opens in half the time.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "microsoft-edge-stable",
  "msedge",
];

function installedBrowser(): string | undefined {
  const chosen = process.env.CHROME_BIN;
  if (chosen) {
    const path = which.sync(chosen, { nothrow: true });
    if (!path) throw new Error(`CHROME_BIN is "${chosen}", which is not a program.`);
    return path;
  }
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true })).find(Boolean);
  const playwrights = chromium.executablePath();
  return onPath ?? (existsSync(playwrights) ? playwrights : undefined);
}

const APT_INSTALL = "DEBIAN_FRONTEND=noninteractive apt-get install -y -qq";

function installBrowser(): void {
  const canUseApt = process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true });
  const command = canUseApt
    ? `apt-get update -qq && (${APT_INSTALL} chromium-headless-shell || ${APT_INSTALL} chromium)`
    : "npx playwright-core install chromium";
  console.error(`Found no Chromium, Chrome or Edge on PATH or in CHROME_BIN. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit" });
}

/** The path of a Chromium-based browser, which is installed first if there is none. */
export function ensureBrowser(): string {
  if (!installedBrowser()) installBrowser();
  const path = installedBrowser();
  if (!path) throw new Error("Could not install a browser. Install one, or set CHROME_BIN to it.");
  return path;
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: ensureBrowser(),
    args: ["--disable-quic", "--disable-gpu"],
  });
}
