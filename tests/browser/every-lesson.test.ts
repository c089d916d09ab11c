import { expect, test } from "vitest";
import { APPENDICES, LESSONS } from "../../web/src/app/learn/course.ts";
import { expectAccessible, expectCycle, openLesson, PHONE, wake } from "../support/browser.ts";
import { lessonSource, nodesOf } from "../support/lesson-tree.ts";

// Half of the pages are read on a phone in the dark theme, so that axe sees both at no extra cost.
const VISITS = [...LESSONS, ...APPENDICES].map(({ slug }, index) => ({
  slug,
  screen: index % 2 === 0 ? "desktop" : "phone",
}));

test.each(VISITS)("$slug comes to life on a $screen, and is accessible", async (visit) => {
  const page = await openLesson(visit.slug, visit.screen === "phone" ? PHONE : {});
  const nodes = nodesOf(lessonSource(visit.slug));
  const scenes = nodes.filter(({ kind }) => kind === "Scene");
  expect(await page.locator(".scene").count()).toBe(scenes.length);
  for (const [index, written] of scenes.entries()) {
    const scene = await wake(page.locator(".scene").nth(index));
    const link = nodes.findLast(({ kind, inside }) => kind === "At" && inside.includes(written));
    await scene.locator(".scene-link").last().press("Enter");
    await expectCycle(scene).toBe(link.props.cycle);
  }
  if (scenes.length > 0) await page.locator(".lesson-exercises .exercise").first().waitFor();
  expect(await page.locator(".katex-error, .lesson-text [role=alert]").count()).toBe(0);
  await expectAccessible(page);

  await page.setViewportSize(PHONE.viewport);
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
