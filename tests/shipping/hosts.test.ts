import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import {
  expectAccessible,
  expectText,
  modelIsOpen,
  newProfile,
  region,
} from "../support/browser.ts";
import { nginx, python } from "../support/static-hosts.ts";
import { goTo, openTab, siteFolder, siteIsStored } from "../support/stored-site.ts";

test.for([
  { host: "nginx", start: nginx, waitsUntilStored: true },
  { host: "python3 -m http.server", start: python, waitsUntilStored: false },
])("the export runs from a sub-path of $host", async ({ start, waitsUntilStored }) => {
  const url = await start();
  const profile = await newProfile();
  const complaints = [];
  profile.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  profile.on("request", (request) => {
    if (!request.url().startsWith(url)) complaints.push(request.url());
  });

  // Without its final slash, which the server adds.
  const page = await openTab(profile, `${url.slice(0, -1)}#/lab/arch2-1024?x=21&y=27&m=29`);
  await modelIsOpen(page, "arch2-1024");
  await page.keyboard.press("End");
  await expectText(region(page, "Result")).toMatch(/x·y mod m(1616|0x100x10)/);
  if (waitsUntilStored) await siteIsStored(page);
  else await goTo(page, "offline");
  await page.getByRole("link", { name: "Third-party notices" }).click();
  await page.getByText(/^Verilator 5/).click();
  await page.getByText("The Artistic License 2.0").waitFor();
  await expectAccessible(page);
  expect(complaints).toEqual([url.slice(0, -1)]);
});

test("opened as a file, the page says how to serve it", async () => {
  const url = pathToFileURL(join(siteFolder, "index.html")).href;
  const page = await openTab(await newProfile(), url);
  await page.getByRole("heading", { name: "Modmul Lab needs a web server" }).waitFor();
  await expectText(page.getByRole("main")).toContain("python3 -m http.server");
  await expectAccessible(page);
});
