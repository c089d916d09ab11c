import { banks, convolution, powers, ringSizes } from "./convolution.ts";
import { carrySave, clearDigits, digitSerial, squareAndMultiply } from "./montgomery.ts";
import type { Worksheet } from "./worksheet.ts";

/** By the name that `<Arithmetic sheet="…">` gives. */
export const WORKSHEETS: Record<string, Worksheet> = {
  "square-and-multiply": squareAndMultiply,
  "clear-digits": clearDigits,
  "radix-2": digitSerial(1),
  "radix-4": digitSerial(2),
  "carry-save": carrySave,
  convolution: convolution(),
  cyclic: convolution(1n),
  negacyclic: convolution(-1n),
  powers,
  banks,
  "ring-sizes": ringSizes,
};
