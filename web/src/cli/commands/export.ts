import type { Command } from "commander";
import { exportSite } from "../export.ts";
import { example } from "../options.ts";
import { siteFolder } from "../site.ts";

export function register(program: Command): void {
  program
    .command("export")
    .description("write the site out for any static host")
    .argument("<dir>", "a new or empty folder, or an earlier export to update")
    .addHelpText("after", example("export public_html/modmul"))
    .action((dir) => exportSite(siteFolder(), dir));
}
