// For tests of the service worker, which need servers of their own to stop and to update.
import { inject, onTestFinished } from "vitest";
import { serveFolders } from "../../scripts/site.ts";
import { modelIsOpen, region } from "./browser.ts";
import { readFiles, temporaryFolder } from "./temporary.ts";

export const siteFolder = inject("siteFolder");

export async function host(folders) {
  const server = await serveFolders(folders);
  onTestFinished(server.close);
  return server;
}

export async function openTab(profile, url) {
  const page = await profile.newPage();
  // Storing the site takes a busy machine longer than Playwright's default.
  page.setDefaultTimeout(240_000);
  await page.goto(url);
  return page;
}

export async function goTo(page, route) {
  await page.evaluate((hash) => location.assign(hash), `#/${route}`);
}

export async function openModel(page, id) {
  await goTo(page, `lab/${id}`);
  await modelIsOpen(page, id);
}

export async function siteIsStored(page) {
  await goTo(page, "offline");
  await region(page, "The site").getByText("The site works without a network").waitFor();
}

/** The paths in the caches whose names contain `part`. */
export function storedPaths(page, part) {
  return page.evaluate(async (wanted) => {
    const names = (await caches.keys()).filter((name) => name.includes(wanted));
    const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().map(({ url }) => new URL(url).pathname);
  }, part);
}

/** Fonts, RTL sources and the models that these tests do not open: most of what takes time to store. */
const UNUSED =
  /\.woff2$|^assets\/[a-z\d]+_\w+-|^assets\/(?!(arch2|fmlm3|amns-seq)-toy-).*\.(wasm|json)$/;

function lightFiles() {
  const files = readFiles(siteFolder, "latin1");
  const entry = /\{"revision":[^,]*,"url":"([^"]*)"\},/g;
  const worker = files["service-worker.js"].replace(entry, (whole, url) =>
    UNUSED.test(url) ? "" : whole,
  );
  return Object.entries({ ...files, "service-worker.js": worker });
}

function folderOf(files) {
  const buffers = files.map(([path, text]) => [path, Buffer.from(text, "latin1")]);
  return temporaryFolder(Object.fromEntries(buffers));
}

/** The site, with a service worker that stores less of it. */
export function lightSite() {
  return folderOf(lightFiles());
}

/** The light site as a later build would leave it: every script and `rebuiltModel` have new names. */
export function nextVersion(rebuiltModel) {
  const hashed = new RegExp(String.raw`-[\w-]{8}\.js\b|(?<=${rebuiltModel})-[\w-]{8}\.wasm`, "g");
  const rename = (text) => text.replace(hashed, (name) => `-NEXT${name.slice(5)}`);
  const revise = (text) => text.replace(/"revision":"/g, "$&next");
  const isText = (path) => /\.(js|html)$|^models\.json$/.test(path);
  return folderOf(
    lightFiles().map(([path, text]) => [rename(path), isText(path) ? revise(rename(text)) : text]),
  );
}

export function isNextVersion(page) {
  return page.evaluate(() => document.querySelector("script[type=module]").src.includes("-NEXT"));
}
