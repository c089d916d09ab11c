import mdx from "@mdx-js/rollup";
import rehypeKatex from "rehype-katex";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import type { Plugin } from "vite";
import { ABBREVIATION, meaningOf } from "../web/src/app/glossary/symbols.ts";

interface HtmlNode {
  type: string;
  tagName?: string;
  /** Of one of our components. */
  name?: string;
  value?: string;
  properties?: { className?: string[] };
  children?: HtmlNode[];
}

/** Ties a formula to the punctuation after it, which could otherwise start the next line. */
function keepPunctuation(parent: HtmlNode): void {
  if (!parent.children) return;
  parent.children = parent.children.map((child, index, siblings) => {
    if (!child.properties?.className?.includes("katex")) {
      keepPunctuation(child);
      return child;
    }
    const next = siblings[index + 1];
    const [, marks, rest] = /^([.,:;?)]+|-\w+)(.*)$/s.exec(next?.value ?? "") ?? [];
    if (next?.type !== "text" || !marks) return child;
    next.value = rest;
    return {
      type: "element",
      tagName: "span",
      properties: { className: ["lesson-unbroken"] },
      children: [child, { type: "text", value: marks }],
    };
  });
}

/** The page explains an `abbr` on hover or tap. Links and headings stay plain. */
function markAbbreviations(parent: HtmlNode): void {
  const isFormula = parent.properties?.className?.includes("katex");
  if (isFormula || /^(a|h\d|code)$/.test(parent.tagName ?? "") || parent.name === "At") return;
  parent.children = parent.children?.flatMap((child): HtmlNode | HtmlNode[] => {
    if (child.type !== "text") {
      markAbbreviations(child);
      return child;
    }
    return (child.value ?? "").split(new RegExp(`(${ABBREVIATION.source})`)).map((value, index) => {
      const text = { type: "text", value };
      const isKnown = index % 2 === 1 && meaningOf(value, []) !== undefined;
      return isKnown
        ? { type: "element", tagName: "abbr", properties: {}, children: [text] }
        : text;
    });
  });
}

/** KaTeX offers each font in three formats. Every browser that runs the site reads the first. */
const woff2Only: Plugin = {
  name: "katex-woff2-only",
  enforce: "pre",
  transform: {
    filter: { id: /katex\.min\.css$/ },
    handler: (css) => css.replace(/,url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, ""),
  },
};

/** Compiles MDX and typesets its maths at build time, so that the page needs only KaTeX's fonts. */
export function lessons(): Plugin[] {
  const compiler = mdx({
    include: /\.mdx$/,
    remarkPlugins: [remarkGfm, remarkMath],
    rehypePlugins: [rehypeKatex, () => keepPunctuation, () => markAbbreviations],
  });
  return [{ ...(compiler as Plugin), enforce: "pre" }, woff2Only];
}
