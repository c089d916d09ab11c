/**
 * Runs in the page. Lists what a lecture hall could not read: text under 20 px as rendered, labels
 * whose ink overlaps or leaves its box, a figure that is cut off, and anything that scrolls.
 * A figure that is large, or has an overview, is meant to show only a part of itself.
 */
export function legibilityFindings(isLarge = false) {
  const findings = [];
  const presenter = document.querySelector(".presenter");
  const stage = presenter.querySelector(".stage")?.getBoundingClientRect();

  const walker = document.createTreeWalker(presenter, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const element = text.parentElement;
    if (!text.data.trim() || !element.checkVisibility() || element.closest(".katex")) continue;
    const matrix = element.getScreenCTM?.() ?? { a: 1, d: 1 };
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    const pixels = size * Math.min(matrix.a, matrix.d);
    if (pixels < 19.99) findings.push(`"${text.data}" is ${pixels.toFixed(1)} px`);
  }

  // A text's own rectangle includes its line spacing, so the ink is measured on a canvas.
  const context = document.createElement("canvas").getContext("2d");
  const inkOf = (text) => {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(text.parentElement);
    const scale = text.parentElement.getScreenCTM().a;
    context.font = `${fontWeight} ${Number.parseFloat(fontSize) * scale}px ${fontFamily}`;
    const metrics = context.measureText(text.data);
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, top } = range.getBoundingClientRect();
    const baseline = top + metrics.fontBoundingBoxAscent;
    return {
      left,
      right,
      top: baseline - metrics.actualBoundingBoxAscent,
      bottom: baseline + metrics.actualBoundingBoxDescent,
    };
  };
  const sharedPixels = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  const overhang = (inner, outer) =>
    Math.max(
      outer.left - inner.left,
      inner.right - outer.right,
      outer.top - inner.top,
      inner.bottom - outer.bottom,
    );

  const labels = [...presenter.querySelectorAll(".stage text")].map((label) => ({
    name: `"${label.textContent}"`,
    runs: [...label.childNodes].map((child) => inkOf(child.firstChild ?? child)),
    body: label.parentElement.querySelector("rect.body")?.getBoundingClientRect(),
  }));
  const isPanned = isLarge || presenter.querySelector(".overview, .minimap") !== null;
  labels.forEach(({ name, runs, body }, index) => {
    if (body && runs.some((run) => Math.max(body.left - run.left, run.right - body.right) > 1)) {
      findings.push(`${name} is wider than its box`);
    }
    if (!isPanned && runs.some((run) => overhang(run, stage) > 1)) {
      findings.push(`${name} is cut off`);
    }
    for (const other of labels.slice(index + 1)) {
      // A mark that lies wholly over a label replaces it.
      if (other.body && runs.every((run) => overhang(run, other.body) < 0)) continue;
      const collides = runs.some((run) => other.runs.some((ink) => sharedPixels(run, ink) > 1));
      if (collides) findings.push(`${name} overlaps ${other.name}`);
    }
  });

  const boxes = presenter.querySelectorAll("h1, .slide-text, .slide-sheet");
  for (const element of [document.documentElement, presenter, ...boxes]) {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight, tagName } = element;
    if (scrollWidth > clientWidth || scrollHeight > clientHeight + 1) {
      findings.push(`${tagName} overflows`);
    }
  }
  if (presenter.querySelector("footer").offsetHeight > 0.081 * innerHeight)
    findings.push("the sentence is too long");
  return findings;
}

/**
 * Runs in the workbench. For each figure on show: its smallest label, the labels that lie outside
 * it, whether it has an overview, and whether any of what is active is in view.
 */
export function figureFits() {
  return [...document.querySelectorAll(".diagram")].map((diagram) => {
    const stage = diagram.querySelector(".stage").getBoundingClientRect();
    const isInside = (element, slack) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const beyond = [
        stage.left - left,
        right - stage.right,
        stage.top - top,
        bottom - stage.bottom,
      ];
      return Math.max(...beyond) <= slack;
    };
    const labels = [...diagram.querySelectorAll(".stage text")].filter((one) => one.textContent);
    const pixelsOf = (label) =>
      Number.parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a;
    const active = [...diagram.querySelectorAll(".mark.tone-active:not(.wire)")];
    return {
      smallest: Math.min(...labels.map(pixelsOf)),
      cut: labels.filter((label) => !isInside(label, 4)).map(({ textContent }) => textContent),
      hasOverview: diagram.querySelector(".overview, .minimap") !== null,
      showsActivity: active.some((mark) => isInside(mark, 1)),
    };
  });
}
