import { chmod } from "node:fs/promises";
import { defineConfig } from "vite";
import { packCompiler } from "./scripts/compiler-plugin.ts";

export default defineConfig({
  publicDir: false,
  // With its libraries inside it, the package installs nothing else.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    rolldownOptions: { input: ["web/src/cli/modmul.ts", "web/src/cli/course/lab-worker.ts"] },
    outDir: "dist/cli",
    target: "node20",
    license: { fileName: "third-party-notices.md" },
    // Every chunk lies beside the command, since some find the models from their own place.
    assetsDir: "",
  },
  plugins: [
    packCompiler(),
    { name: "executable", writeBundle: () => chmod("dist/cli/modmul.js", 0o755) },
  ],
});
