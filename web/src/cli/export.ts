import * as fs from "node:fs";
import { join } from "node:path";
import { print } from "./output.ts";
import { writeFolder } from "./write-folder.ts";

/** They name the others, so a visitor must not get them before the others are there. */
const WRITTEN_LAST = ["models.json", "index.html", "service-worker.js"];

export async function exportSite(site: string, folder: string): Promise<void> {
  const paths = fs
    .readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => fs.statSync(join(site, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .sort((one, other) => WRITTEN_LAST.indexOf(one) - WRITTEN_LAST.indexOf(other));
  const did = await writeFolder(folder, {
    recordFile: "modmul-export.json",
    paths,
    read: (path) => fs.readFileSync(join(site, path)),
  });
  await print(
    `${did} the site in ${folder}: ${paths.length} files.\n` +
      "Any static web server can serve that folder, under any path.\n",
  );
}
