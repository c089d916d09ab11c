// `npm run bench:page [-- ID…]`: stepping and panning; with ids, only the stepping of those models.
import { measurePanning } from "./panning.ts";
import { measureStepping } from "./stepping.ts";
import { withSite } from "./support/site.ts";

const ids = process.argv.slice(2);
await withSite(async (site) => {
  await measureStepping(site, ids.length > 0 ? ids : undefined);
  if (ids.length === 0) await measurePanning(site);
});
