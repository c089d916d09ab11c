/** A value change dump's variables by their dotted names, and their values at any time. */
export function readVcd(text) {
  const [header, body] = text.split("$enddefinitions");
  const codes = new Map();
  const scopes = [];
  for (const [, keyword, rest] of header.matchAll(/\$(scope|upscope|var)\s+(.*?)\s*\$end/g)) {
    const words = rest.split(/\s+/);
    if (keyword === "scope") scopes.push(words[1]);
    else if (keyword === "upscope") scopes.pop();
    else codes.set([...scopes, words[3]].join(".").replace(/^(TOP|\$rootio)?\./, ""), words[2]);
  }

  const changes = new Map([...codes.values()].map((code) => [code, []]));
  let time = 0;
  for (const line of body.split("\n")) {
    const [, bits, code] = /^b([01]+) (\S+)$/.exec(line) ?? /^([01])(\S+)$/.exec(line) ?? [];
    if (line.startsWith("#")) time = Number(line.slice(1));
    else if (bits) changes.get(code).push({ time, value: BigInt(`0b${bits}`) });
  }
  const valueAt = (name, at) => {
    if (!codes.has(name)) throw new Error(`The dump has no ${name}.`);
    return changes.get(codes.get(name)).findLast((change) => change.time <= at)?.value;
  };
  return { names: [...codes.keys()], valueAt };
}
