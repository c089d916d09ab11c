// What marking gives the lecturer: a table to upload, and a list of what to look at.
import { sum } from "d3-array";
import { type Assignment, totalPoints } from "../../course/assignment.ts";
import type { ItemMark } from "../../course/marking.ts";
import { momentsOf, shareAny } from "../../exercises/grade.ts";
import type { Table } from "../output.ts";
import type { Handing, Papers } from "./class.ts";
import type { Roster } from "./roster.ts";

export interface Marked extends Handing, Papers {
  /** Empty for a student who has handed nothing in. */
  marks: ItemMark[];
  /** How the LMS says so, if it is. */
  late?: string;
}

const CANVAS_IDS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];

function rounded(points: number): number {
  return Number(points.toFixed(2));
}

export function earned({ item, share }: ItemMark): number {
  return rounded(item.points * share);
}

export function pointsOf({ marks, late }: Marked, { latePenalty }: Assignment): number | "" {
  if (marks.length === 0) return "";
  return rounded(
    sum(marks, ({ item, share }) => item.points * share) * (late ? 1 - latePenalty : 1),
  );
}

export function who({ student, id }: Marked): string {
  return student.name && id ? `${student.name} (${id})` : student.name || id;
}

/** Without comments and spacing, and with each name as the place of its first use. */
function shapeOf({ files }: ItemMark): string | undefined {
  if (!files) return undefined;
  const text = Object.values(files)
    .join("\n")
    .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "");
  const names = [...new Set(text.match(/[A-Za-z_]\w*/g))];
  return text.replace(/[A-Za-z_]\w*/g, (name) => `<${names.indexOf(name)}>`).replace(/\s/g, "");
}

/** For each student, what they have in common with whom. */
function likenesses(all: readonly Marked[]): Map<Marked, string[]> {
  const prints = all.map((one) => ({
    one,
    moments: one.submission ? momentsOf(one.submission.answers) : new Set<string>(),
    shapes: one.marks.map(shapeOf),
  }));
  const entries = prints.map(({ one, moments, shapes }): [Marked, string[]] => {
    const others = prints.filter((other) => other.one !== one);
    const like = (what: string, isAlike: (other: (typeof prints)[number]) => boolean): string[] => {
      const names = others.filter(isAlike).map((other) => who(other.one));
      return names.length > 0 ? [`same ${what} as ${names.join(", ")}`] : [];
    };
    const ofVerilog = one.marks.flatMap(({ item }, index) =>
      shapes[index]
        ? like(`Verilog for ${item.id}`, (other) => other.shapes[index] === shapes[index])
        : [],
    );
    const ofId = like("id", (other) => one.id !== "" && other.one.id === one.id);
    return [
      one,
      [...ofId, ...like("answer file", (other) => shareAny(other.moments, moments)), ...ofVerilog],
    ];
  });
  return new Map(entries);
}

function troublesOf({ troubles, marks }: Marked): string[] {
  return [...troubles, ...marks.flatMap(({ note }) => note ?? [])];
}

function plainTable(all: readonly Marked[], assignment: Assignment, hasRoster: boolean): Table {
  const alike = likenesses(all);
  const rowOf = (one: Marked): Table[number] => {
    const { id, student, marks, late, isOnRoster } = one;
    const status = marks.length === 0 ? "missing" : late ? "late" : "marked";
    const notes = [...(hasRoster && !isOnRoster ? ["not on the roster"] : []), ...troublesOf(one)];
    return [
      ...[
        student.ids[0] ?? id,
        student.name,
        pointsOf(one, assignment),
        totalPoints(assignment),
        status,
      ],
      [...notes, ...(alike.get(one) ?? [])].join("; "),
      ...assignment.items.map((_, index) => (marks[index] ? earned(marks[index]) : "")),
    ];
  };
  const headings = ["id", "name", "points", "out_of", "status", "notes"];
  return [[...headings, ...assignment.items.map(({ id }) => id)], ...all.map(rowOf)];
}

/** Its grades are scaled to the worksheet's maximum. Students see its comments. */
function moodleTable(all: readonly Marked[], assignment: Assignment, { headings }: Roster): Table {
  const rowOf = (one: Marked): Table[number] => {
    const { cells } = one.student;
    const [points, total] = [pointsOf(one, assignment), totalPoints(assignment)];
    const most =
      Number(cells[headings.findIndex((name) => /^maximum grade$/i.test(name))]) || total;
    const filled: Record<string, string | number> = {
      Grade: points && rounded((points * most) / total),
      "Feedback comments": `${points} of ${total} points${one.late ? ", late" : ""}.`,
    };
    // A lone dash would be escaped as a formula.
    const kept = (column: number): string => (cells[column] ?? "").replace(/^-$/, "");
    return headings.map(
      (name, column) => (points === "" ? undefined : filled[name]) ?? kept(column),
    );
  };
  return [headings, ...all.map(rowOf)];
}

function canvasTable(all: readonly Marked[], assignment: Assignment, { headings }: Roster): Table {
  const ids = headings.filter((name) => CANVAS_IDS.includes(name));
  // Canvas puts a number after the title of an assignment that it has.
  const title = headings.find((name) => name.replace(/ \(\d+\)$/, "") === assignment.title);
  const rows = all.map((one) => [
    ...ids.map((name) => one.student.cells[headings.indexOf(name)] ?? ""),
    pointsOf(one, assignment),
  ]);
  const possible = ["Points Possible", ...ids.slice(1).map(() => ""), totalPoints(assignment)];
  return [[...ids, title ?? assignment.title], possible, ...rows];
}

/** In the form of the roster, so that the LMS that gave that takes this. */
export function marksTable(all: readonly Marked[], assignment: Assignment, roster?: Roster): Table {
  if (!roster?.system) return plainTable(all, assignment, roster !== undefined);
  const listed = all.filter(({ isOnRoster }) => isOnRoster);
  return (roster.system === "moodle" ? moodleTable : canvasTable)(listed, assignment, roster);
}

export function summaryText(
  all: readonly Marked[],
  assignment: Assignment,
  hasRoster: boolean,
): string {
  const alike = likenesses(all);
  const section = (title: string, notesOf: (one: Marked) => string[] | false): string[] => {
    const lines = all.flatMap((one) => {
      const notes = notesOf(one);
      return notes ? `  ${[who(one), notes.join("; ")].filter(Boolean).join(": ")}` : [];
    });
    return lines.length > 0 ? [`${title} (${lines.length}):`, ...lines] : [];
  };
  const ifAny = (notes: string[] = []): string[] | false => notes.length > 0 && notes;
  const lines = [
    ...section("Missing", ({ marks }) => marks.length === 0 && []),
    ...section("Late", ({ late }) => late !== undefined && [late]),
    ...section("Identical", (one) => ifAny(alike.get(one))),
    ...section(
      "Not on the roster",
      (one) => hasRoster && !one.isOnRoster && [`${pointsOf(one, assignment)} points`],
    ),
    ...section("To look at", (one) => ifAny(troublesOf(one))),
  ];
  // A file's name could otherwise drive the terminal.
  return lines.map((line) => `${line.replace(/\p{Cc}/gu, " ")}\n`).join("");
}
