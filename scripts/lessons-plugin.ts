import mdx from "@mdx-js/rollup";
import rehypeKatex from "rehype-katex";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import type { Plugin } from "vite";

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
    rehypePlugins: [rehypeKatex],
  });
  return [{ ...(compiler as Plugin), enforce: "pre" }, woff2Only];
}
