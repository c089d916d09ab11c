// Small seeded slips in a module's logic, of the kinds that people make.
import { seededRandom } from "../../web/src/math/random.ts";

const SLIPS = [
  [/ >= /g, [" > ", " < ", " == "]],
  [/ == /g, [" != ", " >= "]],
  [/ != /g, [" == "]],
  [/ \+ /g, [" - ", " | ", " ^ "]],
  [/ - /g, [" + ", " ^ "]],
  [/ \* /g, [" + "]],
  [/>> 1/g, [">> 2", "<< 1", ">> 0"]],
  [/<< 1/g, ["<< 2", ">> 1"]],
  [/\[N\+1:0\]/g, ["[N:0]", "[N-1:0]", "[N+2:0]"]],
  [/\[N:0\]/g, ["[N-1:0]", "[N+1:0]"]],
  [/\[N-1:0\]/g, ["[N-2:0]"]],
  [/\[N-1\]/g, ["[N-2]", "[0]"]],
  [/\[0\]/g, ["[1]"]],
  [/\(N - 1\)/g, ["(N - 2)", "(N)"]],
  [/\(N\)/g, ["(N - 1)", "(N + 1)"]],
  [/\(2 \* N\)/g, ["(2 * N - 1)", "(2 * N + 1)"]],
  [/(?<![\w)])'0/g, ["'1", "1'b1"]],
  [/\b1'b1/g, ["1'b0"]],
  [/\b1'b0/g, ["1'b1"]],
  [/\b2'b0/g, ["2'b1"]],
  [/\b[xym]_i\b/g, ["x_i", "y_i"]],
  [/\b(with_y|with_m)\b/g, ["sum_q"]],
  [/\bonce\b/g, ["grown"]],
  [/(?<=^ +)\w+ +<= .*;/gm, [";"]],
];

/** Each has one slip below the module's ports. `what` tells which. */
export function mutantsOf(text, count, seed) {
  const body = text.indexOf("\n);");
  const isCode = (index) => index > body && !/\/\/[^\n]*$/.test(text.slice(0, index));
  const all = SLIPS.flatMap(([pattern, replacements]) =>
    [...text.matchAll(pattern)]
      .filter(({ index }) => isCode(index))
      .flatMap(({ 0: old, index }) =>
        replacements
          .filter((replacement) => replacement !== old)
          .map((replacement) => ({
            what: `line ${text.slice(0, index).split("\n").length}: ${old.trim()} to ${replacement.trim()}`,
            text: text.slice(0, index) + replacement + text.slice(index + old.length),
          })),
      ),
  );
  const random = seededRandom(seed);
  const shuffled = all.map((mutant) => ({ mutant, rank: Number(random(32)) }));
  return shuffled
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ mutant }) => mutant);
}
