/** JSON with a line for each model, so that a change of figures reads well in a diff. */
export function tableText(heading: object, models: Record<string, unknown>): string {
  const line = ([key, value]: [string, unknown]): string =>
    `${JSON.stringify(key)}: ${JSON.stringify(value)}`;
  const fields = Object.entries(heading).map((entry) => `  ${line(entry)},\n`);
  const rows = Object.entries(models).map((entry) => `    ${line(entry)}`);
  return `{\n${fields.join("")}  "models": {\n${rows.join(",\n")}\n  }\n}\n`;
}
