import { build } from "vite";

export default async function setup() {
  await build({ configFile: "vite.cli.config.ts", logLevel: "warn" });
}
