import type { Plugin } from "vite";

const COPY = "?for-charts";
const CHARTING =
  /\/@observablehq\/plot\/|\/web\/src\/(app\/(compare|course|mine|race|rsa)|course|exercises|tester|traces)\//;

/**
 * Gives the charts and the checkers their own copy of D3. Each D3 package is a single module, which
 * cannot be cut between chunks: shared, all that they use of it would enter the workbench's first load.
 */
export function separateChartLibrary(): Plugin {
  return {
    name: "separate-chart-library",
    apply: "build",
    enforce: "pre",
    resolveId: {
      filter: { id: /^d3(-|$)/ },
      async handler(source, importer = "") {
        // A scale brings much of `d3-array`, whoever asks for it.
        const isForCharts =
          source === "d3-scale" || CHARTING.test(importer) || importer.endsWith(COPY);
        if (!isForCharts) return null;
        const resolved = await this.resolve(source, importer.replace(COPY, ""));
        return resolved && { ...resolved, id: resolved.id + COPY };
      },
    },
  };
}
