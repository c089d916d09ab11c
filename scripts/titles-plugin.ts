import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";
import type { FamilyContent } from "../web/src/designs/content.ts";

const QUERY = "?titles";

/** `content/families/NAME.json?titles` is that file without its prose and its quoted figures. */
export function familyTitles(): Plugin {
  return {
    name: "family-titles",

    async load(id) {
      if (!id.endsWith(QUERY)) return undefined;
      const family: FamilyContent = JSON.parse(await readFile(id.slice(0, -QUERY.length), "utf8"));
      const { order, title, showcase } = family;
      const designs = Object.entries(family.designs).map(([name, design]) => [
        name,
        { title: design.title },
      ]);
      const titles = { order, title, showcase, designs: Object.fromEntries(designs) };
      return `export default ${JSON.stringify(titles)};`;
    },
  };
}
