// The built site's list of its model files, for the service worker, the Offline page and the CLI.

export const MODEL_INDEX_FILE = "models.json";

/** Yosys, gzipped. The build makes it. A name that ends in `.gz` some hosts would unpack. */
export const COMPILER_FILE = "wasm/compiler/yosys.bin";
/** Stands for the source of the editor's script, which is stored with the compiler. */
export const EDITOR_SOURCE = "@codemirror";

export interface ModelFile {
  /** Its path in the repository. */
  source: string;
  /** Its path in the site, which changes with its content. */
  url: string;
  bytes: number;
  /** Stored for offline use only when it is asked for; the others are stored with the site. */
  onDemand: boolean;
}

export interface ModelIndex {
  version: 1;
  files: ModelFile[];
}
