// What it takes to run the compiler, and how it is unpacked.

/** A module of one function with a local of the type `exnref`. */
const USES_EXCEPTIONS = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 105, 11,
];

/** Runaway elaboration that no limit of slang's catches is stopped after this long. */
export const MOST_COMPILE_SECONDS = 120;
export const TOO_LONG = `Compiling was stopped after ${MOST_COMPILE_SECONDS} seconds. Look for a loop or an array that is far too large.`;

/** Yosys is built with WebAssembly's exceptions, in their final form. */
export function canRunCompiler(): boolean {
  return WebAssembly.validate(new Uint8Array(USES_EXCEPTIONS));
}

function unpack(packed: Blob): Response {
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}

export async function unpackCompiler(packed: Blob): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unpack(packed).arrayBuffer());
}

export function unpackLibrary(packed: Blob): Promise<Record<string, string>> {
  return unpack(packed).json();
}
