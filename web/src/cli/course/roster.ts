// A class as CSV: Moodle's grading worksheet, Canvas's gradebook, or a table of ids and names.
import { parse } from "csv-parse/sync";
import { greatest } from "d3-array";
import { DateTime, type Zone } from "luxon";
import { plainId } from "../../course/submission.ts";
import { InputError, need } from "../../input/errors.ts";
import { quoted } from "../../math/format-number.ts";
import { readText } from "../files.ts";
import type { Sender } from "./handed-in.ts";

/** In the order in which they are taken for a student's id. */
const ID_HEADINGS = [
  /^(id ?number|sis user id|student[ _-]?(id|number|no\.?)|matriculation.*)$/i,
  /^(sis login id|user ?name|login)$/i,
  /^e-?mail( address)?$/i,
];
const NAME_HEADING = /^(full name|student|name)$/i;
const NAME_PART_HEADING = /^(first ?name|last ?name|surname)$/i;
const TIME_HEADING =
  /^(last modified \(submission\)|submitted([ _]at)?|submission[ _](time|date)|time)$/i;
const MOODLE_TIMES = [
  "cccc, d LLLL yyyy, h:mm a",
  "cccc, d LLLL yyyy, HH:mm",
  "cccc, LLLL d, yyyy, h:mm a",
];

export interface Student {
  /** Each of these is theirs, and the first is the usual one. */
  ids: string[];
  name: string;
  /** The number that the LMS puts into the names of their files. */
  number?: string;
  submitted?: { text: string; place: string };
  /** Their row of the roster. */
  cells: string[];
}

export interface Roster {
  system?: Sender["system"];
  headings: string[];
  students: Student[];
}

function readRows(path: string, text: string): { record: string[]; info: { lines: number } }[] {
  const [head = ""] = text.split("\n", 1);
  const delimiter = greatest([",", ";", "\t"], (one) => head.split(one).length);
  try {
    const lenient = { skip_records_with_empty_values: true, relax_column_count: true, trim: true };
    return parse(text, { delimiter, info: true, ...lenient }) as never;
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${(error as Error).message}.`);
  }
}

function systemOf(headings: readonly string[]): Roster["system"] {
  if (headings[0] === "Identifier") return "moodle";
  return headings[0] === "Student" && headings[1] === "ID" ? "canvas" : undefined;
}

export async function readRoster(path: string): Promise<Roster> {
  const [head, ...rows] = readRows(path, await readText(path));
  const headings = head?.record ?? [];
  const system = systemOf(headings);
  const columnsOf = (pattern: RegExp): number[] =>
    [...headings.keys()].filter((column) => pattern.test(headings[column] ?? ""));
  const idColumns = [...(system ? [] : [/^id$/i]), ...ID_HEADINGS].flatMap(columnsOf);
  need(
    idColumns.length > 0,
    `${path} needs a column headed id, ID number, SIS User ID, username or email. It has ${quoted(headings.join(", "))}.`,
  );
  const nameColumns = columnsOf(
    headings.some((one) => NAME_HEADING.test(one)) ? NAME_HEADING : NAME_PART_HEADING,
  );
  const [timeColumn = -1] = columnsOf(TIME_HEADING);

  const lines = new Map<string, number>();
  const students = rows.flatMap(({ record: cells, info }): Student | [] => {
    const number = system && /\d+$/.exec(cells[system === "moodle" ? 0 : 1] ?? "")?.[0];
    // Canvas has rows such as "Points Possible" under its headings.
    if (system && !number) return [];
    const ids = [
      ...new Set(idColumns.map((column) => plainId(cells[column] ?? "")).filter(Boolean)),
    ];
    const place = `${path}:${info.lines}`;
    need(ids.length > 0 || Boolean(number), `${place}: This student has no id.`);
    for (const id of ids) {
      need(!lines.has(id), `${place}: Line ${lines.get(id)} has the id ${quoted(id)} too.`);
      lines.set(id, info.lines);
    }
    const time = cells[timeColumn]?.replace(/^-$/, "");
    const name = nameColumns.map((column) => cells[column]).join(" ");
    return { ids, name, number, submitted: time ? { text: time, place } : undefined, cells };
  });
  need(students.length > 0, `${path} has no students.`);
  return { system, headings, students };
}

/** A time without a zone is in the deadline's. One with the day and month as numbers is ambiguous. */
export function momentOf({ text, place }: NonNullable<Student["submitted"]>, zone: Zone): DateTime {
  const spaced = text.replace(/\s+/g, " ");
  const readings = [
    DateTime.fromISO(spaced, { zone }),
    DateTime.fromSQL(spaced, { zone }),
    ...MOODLE_TIMES.map((form) => DateTime.fromFormat(spaced, form, { zone, locale: "en" })),
  ];
  const moment = /\d{4}.*\d:\d\d/.test(text) && readings.find(({ isValid }) => isValid);
  if (moment) return moment;
  throw new InputError(
    `${place}: ${quoted(text)} cannot be read as a time. Write it as 2027-03-01 23:59.`,
  );
}
