import { encode } from "uqr";

/** The bytes that the largest code holds, at the lowest level of error correction. */
export const QR_CAPACITY = 2953;
/** The white margin that scanners need, in modules. */
const QUIET_ZONE = 4;

export interface QrDrawing {
  /** The modules along one side, margin included. */
  size: number;
  /** The dark modules, as an SVG path with one unit to a module. */
  path: string;
}

/** Undefined for a link that is too long. A link is ASCII, so a character is a byte. */
export function drawQr(link: string): QrDrawing | undefined {
  if (link.length > QR_CAPACITY) return undefined;
  // Little correction means large modules, which is what a distant camera needs.
  const { size, data } = encode(link, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return { size, path: squares.join("") };
}
