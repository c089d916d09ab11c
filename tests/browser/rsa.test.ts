import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { modPow } from "../../web/src/math/modular.ts";
import {
  button,
  choose,
  expectAccessible,
  expectText,
  field,
  modelIsOpen,
  newPage,
  paste,
  region,
  siteUrl,
} from "../support/browser.ts";

async function openRsa(scene, options = {}) {
  const page = await newPage(options);
  await page.goto(`${siteUrl}#/rsa${scene}`);
  return page;
}

/** Waits for `outcome`. On a slow machine even a small job shows its estimate and must be started. */
async function finish(page, outcome) {
  await outcome.or(button(page, "Start")).waitFor();
  if (await button(page, "Start").isVisible()) await button(page, "Start").click();
  await outcome.waitFor({ timeout: 200_000 });
}

async function enter(page, name, text) {
  await field(page, name).fill(text);
  await page.keyboard.press("Enter");
}

test("verifies an RSA-2048 signature without crypto.subtle, and refuses a forgery", async () => {
  const page = await newPage();
  await page.addInitScript("delete Crypto.prototype.subtle");
  await page.goto(`${siteUrl}#/rsa/signature`);
  await finish(page, page.getByText("The signature is valid."));
  await expectText(region(page, "Results")).toMatch(/19\s*44,089/);
  await expectAccessible(page);

  const check = region(page, "Signature check");
  await field(page, "Message").fill("Pay Bob 900 euros.");
  await expectText(check).toContain("the key signed another message");
  expect(await check.getByRole("row", { name: /differs/ }).allTextContents()).toEqual([
    expect.stringContaining("SHA-256"),
  ]);
  await enter(page, "s", `${(await field(page, "s").inputValue()).slice(0, -2)}00`);
  await finish(page, page.getByText("s is no SHA-256 signature by this key"));
  await expect.poll(() => page.url()).toMatch(/message=Pay[^&]*900/);
  await page.reload();
  expect(await field(page, "Message").inputValue()).toBe("Pay Bob 900 euros.");
});

test("the toy key pair decrypts, and says what is wrong with other numbers", async () => {
  const page = await openRsa("");
  const decrypted = page.getByText("Decrypting gave the message x back.");
  await finish(page, decrypted);
  await expectText(page.getByRole("row", { name: /Encrypt/ })).toContain(`${65n ** 11n % 3233n}`);
  await enter(page, "d", "seventy");
  await page.getByText("Correct the numbers above").waitFor();
  await enter(page, "d", "70");
  await finish(page, page.getByText("e and d are no key pair"));

  await enter(page, "d", "71");
  await enter(page, "x", "3300");
  await button(page, "Reduce x modulo m").click();
  await finish(page, decrypted);
  expect(await field(page, "x").inputValue()).toBe("67");
  await choose(page, "Design", /equential/);
  await expectText(page.getByRole("alert")).toContain("3233 is composite");

  await page.goto(`${siteUrl}#/rsa/power?model=ntt16-radix2-toy&x=0&e=0&m=1`);
  await expectText(page.getByRole("alert")).toContain("is a plain multiplier");
  await page.goto(`${siteUrl}#/rsa/power?x=0&e=0&m=1`);
  await finish(page, page.getByText("All 2 products ran on the RTL"));
});

test("Diffie–Hellman searches for the parameter set of a new prime", async () => {
  const [g, a, b, m] = [5n, 1234n, 987n, 2n ** 107n - 1n];
  const page = await openRsa(`/diffie-hellman?model=amns-semi-128&g=${g}&a=${a}&b=${b}&m=${m}`);
  await finish(page, page.getByText("Both hold the same key"));
  const key = modPow(g, a * b, m).toString(16);
  await expectText(page.getByRole("row", { name: /Bob's key/ })).toContain(key.slice(-10));
});

test("a long job shows its estimate first, and Cancel ends its Worker", async () => {
  const page = await openRsa(`/full-size?e=0x${"f".repeat(8000)}`);
  await page.getByText(/64,000 products will take about .* on this computer/).waitFor();
  await button(page, "Start").click();
  await page.getByText(/Product [\d,]+ of 64,000, about .* left/).waitFor();
  expect(Number(await page.getByRole("progressbar").getAttribute("value"))).toBeGreaterThan(0);
  await button(page, "Cancel").click();
  await page.getByText(/^Cancelled\./).waitFor();
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await button(page, "Start").isVisible()).toBe(true);
});

test("a product deep in a long chain opens in the workbench, and the link finds it again", async () => {
  const [x, e, m, r] = [12345n, 2n ** 5000n + 2n ** 2600n + 7n, 65521n, 2n ** 16n];
  const page = await openRsa(`/power?x=${x}&e=0x${e.toString(16)}&m=${m}`);
  await page.getByRole("slider").fill("2399");
  await expect.poll(() => page.url()).toContain("bit=2601");
  await page.reload();
  const product = page.getByRole("link", { name: "Product 2,402: multiply for bit 2600" });
  const [tab] = await Promise.all([page.waitForEvent("popup"), product.locator("rect").click()]);
  await modelIsOpen(tab, "arch2-toy-16");
  const operand = async (name) => BigInt(await field(tab, name).inputValue());
  expect(await operand("x")).toBe((x * r) % m);
  expect(await operand("y")).toBe((modPow(x, 2n ** 2400n, m) * r) % m);
});

test("a student can hide an exponent, guess it and reveal it, on a phone", async () => {
  const page = await openRsa("/activity?model=arch2-toy-16&m=65521", {
    viewport: { width: 375, height: 700 },
  });
  const traces = region(page, "Along the exponentiation");
  const bits = () => traces.locator("figure").first().locator(".bits text").allTextContents();
  await finish(page, traces);
  expect((await bits()).join("")).toBe("101100101");
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await traces.locator("figure").last().locator(".targets rect").nth(4).click();
  await expectText(region(page, "One product")).toContain("Montgomery ladder, product 5");

  await button(page, "Hide a new exponent").click();
  await expect.poll(() => page.url()).toContain("exponent=hidden");
  await finish(page, traces);
  expect(await bits()).toEqual([]);
  expect(await traces.textContent()).not.toMatch(/for bit/);
  expect(page.url()).not.toMatch(/[?&]e=/);

  await page.goto(`${page.url()}&e=0b1010110101`);
  await expect.poll(() => page.url()).not.toMatch(/[?&]e=/);
  await finish(page, traces);
  await field(page, "The bits of e").fill("1010110101");
  await page.getByText("That is the exponent.").waitFor();
  await button(page, "Reveal the exponent").click();
  await expect.poll(async () => (await bits()).join("")).toBe("1010110101");
});

test("a long private exponent reaches no address, history or storage until it is shared", async () => {
  const secret = "c0ffee0123456789abcdef";
  const page = await openRsa("/toy");
  const addresses = [];
  page.on("framenavigated", (frame) => addresses.push(frame.url()));
  await enter(page, "d", `0x${secret}`);
  await expect.poll(() => page.url()).toContain("d=withheld");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Your own numbers" }).click();
  await expect.poll(() => page.url()).toContain("rsa/power?");
  await page.goBack();
  await expect.poll(() => field(page, "d").inputValue()).toBe(`0x${secret}`);
  const kept = await page.evaluate("JSON.stringify([history.state, localStorage, sessionStorage])");
  expect([kept, ...addresses].join()).not.toContain(secret);

  await page.reload();
  await page.getByText("The link leaves out d").waitFor();
  await page.getByText("Correct the numbers above").waitFor();
  await enter(page, "d", `0x${secret}`);
  await button(page, "Put it in the address, to share").click();
  await expect.poll(() => page.url()).toContain(`d=0x${secret}`);
  await enter(page, "d", `0x${secret}1`);
  await expect.poll(() => page.url()).toContain("d=withheld");
});

test("a public key gives e its exponent and m its modulus, in a field or a link", async () => {
  const { publicKey } = generateKeyPairSync("rsa", { modulusLength: 1024, publicExponent: 17 });
  const pem = publicKey.export({ type: "spki", format: "pem" });
  const jwk = publicKey.export({ format: "jwk" });
  const modulus = Buffer.from(jwk.n, "base64url").toString("hex");
  const page = await openRsa("/toy?model=arch2-1024");
  for (const name of ["e", "m"]) await paste(page, name, pem);
  await expect.poll(() => page.url()).toContain(`e=17&d=71&m=0x${modulus}`);
  await paste(page, "d", pem);
  await page.getByText("Correct the numbers above").waitFor();

  await page.goto(`${siteUrl}#/rsa/power?e=${encodeURIComponent(JSON.stringify(jwk))}`);
  await expect.poll(() => page.url()).toMatch(/power\?.*&e=17&/);
});
