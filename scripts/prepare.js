// npm runs this to install a checkout or a git URL, and to pack.
import "./node-version.js";
import { env, exit } from "node:process";

const NO_TOOLS = `Modmul Lab cannot be built, since npm has not installed its tools.
In a checkout, run "npm ci". To install a git URL with --global, for which npm installs no tools,
run "npm pack URL" and then "npm install --global" on the tarball.`;

// Whatever the installing shell says, the site gets React's production build.
env.NODE_ENV = "production";

const { build } = await import("vite").catch((error) => {
  if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
  console.error(NO_TOOLS);
  exit(1);
});

// `npx modmul` in a checkout comes here too. It should not wait for the site, nor pull it from
// under a running server.
if (env.npm_command !== "exec") await build({ logLevel: "warn" });
await build({ configFile: "vite.cli.config.ts", logLevel: "warn" });
