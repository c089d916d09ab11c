// A user's Markdown as a tree of HTML. It has no raw HTML, no script, and nothing to fetch.
import type { Element, ElementContent, Root } from "hast";
import { toHtml } from "hast-util-to-html";
import c from "highlight.js/lib/languages/c";
import python from "highlight.js/lib/languages/python";
import verilog from "highlight.js/lib/languages/verilog";
import katex, { type KatexOptions } from "katex";
import { createLowlight } from "lowlight";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { SKIP, visit } from "unist-util-visit";
import { quoted } from "../math/format-number.ts";
import { textRuns } from "../scene/rich-text.ts";
import { type Images, linkTo, pathOf } from "./paths.ts";
import { fillIn, type Shown } from "./placeholders.ts";
import { type Complain, withoutComments } from "./source.ts";

export interface Surroundings {
  /** Of the course, where the text's file is. Its links lead on from there. */
  folder?: string;
  images?: Images;
  /** A student's own numbers. */
  values?: Shown;
  /** A title or a choice, which is one line with no paragraph round it. */
  isInline?: boolean;
  complain?: Complain;
  /** Is told of each link into the site. */
  onLink?(line: number, link: string): void;
}

/** In ems: a formula must not be able to cover the page. */
const MOST_FORMULA_SIZE = 20;
const DISABLED = ["htmlFlow", "htmlText", "codeIndented", "setextUnderline"];

const highlighter = createLowlight({ c, python, verilog });
highlighter.registerAlias({ verilog: ["systemverilog"] });

const parser = unified()
  .use(remarkParse)
  .data("micromarkExtensions", [{ disable: { null: DISABLED } }])
  .use(remarkGfm)
  .use(remarkMath)
  .use(remarkRehype);

function lineOf({ position }: Element): number {
  return position?.start.line ?? 1;
}

function settleLink(link: Element, { folder = "", complain, onLink }: Surroundings): void {
  const url = String(link.properties.href);
  if (/^(https?|mailto):/i.test(url)) {
    link.properties.rel = ["noreferrer"];
    return;
  }
  const href = url.startsWith("#/") ? url : linkTo(pathOf(folder, url));
  link.properties = { href };
  if (href) onLink?.(lineOf(link), href);
  else complain?.(lineOf(link), `${quoted(url)} is no web address, #/ link or file of the course.`);
}

function settleImage(image: Element, { folder = "", images = {}, complain }: Surroundings): void {
  const { src, alt } = image.properties;
  const path = pathOf(folder, String(src));
  if (Object.hasOwn(images, path) && images[path]?.startsWith("data:image/")) {
    image.properties.src = images[path];
    return;
  }
  complain?.(lineOf(image), `There is no image ${quoted(path)}. It must be a file in images/.`);
  const value = `[Missing image: ${alt || path}]`;
  Object.assign(image, { tagName: "em", properties: {}, children: [{ type: "text", value }] });
}

export function formulaOptions(isDisplay: boolean): KatexOptions {
  return {
    displayMode: isDisplay,
    strict: "ignore",
    maxSize: MOST_FORMULA_SIZE,
    throwOnError: false,
  };
}

/** Becomes a `data` element, for the page or `markdownHtml` to typeset. `holder` is it or its `pre`. */
function settleFormula(
  holder: Element,
  tex: string,
  source: string,
  { complain }: Surroundings,
): void {
  // remark takes $$…$$ on one line for a formula in a sentence, which its writer never means.
  const isDisplay =
    holder.tagName === "pre" || source.startsWith("$$", holder.position?.start.offset);
  const properties = { value: tex, className: isDisplay ? ["display"] : [] };
  Object.assign(holder, { tagName: "data", properties, children: [] });
  try {
    if (complain) katex.renderToString(tex, { ...formulaOptions(isDisplay), throwOnError: true });
  } catch (error) {
    const { rawMessage = "it is nested too deeply" } = error as { rawMessage?: string };
    complain?.(lineOf(holder), `This formula cannot be typeset: ${rawMessage}.`);
  }
}

function settleCode(holder: Element, source: string, surroundings: Surroundings): void {
  const code = holder.tagName === "pre" ? (holder.children[0] as Element) : holder;
  const [content] = code.children;
  if (content?.type !== "text") return;
  const [name = ""] = [code.properties.className].flat();
  const language = String(name).replace("language-", "").toLowerCase();
  content.value = fillIn(content.value, surroundings.values, language === "math");
  if (language === "math") settleFormula(holder, content.value, source, surroundings);
  if (highlighter.registered(language)) {
    code.children = highlighter.highlight(language, content.value).children as ElementContent[];
  }
}

function typeset(text: string): ElementContent[] {
  return textRuns(text).map(({ text: value, level }) =>
    level === "base"
      ? { type: "text", value }
      : { type: "element", tagName: level, properties: {}, children: [{ type: "text", value }] },
  );
}

export function markdownTree(text: string, surroundings: Surroundings = {}): Root {
  const { isInline, values } = surroundings;
  const source = withoutComments(isInline ? `# ${text}` : text);
  const tree = parser.runSync(parser.parse(source));
  visit(tree, (node, index = 0, parent) => {
    if (node.type === "text") {
      const pieces = typeset(fillIn(node.value, values));
      parent?.children.splice(index, 1, ...pieces);
      return [SKIP, index + pieces.length];
    }
    if (node.type !== "element") return undefined;
    if (node.tagName === "a") settleLink(node, surroundings);
    if (node.tagName === "img") settleImage(node, surroundings);
    if (node.tagName !== "code" && node.tagName !== "pre") return undefined;
    settleCode(node, source, surroundings);
    return SKIP;
  });
  return isInline ? { ...tree, children: (tree.children[0] as Element).children } : tree;
}

/** For a file that stands alone. That has none of KaTeX's fonts, so its formulas are MathML. */
export function markdownHtml(text: string, surroundings: Surroundings): string {
  const tree = markdownTree(text, surroundings);
  visit(tree, { tagName: "data" }, (formula: Element) => {
    const { value, className } = formula.properties;
    const options = formulaOptions(String(className) === "display");
    const html = katex.renderToString(String(value), { ...options, output: "mathml" });
    Object.assign(formula, { type: "raw", value: html });
  });
  // KaTeX's are the only raw nodes: the parser makes none.
  return toHtml(tree, { allowDangerousHtml: true });
}
