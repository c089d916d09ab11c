export const RADIXES = ["dec", "hex", "bin"] as const;
export type Radix = (typeof RADIXES)[number];

const BASES = { dec: 10, hex: 16, bin: 2 };
const PREFIXES = { dec: "", hex: "0x", bin: "0b" };

/** With its prefix, so that the text reads back as the same number. */
export function formatNumber(value: bigint, radix: Radix): string {
  const sign = value < 0n ? "-" : "";
  return sign + PREFIXES[radix] + (value < 0n ? -value : value).toString(BASES[radix]);
}

/** Without a prefix, for figures. Binary shows all the bits of a signal of known width. */
export function formatDigits(value: bigint, radix: Radix, width = 0): string {
  const digits = value.toString(BASES[radix]);
  return radix === "bin" && value >= 0n ? digits.padStart(width, "0") : digits;
}

/** In decimal, with a true minus sign. */
export function signed(value: bigint | number): string {
  return String(value).replace("-", "−");
}

/** With commas between the thousands. */
export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

/** Keeps both ends of a text that is longer than `most` characters. */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  const tail = Math.max(1, Math.floor((most - 1) / 2));
  return `${text.slice(0, Math.max(1, most - 1 - tail))}…${text.slice(-tail)}`;
}

/** For messages: decimal while that is short, else shortened hex. */
export function mention(value: bigint): string {
  const isSmall = -(10n ** 12n) < value && value < 10n ** 12n;
  return isSmall ? String(value) : shorten(formatNumber(value, "hex"), 21);
}

/** For messages: a user's text on one line, shortened, in quotes and unable to steer a terminal. */
export function quoted(text: string): string {
  return `"${shorten(text.replace(/\s+/g, " ").replace(/\p{Cc}/gu, "\ufffd"), 40)}"`;
}
