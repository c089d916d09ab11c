// npm runs this to install a checkout or a git URL, and to pack. It also does when `npx modmul`
// links a checkout, which should not have to wait for the site, nor pull it from under a server.
import { build } from "vite";

// Whatever the installing shell says, the site gets React's production build.
process.env.NODE_ENV = "production";

if (process.env.npm_command !== "exec") await build({ logLevel: "warn" });
await build({ configFile: "vite.cli.config.ts", logLevel: "warn" });
