/** Keeps every answer, so it is for few keys. */
export function rememberAll<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = new Map<Key, Result>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Result;
  };
}

/** Keeps the last answer. Products come in runs with one modulus, whose constants are costly. */
export function rememberLast<Arguments extends unknown[], Result>(
  compute: (...args: Arguments) => Result,
): (...args: Arguments) => Result {
  let last: { args: Arguments; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((argument, index) => argument === args[index])) {
      last = { args, result: compute(...args) };
    }
    return last.result;
  };
}
