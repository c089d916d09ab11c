// What a project of tests needs to have built before it starts.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";
import { ensureBrowser } from "../../scripts/chromium.ts";
import { buildSite, serveSite } from "../../scripts/site.ts";

const NO_PART_OF_THE_SITE = /^(\.|(dist|node_modules|screenshots|tests)$)/;

async function buildCli() {
  await build({ configFile: "vite.cli.config.ts", logLevel: "warn" });
}

/** Changes when a file that the site may be built from is written, added or removed. */
function stampOfSources() {
  const below = (path) =>
    statSync(path).isDirectory()
      ? readdirSync(path).flatMap((name) => below(join(path, name)))
      : path;
  const paths = readdirSync(".")
    .filter((name) => !NO_PART_OF_THE_SITE.test(name))
    .flatMap(below);
  const hash = createHash("sha256");
  // npm rewrites this file whenever it changes the packages.
  for (const path of [...paths, "node_modules/.package-lock.json"]) {
    hash.update(`${path} ${statSync(path, { throwIfNoEntry: false })?.ctimeMs}\n`);
  }
  return hash.digest("hex");
}

/** The last build serves again if no source has changed since. */
async function serveTestSite({ provide }) {
  ensureBrowser();
  const folder = resolve(".build", "test-site");
  const [stampFile, stamp] = [`${folder}.stamp`, stampOfSources()];
  if (![folder, stampFile].every(existsSync) || readFileSync(stampFile, "utf8") !== stamp) {
    rmSync(stampFile, { force: true });
    await buildSite(folder);
    writeFileSync(stampFile, stamp);
  }
  const site = await serveSite(folder);
  provide("siteFolder", folder);
  provide("siteUrl", site.url);
  return site.close;
}

/** Packs the tarball, installs it outside the checkout, and exports its site under a sub-path. */
function installPackage({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "modmul-installed-"));
  const npm = (...args) => execFileSync("npm", [...args, "--loglevel=error"]);
  npm("pack", "--pack-destination", folder);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  // Offline, and with an empty cache: the package must need no other.
  const isolated = ["--prefix", folder, "--offline", "--cache", join(folder, "cache")];
  npm("install", join(folder, tarball), ...isolated, "--no-audit");

  const command = join(folder, "node_modules/.bin/modmul");
  const webRoot = join(folder, "www");
  const sitePath = "/~course/crypto lab/";
  execFileSync(command, ["export", join(webRoot, sitePath)]);
  provide("installed", { folder, command, webRoot, sitePath });
  provide("siteFolder", join(webRoot, sitePath));
  return () => rmSync(folder, { recursive: true });
}

const SETUPS = {
  cli: buildCli,
  compiling: buildCli,
  outside: buildCli,
  browser: serveTestSite,
  shipping: installPackage,
};

export default function setup(project) {
  return SETUPS[project.name]?.(project);
}
