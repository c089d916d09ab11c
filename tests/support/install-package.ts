// Packs the tarball, installs it outside the checkout, and exports its site under a sub-path.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setup({ provide }) {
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
