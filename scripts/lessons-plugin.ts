import mdx from "@mdx-js/rollup";
import rehypeKatex from "rehype-katex";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import type { Plugin } from "vite";

/** Compiles MDX and typesets its maths at build time, so that the page needs only KaTeX's fonts. */
export function lessons(): Plugin {
  const compiler = mdx({
    include: /\.mdx$/,
    remarkPlugins: [remarkGfm, remarkMath],
    rehypePlugins: [rehypeKatex],
  });
  return { ...(compiler as Plugin), enforce: "pre" };
}
