import { expect, test } from "vitest";
import {
  button,
  expectText,
  field,
  modelIsOpen,
  newPage,
  openLab,
  readout,
  region,
  shownCycle,
  siteUrl,
} from "../support/browser.ts";

const alertOn = (page) => page.getByRole("alert").first();

test.for([
  ["m", "28", "m must be odd"],
  ["x", "29", "x must be less than m"],
  ["m", "65521", "m has 16 bits, too wide for arch2-toy"],
  ["y", "<b>27</b>", '"<b>27</b>" is not a number'],
  ["y", "", "There is no number here"],
])("%s = %j is refused; the text and the last good run stay", async ([name, text, cause]) => {
  const page = await openLab("arch2-toy?cycle=16");
  await field(page, name).fill(text);
  await expectText(alertOn(page)).toContain(cause);
  expect(await field(page, name).inputValue()).toBe(text);
  expect(await readout(page, "subtractor.result_o").locator("text").textContent()).toBe("15");
  await button(page, "Back to the run shown").click();
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("the offers mend the input", async () => {
  const page = await openLab("arch2-toy");
  await field(page, "x").fill("30");
  await button(page, "Reduce x modulo m").click();
  expect(await field(page, "x").inputValue()).toBe("1");

  await field(page, "m").fill("65,521");
  await button(page, "Use arch2-toy-16").click();
  await modelIsOpen(page, "arch2-toy-16");
  expect(await field(page, "m").inputValue()).toBe("65,521");
  await page.keyboard.press("End");
  await button(page, "Show the side panels").click();
  await expectText(region(page, "Result")).toContain("x·y mod m2727");
});

test("an unknown model gets a message and a suggestion, and leaves the last run", async () => {
  const page = await newPage();
  await page.goto(`${siteUrl}#/lab/arch2-toi?x=7&y=11&m=13`);
  await expectText(alertOn(page)).toContain('no model named "arch2-toi"');
  await button(page, "Open arch2-toy").click();
  await modelIsOpen(page, "arch2-toy");

  await page.goto(`${siteUrl}#/lab/%E0%A4%A`);
  await expectText(alertOn(page)).toContain("no model named");
  expect(await field(page, "m").inputValue()).toBe("13");
});

test.for([
  ["cycle=soon", 'cycle "soon" is not a whole number'],
  ["cycle=99", "past the run's last, 16"],
  ["view=waves", 'view "waves" is not one of'],
  ["x=21&y=27", "The link has no m"],
  ["x=21&y=27&m=2%", '"2%" is not a number'],
  ["cyle=3", 'unknown field "cyle"'],
  ["part=pe:9", "does not exist"],
  ["select=task:9,9", "does not exist"],
  ["flip=x_bit:0@5", "is a wire"],
  ["watch=nothing", 'no signal named "nothing"'],
  ["break=if:state==", "Column 8"],
  ["tool=hammer", 'tool "hammer"'],
  ["flip=x_q", "SIGNAL:BIT@CYCLE"],
])("the damaged link ?%s still opens, and says what is wrong", async ([query, cause]) => {
  const page = await openLab(`arch2-toy?${query}`);
  await expectText(alertOn(page)).toContain(cause);
  await page.keyboard.press("Home");
  expect(await shownCycle(page)).toBe(0);
});

test("an unknown page says so", async () => {
  const page = await newPage();
  await page.goto(`${siteUrl}#/nowhere`);
  await page.getByRole("heading", { name: "There is no such page" }).waitFor();
  expect(await page.getByRole("link", { name: "See all the designs" }).count()).toBe(1);
});

test.for([
  ["is cut off", /\.wasm$/, (route) => route.abort()],
  ["is damaged", /\.wasm$/, (route) => route.fulfill({ body: "not wasm" })],
  ["has no manifest", /\.json$/, (route) => route.fulfill({ status: 404 })],
  ["has no script", /design-[^/]*\.js$/, (route) => route.abort()],
])("a model that %s offers a retry", async ([, files, answer]) => {
  const page = await newPage();
  await page.route(files, answer);
  await page.goto(`${siteUrl}#/lab/arch2-toy?cycle=9`);
  await expectText(alertOn(page)).toContain("arch2-toy failed to load");
  await page.unroute(files);
  await button(page, "Retry").click();
  await modelIsOpen(page, "arch2-toy");
  expect(await shownCycle(page)).toBe(9);
});
