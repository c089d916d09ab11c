import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  expectText,
  field,
  modelIsOpen,
  newPage,
  openLab,
  paste,
  region,
  siteUrl,
} from "../support/browser.ts";
import { rsaKey } from "../support/keys.ts";

const { modulus, publicForms, privateForms } = rsaKey();
const summary = (page) => region(page, "Results").getByRole("status");

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

test("a public key is read from a paste and from a link", async () => {
  const page = await openLab("arch2-1024?x=2^64+13&y=3&m=2^127-1");
  await expectText(region(page, "Operands")).toContain("hex, 65 bits");

  await paste(page, "m", publicForms.spki);
  await expectText(region(page, "Operands")).toContain("RSA modulus, 1024 bits");
  await expect.poll(() => page.url()).toContain(`m=0x${modulus.toString(16)}`);

  const linked = await openLab(`arch2-1024?x=2&y=3&m=${encodeURIComponent(publicForms.pkcs1)}`);
  expect(BigInt(await field(linked, "m").inputValue())).toBe(modulus);
});

test("a private key stays out of the page, the address, the history and storage", async () => {
  const page = await openLab("arch2-toy");
  const secret = privateForms.pkcs8.split("\n")[9].match(/[a-z\d]{8}/i)[0];
  const traces = () =>
    page.evaluate(() =>
      JSON.stringify([
        document.documentElement.outerHTML,
        [...document.querySelectorAll("textarea")].map(({ value }) => value),
        navigation.entries().map(({ url }) => url),
        [location.href, history.state, { ...localStorage }, { ...sessionStorage }],
      ]),
    );

  await paste(page, "m", privateForms.pkcs8);
  await expectText(page.getByRole("alert")).toContain("This is a private key");
  await button(page, "Share").click();
  expect(await field(page, "Link").inputValue()).toContain("m=29");
  expect(await traces()).not.toContain(secret);

  await page.goto(`${siteUrl}#/lab/arch2-toy?x=1&y=2&m=${encodeURIComponent(privateForms.pkcs8)}`);
  await expect.poll(() => page.url()).toContain("m=private-key:removed");
  await expectText(page.getByRole("alert", { includeHidden: true })).toContain("private key");
  expect(await traces()).not.toContain(secret);
});

test("a link past the limit is refused", async () => {
  const page = await newPage();
  await page.goto(`${siteUrl}#/lab/arch2-toy?x=${"1".repeat(500_000)}`);
  await expectText(page.getByRole("alert")).toContain("the limit is 500000");
});

test("a file dropped on the workbench is checked, and its cases lead back there", async () => {
  const page = await openLab("arch2-toy");
  await drop(
    page,
    "<b>mine.csv",
    "Mine\r\nX;Y;M;Expect\r\n21;27;29;16\r\n7;11;13;25\r\n1;2;65521;2",
  );
  await expectText(summary(page)).toBe("1 passed, 1 failed, 1 skipped");
  await expectText(region(page, "Results")).toContain("<b>mine.csv on arch2-toy");
  await expectText(page.getByRole("row", { name: /^4 failed/ })).toContain("Off by m");
  await expectAccessible(page);

  await page.getByRole("link", { name: /line 4/ }).click();
  await modelIsOpen(page, "arch2-toy");
  await expect.poll(() => field(page, "m").inputValue()).toBe("13");
  await page.goBack();
  await button(page, "1 skipped").click();
  await expectText(page.getByRole("row", { name: /^5 skipped/ })).toContain("too wide");

  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Results as CSV").click(),
  ]);
  expect(parse(readFileSync(await saved.path()), { bom: true, columns: true })).toMatchObject([
    { line: "3", status: "passed", x: "0x15", result: "0xf" },
    { line: "4", status: "failed", expect: "0x19" },
    { line: "5", status: "skipped", reason: expect.stringContaining("too wide") },
  ]);

  await button(page, "Use arch2-1024").click();
  await expectText(summary(page)).toBe("2 passed, 1 failed, 0 skipped");
  expect(page.url()).toContain("#/check?model=arch2-1024");
});

test("the checker runs its sample, names a bad line, and can be cancelled", async () => {
  const page = await newPage();
  const choose = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await page.goto(`${siteUrl}#/check?model=arch2-toy`);
  await button(page, "Try a sample").click();
  await expectText(summary(page)).toBe("26 passed, 1 failed, 1 skipped");

  await choose("x,y,m\n1,2,3\n1.23E+20,2,3");
  await expectText(page.getByRole("alert")).toContain("a.csv: line 3: x is 1.23E+20");
  await expectText(summary(page)).toBe("1 passed, 1 failed, 0 skipped");
  await choose('{"x":"13","y":"12","m":"17","expect":"3"}');
  await expectText(page.getByRole("row", { name: /^1 failed/ })).toContain("x 0x13");
  await button(page, "Read it as decimal").click();
  await expectText(summary(page)).toBe("1 passed, 0 failed, 0 skipped");
  await choose(Buffer.from("Größe\nx,y\n1,2", "latin1"));
  await expectText(page.getByRole("alert")).toContain("a.csv: it is not text in UTF-8");
  await choose("x,y\n1,2");
  await expectText(page.getByRole("alert")).toContain("nothing was compared");

  await choose(`x,e,m\n2,3,29\n${"2,2^399999-1,29\n".repeat(20)}`);
  await button(page, "1 passed").waitFor();
  await button(page, "Cancel").click();
  await expectText(summary(page)).toMatch(/^Cancelled after \d+ of 21 cases/);
  await expect.poll(() => page.workers().length).toBe(0);
});
