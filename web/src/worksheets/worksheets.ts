import { InputError } from "../input/errors.ts";
import { LinkReader, writeLink } from "../links/link.ts";
import { quoted } from "../math/format-number.ts";
import { banks, convolution, powers, ringSizes } from "./convolution.ts";
import { fourPointStages, fourPoints, fourPointsBack } from "./four-points.ts";
import { carrySave, clearDigits, digitSerial, squareAndMultiply } from "./montgomery.ts";
import { euclid, longMultiplication, multiples, wordHalving } from "./remainders.ts";
import { type Texts, textsOf, type Worksheet } from "./worksheet.ts";

const SHEETS: [name: string, title: string, example: string, sheet: Worksheet][] = [
  ["multiples", "Finding an inverse by trying", "a=3 m=7", multiples],
  ["euclid", "Finding an inverse with Euclid's algorithm", "a=32 m=29", euclid],
  ["long-multiplication", "Long multiplication in binary", "x=21 y=27", longMultiplication],
  ["square-and-multiply", "A power as a chain of products", "x=65 e=17 m=3233", squareAndMultiply],
  ["clear-digits", "Montgomery's method in decimal", "x=43 y=56 m=97", clearDigits],
  ["radix-2", "Montgomery's method, a bit at a time", "x=21 y=27 m=29", digitSerial(1)],
  ["radix-4", "Montgomery's method, two bits at a time", "x=21 y=27 m=29", digitSerial(2)],
  ["word-halving", "Halving a number that is cut into words", "S=56", wordHalving],
  ["carry-save", "Three numbers become two", "a=13 b=11 c=7", carrySave],
  ["convolution", "Long multiplication without carries", "x=123 y=456", convolution()],
  ["cyclic", "A cyclic convolution", "x=123 y=456", convolution(1n)],
  ["negacyclic", "A negacyclic convolution", "x=123 y=456", convolution(-1n)],
  ["powers", "The powers of a root of unity", "ω=44 p=241", powers],
  ["four-points", "A four-point transform", "a=1 b=2 c=3 d=4", fourPoints],
  ["four-points-back", "A four-point transform, undone", "A=10 B=7 C=15 D=6", fourPointsBack],
  [
    "four-point-stages",
    "A four-point transform by butterflies",
    "a=1 b=2 c=3 d=4",
    fourPointStages,
  ],
  ["banks", "Sixteen points in four banks", "skew=0", banks],
  ["ring-sizes", "FMLM³'s ring for each length", "l=2048", ringSizes],
];

/** By the name that a link or `<Arithmetic sheet="…">` gives. */
export const WORKSHEETS = new Map(
  SHEETS.map(([name, title, example, sheet]) => [
    name,
    { ...sheet, title, example: textsOf(example) },
  ]),
);

export function worksheetLink(name: string, texts: Texts): string {
  return writeLink(`worksheet/${name}`, texts);
}

/** `#/worksheet/NAME?x=…`. A field that is left out is the example's. */
export function readWorksheetLink(hash: string): {
  name: string;
  sheet: Worksheet & { title: string };
  texts: Texts;
} {
  const link = new LinkReader(hash);
  const name = link.path;
  const sheet = WORKSHEETS.get(name);
  if (!sheet) {
    const known = [...WORKSHEETS.keys()].join(", ");
    throw new InputError(`There is no worksheet ${quoted(name)}. There are ${known}.`);
  }
  const entries = Object.entries(sheet.example).map(([field, text]) => [
    field,
    link.text(field) ?? text,
  ]);
  const [damage] = link.damage();
  if (damage) throw new InputError(damage);
  return { name, sheet, texts: Object.fromEntries(entries) };
}
