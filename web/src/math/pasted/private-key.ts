/** Stands for a private key that was taken out of a field or a link. It is refused like one. */
export const REMOVED_KEY = "private-key:removed";

export const PRIVATE_KEY_MESSAGE =
  "This is a private key: keep it secret, and give the public key (openssl pkey -pubout).";

const SIGNS = [
  // PEM of every kind, with or without its first line
  /PRIVATE[\s+]KEY(-|[\s+]BLOCK)|(BEGIN|END)[\w\s+]{1,20}PRIVATE[\s+]KEY/,
  // The dumps of OpenSSL and PuTTY
  /Private-(Key:\s\(|Lines:\s\d)/i,
  /\b(privateExponent|prime[12]|exponent[12]|coefficient|priv):\s*([\da-f]{2}:|\d+ \(0x)/,
  // XML
  /<(D|InverseQ)>/,
  // The start of PKCS #1, PKCS #8 and OpenSSH keys, in Base64 without the PEM lines
  /\bMII[\w+/]{2}[AQgw]IBA[A-P]|\bb3BlbnNzaC1rZXktdjE/,
  // The first two again, as a hex dump
  /^\s*(0x)?3082[\da-f]{4}020100(028[12]|300d06092a864886f70d)/i,
];

/** By its looks, not by parsing it: a key that is cut short is still secret. */
function isPrivateJwk(text: string): boolean {
  const isJwk = /\b(kty|crv)\\?["']?\s*:|"n"\s*:\s*"[\w-]{40}/.test(text);
  return isJwk && /\b(d|p|q|dp|dq|qi|k)\\?["']?\s*:\s*\\?["']/.test(text);
}

export function holdsPrivateKey(text: string): boolean {
  return text.includes(REMOVED_KEY) || SIGNS.some((sign) => sign.test(text)) || isPrivateJwk(text);
}
