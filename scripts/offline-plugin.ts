import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import readyRaces from "../content/races.json" with { type: "json" };
import { MODELS_DIR, ROOT } from "../wasm/build/paths.ts";
import { COURSE_FILE } from "../web/src/course/paths.ts";
import {
  COMPILER_SOURCES,
  MODEL_INDEX_FILE,
  type ModelFile,
  type ModelIndex,
  TOOL_PACKAGES,
} from "../web/src/designs/model-index.ts";
import type { ModelInfo } from "../web/src/engine/manifest.ts";

/** Whatever names a model here runs it: in a figure, an exercise, a slide or an example. */
const USERS_OF_MODELS = ["content/lessons", "content/exercises", "content/decks", "web/src/app"];
/** Except for a lesson's `<Cycles of="ID">` and its like, which only look up a figure. */
const LOOK_UP = /\bof="[^"]*"/g;

function namesInUse(): Set<string> {
  const texts = USERS_OF_MODELS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((path) => /\.(mdx?|json|tsx?)$/.test(path))
      .map((path) => readFileSync(join(ROOT, folder, path), "utf8").replace(LOOK_UP, "")),
  );
  const [openingRace] = readyRaces;
  return new Set([...(texts.join("\n").match(/[\w-]+/g) ?? []), ...(openingRace?.models ?? [])]);
}

/** The files of every paper-size model that no page needs until the user chooses it. */
function onDemandSources(): Set<string> {
  const catalog: ModelInfo[] = JSON.parse(readFileSync(join(MODELS_DIR, "catalog.json"), "utf8"));
  const named = namesInUse();
  const models = catalog.filter(({ id, toy }) => !toy && !named.has(id));
  return new Set(models.flatMap(({ id }) => [`wasm/models/${id}.json`, `wasm/models/${id}.wasm`]));
}

function modelFiles(bundle: Rolldown.OutputBundle, root: string): ModelFile[] {
  const onDemand = onDemandSources();
  const assets = Object.values(bundle).filter((output) => output.type === "asset");
  return assets
    .flatMap((asset) =>
      asset.originalFileNames.map((original) => {
        const source = relative(ROOT, resolve(root, original)).replaceAll(sep, "/");
        const bytes = Buffer.byteLength(asset.source);
        return {
          source,
          url: asset.fileName,
          bytes,
          onDemand: onDemand.has(source) || COMPILER_SOURCES.includes(source),
        };
      }),
    )
    .filter(({ source }) => source.startsWith("wasm/"))
    .sort((one, other) => (one.source < other.source ? -1 : 1));
}

function toolFiles(bundle: Rolldown.OutputBundle): ModelFile[] {
  return Object.values(bundle).flatMap((output) => {
    const [origins, content] =
      output.type === "chunk"
        ? [output.moduleIds, output.code]
        : [output.originalFileNames, output.source];
    const source = TOOL_PACKAGES.find((name) =>
      origins.some((id) => id.includes(`/${name}/`) && !id.endsWith("?url")),
    );
    return source
      ? { source, url: output.fileName, bytes: Buffer.byteLength(content), onDemand: true }
      : [];
  });
}

/** Writes the index of model files, the web app manifest and the service worker. */
export function offline(): Plugin[] {
  let files: ModelFile[] = [];
  const isOnDemand = (url: string): boolean => {
    const uses = files.filter((file) => file.url === url);
    return uses.length > 0 && uses.every((file) => file.onDemand);
  };

  const modelIndex: Plugin = {
    name: "model-index",
    apply: "build",
    generateBundle(_, bundle) {
      files = [...modelFiles(bundle, this.environment.config.root), ...toolFiles(bundle)];
      const index: ModelIndex = { version: 1, files };
      this.emitFile({ type: "asset", fileName: MODEL_INDEX_FILE, source: JSON.stringify(index) });
    },
  };

  const serviceWorker = VitePWA({
    strategies: "injectManifest",
    srcDir: "src/app/offline",
    filename: "service-worker.ts",
    // `app/offline/registration.ts` waits for the page to be up.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: "Modmul Lab",
      short_name: "Modmul Lab",
      icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      theme_color: "#ffffff",
    },
    integration: {
      configureCustomSWViteBuild(config) {
        config.logLevel = "warn";
      },
    },
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["**/*"],
      // The plugin adds the first itself, and would refuse the compiler for its size. An export
      // may replace the course.
      globIgnores: ["manifest.webmanifest", "**/*.bin", COURSE_FILE],
      manifestTransforms: [(all) => ({ manifest: all.filter(({ url }) => !isOnDemand(url)) })],
    },
  });
  return [modelIndex, ...serviceWorker];
}
