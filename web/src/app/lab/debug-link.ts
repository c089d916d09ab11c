// The debugger's fields of a link: `tool=`, `marker=`, and any number of `watch=` and `break=`.
import { formatBreakpoint, parseBreakpoint } from "../../engine/breakpoints.ts";
import { quoted } from "../../math/format-number.ts";
import { type DebugState, FORMATS, TOOLS, type Tool, type Watch } from "./debug-state.ts";

export const DEBUG_FIELDS = ["tool", "marker"];

/** Stands for an emptied watch list, since no `watch=` at all means the default one. */
const NO_WATCHES = "-";

export function debugFields(debug: DebugState): [name: string, value: string | undefined][] {
  const { tool, watches, breakpoints, marker } = debug;
  const watched = watches?.map(({ name, format }) => (format ? `${name}:${format}` : name)) ?? [];
  if (watches?.length === 0) watched.push(NO_WATCHES);
  return [
    ["tool", tool],
    ["marker", marker?.toString()],
    ...watched.map((text): [string, string] => ["watch", text]),
    ...breakpoints.map((breakpoint): [string, string] => ["break", formatBreakpoint(breakpoint)]),
  ];
}

export function readDebugFields(query: URLSearchParams, damage: string[]): DebugState {
  const refuse = (field: string, text: string, rule: string): undefined =>
    void damage.push(`The link's ${field} ${quoted(text)} is not ${rule}.`);

  const readTool = (text: string): Tool | undefined =>
    Object.hasOwn(TOOLS, text)
      ? (text as Tool)
      : refuse("tool", text, `one of ${Object.keys(TOOLS).join(", ")}`);
  const readMarker = (text: string): number | undefined =>
    /^\d{1,15}$/.test(text) ? Number(text) : refuse("marker", text, "a whole number");
  const readWatch = (text: string): Watch => {
    const [name = "", written] = text.split(/:(.*)/s);
    const format = FORMATS.find((known) => known === written);
    if (written !== undefined && !format) refuse("format", written, `one of ${FORMATS.join(", ")}`);
    return format ? { name, format } : { name };
  };

  const [tool, marker] = [query.get("tool"), query.get("marker")];
  const watched = query.getAll("watch").filter((text) => text !== NO_WATCHES);
  return {
    tool: tool ? readTool(tool) : undefined,
    marker: marker ? readMarker(marker) : undefined,
    watches: query.has("watch") ? watched.map(readWatch) : undefined,
    breakpoints: query
      .getAll("break")
      .flatMap(
        (text) =>
          parseBreakpoint(text) ?? refuse("breakpoint", text, "of the form KIND:TEXT") ?? [],
      ),
  };
}
