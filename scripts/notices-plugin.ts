// Vite's `build.license` sees neither Workers, fonts nor what is inside a model, so it cannot do this.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createElement as element } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Plugin, Rolldown } from "vite";
import { ROOT } from "../wasm/build/paths.ts";
import { EMSCRIPTEN_VERSION, VERILATOR_VERSION } from "../wasm/build/recipe.ts";

interface Notice {
  title: string;
  text: string;
}

/** Their code is in the site, but in no module of the bundle: the service worker is built apart. */
const UNSEEN_PACKAGES = [
  "rolldown",
  "vite",
  "workbox-core",
  "workbox-precaching",
  "workbox-routing",
  "workbox-strategies",
];

const INSIDE_MODELS = {
  "verilator.txt": `Verilator ${VERILATOR_VERSION} (Artistic-2.0)`,
  "emscripten.txt": `Emscripten ${EMSCRIPTEN_VERSION} (MIT)`,
  "musl.txt": "musl libc (MIT)",
  "llvm.txt": "LLVM libc++ and compiler-rt (Apache-2.0 WITH LLVM-exception)",
};

const INSIDE_COMPILER = {
  "yosys.txt": "Yosys (ISC)",
  "inside-yosys.txt": "slang and the other works inside Yosys",
};

const INSIDE_READER = {
  "inside-reader.txt": "wellen (BSD-3-Clause), and the Rust crates that it uses",
};

function packageNotice(folder: string): Notice {
  const { name, version, license, author } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  if (!license) throw new Error(`${name} states no licence, so it cannot go into the site.`);
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  const text = file
    ? readFileSync(join(folder, file), "utf8")
    : `By ${author?.name ?? author ?? "its authors"}. The package has no licence file.`;
  // Vite's file goes on to the packages inside Vite, none of which reach the site.
  const [ownText = text] = text.split("# Licenses of bundled dependencies");
  return { title: `${name} ${version} (${license})`, text: ownText };
}

function packageFolders(bundle: Rolldown.OutputBundle, root: string): string[] {
  return Object.values(bundle)
    .flatMap((output) => (output.type === "chunk" ? output.moduleIds : output.originalFileNames))
    .filter((id) => !id.startsWith("\0"))
    .map((id) => resolve(root, id).replaceAll("\\", "/"))
    .flatMap((path) => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
}

function section(heading: string, notices: Notice[]): string {
  const entries = notices.map(({ title, text }) =>
    element(
      "details",
      { key: title },
      element("summary", null, title),
      element("pre", null, text.trim()),
    ),
  );
  return renderToStaticMarkup(element("section", null, element("h2", null, heading), entries));
}

function noticesPage(folders: string[]): string {
  const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");
  const packages = new Map(folders.map(packageNotice).map((notice) => [notice.title, notice]));
  const sorted = [...packages.values()].sort((one, other) => (one.title < other.title ? -1 : 1));
  const noticesOf = (titles: Record<string, string>): Notice[] =>
    Object.entries(titles).map(([file, title]) => ({ title, text: read(`wasm/licenses/${file}`) }));
  const sections = [
    section("This site", [{ title: "Modmul Lab (MIT)", text: read("LICENSE") }]),
    section("Run-time code inside the models", noticesOf(INSIDE_MODELS)),
    section("The compiler", noticesOf(INSIDE_COMPILER)),
    section("The reader of traces", noticesOf(INSIDE_READER)),
    section("Scripts, styles and fonts", sorted),
  ];
  return read("web/notices.html").replace("<!-- notices -->", () => sections.join("\n"));
}

/** `site` writes `notices.html`. `worker` belongs in the Workers' builds, to report their packages. */
export function thirdPartyNotices(): { site: Plugin; worker: Plugin } {
  const folders = new Set(UNSEEN_PACKAGES.map((name) => join(ROOT, "node_modules", name)));
  const collect = (bundle: Rolldown.OutputBundle): void => {
    for (const folder of packageFolders(bundle, join(ROOT, "web"))) folders.add(folder);
  };
  return {
    worker: { name: "notices-of-workers", generateBundle: (_, bundle) => collect(bundle) },
    site: {
      name: "notices",
      generateBundle(_, bundle) {
        collect(bundle);
        const source = noticesPage([...folders]);
        this.emitFile({ type: "asset", fileName: "notices.html", source });
      },
    },
  };
}
