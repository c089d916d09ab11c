// `#/PAGE/PATH?FIELD=VALUE&…`: how every page writes its state as an address, and reads it back.
import { quoted } from "../math/format-number.ts";
import { type NumberRole, parseNumber } from "../math/parse-number.ts";
import { holdsPrivateKey, REMOVED_KEY } from "../math/pasted/private-key.ts";
import { readQuery } from "./guard.ts";

/** More kinds of field than this are noise, and are not named one by one. */
const MOST_FIELD_NAMES = 40;

/** A list repeats its field. An undefined or empty value is left out. */
export type Fields = Record<string, string | number | readonly string[] | undefined>;

function encode(value: string): string {
  const text = holdsPrivateKey(value) ? REMOVED_KEY : value;
  // These three are legal in a fragment, and keep a link readable.
  return encodeURIComponent(text).replace(/%2C|%3A|%40/g, decodeURIComponent);
}

/** No link that is written here holds a private key, whatever its fields were given. */
export function writeLink(path: string, fields: Fields = {}): string {
  const query = Object.entries(fields).flatMap(([name, given = []]) => {
    const values = [given].flat().filter((value) => value !== "");
    return values.map((value) => `${name}=${encode(String(value))}`);
  });
  return query.length > 0 ? `#/${path}?${query.join("&")}` : `#/${path}`;
}

/** With the site's address before it, and without any query that the page was opened with. */
export function absoluteLink(hash: string): string {
  return `${location.origin}${location.pathname}${hash}`;
}

/** Never throws: a field that cannot be used reads as absent, and is named in `damage()`. */
export class LinkReader {
  /** What follows the page's name: "arch2-toy" in `#/lab/arch2-toy?cycle=3`. */
  readonly path: string;
  private readonly query: URLSearchParams;
  private readonly asked = new Set<string>();
  private readonly complaints: string[] = [];

  constructor(hash: string) {
    const [, path = "", query] = /^#\/\w+\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
    this.path = path;
    this.query = readQuery(query);
  }

  has(name: string): boolean {
    return this.query.has(name);
  }

  text(name: string): string | undefined {
    const [first, repeat] = this.all(name);
    if (repeat !== undefined) {
      this.complain(`The link gives ${name} more than once; the first is used.`);
    }
    return first;
  }

  /** A field that is repeated too often is left out whole: a part of it would mean something else. */
  all(name: string, most = Number.POSITIVE_INFINITY): string[] {
    this.asked.add(name);
    const texts = this.query.getAll(name);
    if (texts.length <= most) return texts;
    this.complain(
      `The link gives ${name} ${texts.length} times; the limit is ${most}, so none is used.`,
    );
    return [];
  }

  /** The items of one field, which has commas between them. */
  list(name: string): string[] {
    return this.text(name)?.split(",").filter(Boolean) ?? [];
  }

  count(name: string): number | undefined {
    const text = this.text(name);
    if (!text) return undefined;
    return /^\d{1,15}$/.test(text) ? Number(text) : this.refuse(name, text, "a whole number");
  }

  /** A number of any size, in any form that a field takes. */
  number(name: string, role?: NumberRole): bigint | undefined {
    const text = this.text(name);
    const parsed = text === undefined ? undefined : parseNumber(text, { role });
    if (parsed?.error === undefined) return parsed?.value;
    return this.complain(`The link's ${name} is not a number. ${parsed.error}`);
  }

  /** `text` is for a choice that is only a part of a field. */
  oneOf<Choice extends string>(
    name: string,
    choices: readonly Choice[],
    text = this.text(name),
  ): Choice | undefined {
    if (!text) return undefined;
    const choice = choices.find((known) => known === text);
    return choice ?? this.refuse(name, text, `one of ${choices.join(", ")}`);
  }

  refuse(name: string, text: string, rule: string): undefined {
    return this.complain(`The link's ${name} ${quoted(text)} is not ${rule}.`);
  }

  complain(sentence: string): undefined {
    this.complaints.push(sentence);
  }

  /** Ask last: every field that has not been read by then is unknown. */
  damage(): string[] {
    const unknown = [...new Set(this.query.keys())].filter((name) => !this.asked.has(name));
    const strays =
      unknown.length > MOST_FIELD_NAMES
        ? [`The link has ${unknown.length} kinds of field that are unknown.`]
        : unknown.map((name) => `The link has an unknown field ${quoted(name)}.`);
    return [...this.complaints, ...strays];
  }
}
