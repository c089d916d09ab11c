import { resolve } from "node:path";
import { ensureBrowser } from "../../scripts/chromium.ts";
import { serveBuiltSite } from "../../scripts/site.ts";

export default async function setup({ provide }) {
  ensureBrowser();
  const site = await serveBuiltSite(resolve(".build", "test-site"));
  provide("siteUrl", site.url);
  return site.close;
}
