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
