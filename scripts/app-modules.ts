// Designs are found with `import.meta.glob`, so a script needs Vite to load the app's modules.
import { createServer } from "vite";
import { ROOT } from "../wasm/build/paths.ts";

/** Takes a path below `web/src`. */
export type LoadModule = <Module>(path: string) => Promise<Module>;

export async function withAppModules<Result>(
  work: (load: LoadModule) => Promise<Result>,
): Promise<Result> {
  const vite = await createServer({
    configFile: false,
    root: ROOT,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    return await work(
      <Module>(path: string) => vite.ssrLoadModule(`/web/src/${path}`) as Promise<Module>,
    );
  } finally {
    await vite.close();
  }
}
