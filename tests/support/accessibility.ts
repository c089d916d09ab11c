import axe from "axe-core";
import { expect } from "vitest";

/** Fails on every serious or critical violation that axe-core finds in the page as it stands. */
export async function expectAccessible(page) {
  // Evaluated by the debugger, since the site's policy allows no inline script.
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    // The thousands of nodes inside a picture or a typeset formula are hidden from screen readers.
    const context = { exclude: ["svg[role=img] > g", ".katex-html"] };
    const results = await window.axe.run(context, { resultTypes: ["violations"], preload: false });
    return results.violations;
  });
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 4).map(({ html, failureSummary }) => {
        return `${id}: ${html.slice(0, 160)}\n${failureSummary}`;
      }),
    );
  expect(findings).toEqual([]);
}
