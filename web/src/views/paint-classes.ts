// Marks that look alike share a generated class. A change of tone then sets one attribute in
// place of several, and the browser need not parse colours again.
import { rememberAll } from "../math/memo.ts";
import { type Attributes, type SvgNode, svgName } from "./svg/node.ts";

/** Each has a few values only, so the sheet stays small. */
const PAINT = new Set([
  "fill",
  "fillOpacity",
  "fontFamily",
  "fontWeight",
  "paintOrder",
  "stroke",
  "strokeDasharray",
  "strokeLinecap",
  "strokeLinejoin",
  "strokeOpacity",
  "strokeWidth",
  "textAnchor",
]);

// The site's policy forbids a <style> element, but not a constructed sheet.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

const classFor = rememberAll((declarations: string): string => {
  const name = `paint-${sheet.cssRules.length}`;
  sheet.insertRule(`.${name} { ${declarations} }`, sheet.cssRules.length);
  return name;
});

export function pageTheme(name: string): string {
  return `var(--${name})`;
}

export function withPaintClass({ tag, attributes, children }: SvgNode): SvgNode {
  const kept: Attributes = {};
  let declarations = "";
  for (const name in attributes) {
    const value = attributes[name];
    if (!PAINT.has(name)) kept[name] = value;
    else if (value !== undefined) declarations += `${svgName(name)}: ${value};`;
  }
  const paint = classFor(declarations);
  kept.className = kept.className ? `${kept.className} ${paint}` : paint;
  return { tag, attributes: kept, children };
}
