import { bytesOfBase64, type Reading, Refusal } from "./reading.ts";

let asn1: typeof import("./asn1.ts") | undefined;
let loading: Promise<void> | undefined;

export function holdsPem(text: string): boolean {
  return text.includes("-BEGIN");
}

export function isPemReaderLoaded(): boolean {
  return asn1 !== undefined;
}

/** Await it before `parseNumber` gets PEM. It never rejects: `parseNumber` reports a failure. */
export function loadPemReader(): Promise<void> {
  loading ??= import("./asn1.ts").then(
    (loaded) => {
      asn1 = loaded;
    },
    () => {},
  );
  return loading;
}

export function readPem(text: string): Reading {
  const blocks = text.split("-BEGIN").length - 1;
  if (blocks > 1)
    throw new Refusal(`The text has ${blocks} PEM blocks. Give only the one you mean.`);
  const [, label = "", body] = /-BEGIN ([A-Z\d .]+)-+([^-]+)-+END \1-/.exec(text) ?? [];
  if (body === undefined) {
    throw new Refusal("The PEM block is not whole: it needs its BEGIN line and its END line.");
  }
  if (!asn1) throw new Refusal("The reader for PEM did not load. Reload the page to try again.");
  // A key copied out of a string literal has its line breaks spelled out.
  return asn1.readDer(label, bytesOfBase64(body.replace(/\\[rn]|\s/g, ""), "The PEM block"));
}
