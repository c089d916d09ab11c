import { resolve } from "node:path";
import { ensureBrowser } from "../../scripts/chromium.ts";
import { serveBuiltSite } from "../../scripts/site.ts";

export default async function setup({ provide }) {
  ensureBrowser();
  const folder = resolve(".build", "test-site");
  const site = await serveBuiltSite(folder);
  provide("siteFolder", folder);
  provide("siteUrl", site.url);
  return site.close;
}
