import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { separateChartLibrary } from "./scripts/charts-plugin.ts";
import { packCompiler } from "./scripts/compiler-plugin.ts";
import { shippedCourse } from "./scripts/course-plugin.ts";
import { trimFonts } from "./scripts/fonts-plugin.ts";
import { lessons } from "./scripts/lessons-plugin.ts";
import { modelFiles } from "./scripts/models-plugin.ts";
import { thirdPartyNotices } from "./scripts/notices-plugin.ts";
import { offline } from "./scripts/offline-plugin.ts";
import { contentSecurityPolicy } from "./scripts/policy-plugin.ts";
import { highlightRtl, rebuildOnSave } from "./scripts/rtl-plugin.ts";
import { familyTitles } from "./scripts/titles-plugin.ts";

const notices = thirdPartyNotices();
// Plugins are most of the build; whoever installs need not be warned of that.
const checks = { bundlerTimings: false };

export default defineConfig({
  root: "web",
  // Relative addresses let the site live under any sub-path.
  base: "./",
  plugins: [
    packCompiler(),
    lessons(),
    shippedCourse(),
    react(),
    highlightRtl(),
    rebuildOnSave(),
    trimFonts(),
    familyTitles(),
    modelFiles(),
    separateChartLibrary(),
    contentSecurityPolicy(),
    notices.site,
    offline(),
  ],
  worker: { format: "es", plugins: () => [notices.worker], rolldownOptions: { checks } },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    // Small models would otherwise be inlined into the script that every visitor loads.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks,
      output: {
        // The workbench's modules compress far better as one file than as the sixty that other
        // pages' imports would cut them into.
        codeSplitting: {
          groups: [
            { name: "start", tags: ["$initial"], priority: 2 },
            { name: "workbench", test: /app[\\/]lab[\\/]Page\.tsx$/, priority: 1 },
          ],
        },
      },
    },
    // React and the menus come to about this; designs and models load on use.
    chunkSizeWarningLimit: 700,
  },
});
