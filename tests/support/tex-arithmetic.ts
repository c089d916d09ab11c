// Evaluates the arithmetic in a lesson's TeX exactly, in fractions of BigInts.
import { mod, modInverse } from "../../web/src/math/modular.ts";

const TOKEN = /[01]+_2|\d+(?:\.\d+)?|\\[a-zA-Z]+|\S/g;
const OPERATORS = /\\(cdot|times|bmod|frac|[lr]ceil|[lr]floor)(?![a-z])/g;
const RELATION = /(=|<|>|\\le(?![a-z])|\\ge(?![a-z])|\\equiv)/;
const OPENERS = { "(": ")", "{": "}", "\\lceil": "\\rceil", "\\lfloor": "\\rfloor" };

const whole = (value) => ({ top: value, bottom: 1n });
const negate = ({ top, bottom }) => ({ top: -top, bottom });
const times = (a, b) => ({ top: a.top * b.top, bottom: a.bottom * b.bottom });
const plus = (a, b) => ({ top: a.top * b.bottom + b.top * a.bottom, bottom: a.bottom * b.bottom });
const floor = ({ top, bottom }) => (top - mod(top, bottom)) / bottom;
const residue = ({ top, bottom }, m) => mod(top * modInverse(bottom, m), m);

function invert({ top, bottom }) {
  return top < 0n ? { top: -bottom, bottom: -top } : { top: bottom, bottom: top };
}

function integer(value) {
  if (value.top % value.bottom !== 0n) throw new Error("A whole number is needed here.");
  return value.top / value.bottom;
}

function power(base, exponent) {
  if (exponent < 0n) return power(invert(base), -exponent);
  return { top: base.top ** exponent, bottom: base.bottom ** exponent };
}

function literal(token) {
  if (token.endsWith("_2")) return whole(BigInt(`0b${token.slice(0, -2)}`));
  const [digits, decimals = ""] = token.split(".");
  return { top: BigInt(digits + decimals), bottom: 10n ** BigInt(decimals.length) };
}

export function evaluate(tex) {
  const tokens = tex.match(TOKEN) ?? [];
  const accept = (...wanted) => wanted.includes(tokens[0]) && tokens.shift();

  function atom() {
    const token = tokens.shift() ?? "";
    if (/^\d/.test(token)) return literal(token);
    if (token === "\\frac") return times(atom(), invert(atom()));
    const inner = OPENERS[token] && remainder();
    if (!inner || !accept(OPENERS[token])) throw new Error(`Cannot evaluate ${tex}`);
    if (token === "\\lceil") return whole(-floor(negate(inner)));
    return token === "\\lfloor" ? whole(floor(inner)) : inner;
  }
  function factor() {
    if (accept("-")) return negate(factor());
    const base = atom();
    return accept("^") ? power(base, integer(atom())) : base;
  }
  function product() {
    let value = factor();
    for (;;) {
      if (accept("/")) value = times(value, invert(factor()));
      else if (accept("\\cdot", "\\times") || tokens[0] in OPENERS) value = times(value, factor());
      else return value;
    }
  }
  function sum() {
    let value = product();
    for (let sign = accept("+", "-"); sign; sign = accept("+", "-")) {
      value = plus(value, sign === "+" ? product() : negate(product()));
    }
    return value;
  }
  function remainder() {
    const value = sum();
    return accept("\\bmod") ? whole(residue(value, integer(sum()))) : value;
  }

  const value = remainder();
  if (tokens.length > 0) throw new Error(`Cannot evaluate ${tex}`);
  return value;
}

/** Rounded to as many decimals as `written` has. */
export function roundLike(written, value) {
  const decimals = written.split(".")[1]?.length ?? 0;
  const scaled = times(value, whole(10n ** BigInt(decimals)));
  return (Number(floor(plus(scaled, { top: 1n, bottom: 2n }))) / 10 ** decimals).toFixed(decimals);
}

function isNumeric(side) {
  return /\d/.test(side) && !/[a-zA-Z]/.test(side.replace(OPERATORS, ""));
}

function holds(left, relation, right, modulus) {
  const difference = plus(evaluate(left), negate(evaluate(right)));
  const { top } = difference;
  if (relation === "\\equiv") return residue(difference, integer(evaluate(modulus ?? ""))) === 0n;
  return { "=": top === 0n, "<": top < 0n, ">": top > 0n, "\\le": top <= 0n, "\\ge": top >= 0n }[
    relation
  ];
}

/** Every relation between two sides without letters that a formula states, and whether it holds. */
export function numericRelations(tex) {
  const statements = tex
    .replace(/\\(begin|end)\{aligned\}|&|\\,/g, " ")
    .split(/\\\\|\\q?quad|\\text\{[^}]*\}|,/);
  return statements.flatMap((statement) => {
    const [chain, modulus] = statement.replace(/\.\s*$/, "").split("\\pmod");
    const pieces = chain.split(RELATION).map((piece) => piece.trim());
    const relations = [];
    for (let index = 1; index < pieces.length; index += 2) {
      const [left, relation, right] = pieces.slice(index - 1, index + 2);
      if (!isNumeric(left) || !isNumeric(right)) continue;
      const text = `${left} ${relation} ${right} ${modulus ?? ""}`.trim();
      relations.push({ text, holds: holds(left, relation, right, modulus) });
    }
    return relations;
  });
}
