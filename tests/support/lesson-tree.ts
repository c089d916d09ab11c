import { readFileSync } from "node:fs";
import { createProcessor } from "@mdx-js/mdx";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";

const parser = createProcessor({ remarkPlugins: [remarkGfm, remarkMath] });

export const LESSON_FOLDER = new URL("../../content/lessons/", import.meta.url);

export function lessonSource(slug) {
  return readFileSync(new URL(`${slug}.mdx`, LESSON_FOLDER), "utf8");
}

function textOf(node) {
  return node.value ?? node.children?.map(textOf).join("") ?? "";
}

/** The nodes of an MDX text in reading order, each with the components that it stands in. */
export function nodesOf(source) {
  const flatten = (node, inside) => {
    const attributes = node.attributes?.map(({ name, value }) => [name, value ?? true]) ?? [];
    const entry = {
      kind: node.name ?? node.type,
      props: Object.fromEntries(attributes),
      text: textOf(node),
      url: node.url,
      line: node.position.start.line,
      inside,
    };
    const around = node.name ? [...inside, entry] : inside;
    return [entry, ...(node.children ?? []).flatMap((child) => flatten(child, around))];
  };
  return flatten(parser.parse(source), []);
}
