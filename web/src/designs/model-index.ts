// The built site's list of its model files, for the service worker, the Offline page and the CLI.

export const MODEL_INDEX_FILE = "models.json";

/** Yosys, gzipped. The build makes it. A name that ends in `.gz` some hosts would unpack. */
export const COMPILER_FILE = "wasm/compiler/yosys.bin";
/** What it needs besides to estimate area. */
export const LIBRARY_FILE = "wasm/compiler/library.bin";
/** wellen, which reads VCD and FST files. */
export const READER_FILE = "wasm/traces/reader.wasm";
/** The packages whose scripts are stored with the compiler: the editor, and the schematics' layout. */
export const TOOL_PACKAGES = ["@codemirror", "elkjs"];
/** The sources of all that the Offline page stores as the compiler. */
export const COMPILER_SOURCES = [COMPILER_FILE, LIBRARY_FILE, READER_FILE, ...TOOL_PACKAGES];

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
