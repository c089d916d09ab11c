export interface TextRun {
  text: string;
  level: "base" | "sub" | "sup";
}

/** Splits `S^{(j)}_{0}` into runs. Only braces count, so that `state_q` stays as it is. */
export function textRuns(text: string): TextRun[] {
  if (!text.includes("{")) return text === "" ? [] : [{ text, level: "base" }];
  return text
    .split(/([_^]\{[^}]*\})/)
    .filter((piece) => piece !== "")
    .map((piece) => {
      const [, marker, inner = ""] = /^([_^])\{(.*)\}$/.exec(piece) ?? [];
      if (!marker) return { text: piece, level: "base" };
      return { text: inner, level: marker === "_" ? "sub" : "sup" };
    });
}

/** For tooltips and terminals: `x_{3}` becomes `x_3`. */
export function plainText(text: string): string {
  return text.replace(/([_^])\{([^}]*)\}/g, "$1$2");
}
