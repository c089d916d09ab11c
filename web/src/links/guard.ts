// What holds for the links of every page.
import { holdsPrivateKey, REMOVED_KEY } from "../math/pasted/private-key.ts";

/** Room for three numbers of the greatest length, and far more than any scene needs. */
const MOST_LINK_CHARACTERS = 500_000;

export function refuseLongLink(hash: string): string | undefined {
  if (hash.length <= MOST_LINK_CHARACTERS) return undefined;
  return `The link has ${hash.length} characters; the limit is ${MOST_LINK_CHARACTERS}.`;
}

/** The same link, but for a private key that someone has pasted into one of its fields. */
export function withoutPrivateKeys(hash: string): string {
  return hash.replace(/(?<=[?&])[^&]+/g, (field) => {
    const [name = "", value = ""] = [...new URLSearchParams(field)][0] ?? [];
    if (holdsPrivateKey(name)) return REMOVED_KEY;
    return holdsPrivateKey(value) ? `${encodeURIComponent(name)}=${REMOVED_KEY}` : field;
  });
}

/** A link's fields. There + stands for a space, but not to someone who types `m=2^64+13`. */
export function readQuery(queryText = ""): URLSearchParams {
  const fields = queryText.split("&").map((field) => {
    const isTypedPower = /^\w+=[\d(][^%]*$/.test(field) && /\^|\*\*/.test(field);
    return isTypedPower ? field.replace(/(?<=[\w)])\+(?=[\d(])/g, "%2B") : field;
  });
  return new URLSearchParams(fields.join("&"));
}
