import { chmod } from "node:fs/promises";
import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: {
    ssr: "web/src/cli/modmul.ts",
    outDir: "dist/cli",
    target: "node20",
  },
  plugins: [{ name: "executable", writeBundle: () => chmod("dist/cli/modmul.js", 0o755) }],
});
