// An assignment's file: an introduction, and under each further heading one item to be marked.
import { MOST_DIGITS } from "../exercises/answer-file.ts";
import { quoted } from "../math/format-number.ts";
import { type Lab, readLab } from "./lab.ts";
import { placeholdersIn } from "./placeholders.ts";
import {
  type Block,
  blocksIn,
  type Complain,
  isBlock,
  type Part,
  readSource,
  Settings,
  splitAt,
  takeLabelled,
  takeTitle,
  textOf,
} from "./source.ts";

const VERSION = 1;
const KINDS = ["question", "exercise", "lab"];
const DEFINITION = /^\s*([A-Za-z]\w*)\s*=\s*(.+)$/;
const DUE = /^\d{4}-\d\d-\d\d \d\d:\d\d \S+$/;

export interface Common {
  /** Hand-in files hold it, and each student's numbers follow from it. */
  id: string;
  title: string;
  text: string;
  points: number;
  /** Is shown once a question is over, and in the feedback. */
  solution?: string;
  line: number;
}

export interface OwnQuestion extends Common {
  kind: "question";
  model?: string;
  /** Formulas, by the names that they define. */
  numbers: Record<string, string>;
  requires: string[];
  /** In the order of the alphabet, which says nothing of the right one. */
  choices?: string[];
  asksForState: boolean;
  /** A formula, or the right choice. */
  answer?: string;
  hint?: string;
}

/** One of the lessons' exercises, or a rung of the ladder. */
export interface SetExercise extends Common {
  kind: "exercise";
}

export type Item = OwnQuestion | SetExercise | Lab;

export interface Assignment {
  name: string;
  title: string;
  text: string;
  /** The page then gives no verdict and no solution, and only the last answer counts. */
  isMarked: boolean;
  /** As in "2027-03-01 23:59 Europe/Berlin". */
  due?: { text: string; line: number };
  /** The share of its points that late work loses. */
  latePenalty: number;
  items: Item[];
}

export function totalPoints({ items }: Assignment): number {
  return items.reduce((sum, { points }) => sum + points, 0);
}

function readQuestion(
  block: Block,
  settings: Settings,
  complain: Complain,
): Omit<OwnQuestion, keyof Common> {
  const numbers = new Map<string, string>();
  for (const { text, number } of block.lines) {
    const [, name, formula] = DEFINITION.exec(text) ?? [];
    if (!name || !formula) continue;
    if (numbers.has(name)) complain(number, `${name} is defined twice.`);
    numbers.set(name, formula.trim());
  }
  const [formula, right] = [settings.text("answer"), settings.text("right")];
  const choices = [...settings.all("right"), ...settings.all("wrong")];
  if (Boolean(formula) === Boolean(right) || choices.length > 0 !== Boolean(right && choices[1])) {
    const message = "A question needs either answer: with a formula, or right: and some wrong:.";
    complain(block.number, message);
  }
  for (const { text, number } of choices) {
    if (text.length > MOST_DIGITS)
      complain(number, `A choice has ${MOST_DIGITS} characters at most.`);
  }
  return {
    kind: "question",
    model: settings.text("model"),
    numbers: Object.fromEntries(numbers),
    requires: settings.all("require").map(({ text }) => text),
    choices: right ? [...new Set(choices.map(({ text }) => text))].sort() : undefined,
    asksForState: /^state\s*\(/.test(formula ?? ""),
    answer: formula ?? right,
    hint: settings.text("hint"),
  };
}

/** A misspelt block would be published as code, with its answer. */
function refuseStrayAnswers(parts: readonly Part[], complain: Complain): void {
  for (const part of parts) {
    if (isBlock(part) && KINDS.includes(part.kind)) continue;
    const lines = isBlock(part) ? part.lines : [part];
    const stray = lines.find(({ text }) =>
      /^\s*[*_]*(answer|right|case)[*_]*:[*_]*\s*\S/i.test(text),
    );
    if (!stray) continue;
    const advice = `It belongs in a block that opens with \`\`\`question NAME, or after "Solution:".`;
    complain(stray.number, `Students would see this line. ${advice}`);
  }
}

function readItem(section: readonly Part[], complain: Complain): Item | undefined {
  const [block, second] = blocksIn(section, ...KINDS);
  if (!block) {
    const message = `This section has no block of ${KINDS.join(", ")}. For a mere heading, use ###.`;
    complain(section[0]?.number ?? 1, message);
    return undefined;
  }
  if (second) complain(second.number, "This block needs a heading of its own, with ##.");
  const [title, rest] = takeTitle(section.filter((part) => part !== block && part !== second));
  const [text, solution] = takeLabelled(rest, "Solution");
  refuseStrayAnswers(text, complain);
  const [shape, example] =
    block.kind === "lab" ? [/^[A-Za-z]\w*$/, "my_multiplier"] : [/^[a-z0-9-]+$/, "first-step"];
  if (!shape.test(block.name)) {
    complain(block.number, `The block needs a name such as ${example} after "${block.kind}".`);
  }

  const isQuestion = block.kind === "question";
  const lines = block.lines.filter((line) => !(isQuestion && DEFINITION.test(line.text)));
  const settings = new Settings(lines, complain);
  const common: Common = {
    id: block.name.toLowerCase().replaceAll("_", "-"),
    title,
    text: textOf(text),
    points: Number(settings.matching("points", /^\d{1,4}(\.\d{1,2})?$/, "such as 2 or 1.5") ?? 1),
    solution: textOf(solution) || undefined,
    line: block.number,
  };
  let item: Item = { ...common, kind: "exercise" };
  if (isQuestion) item = { ...common, ...readQuestion(block, settings, complain) };
  if (block.kind === "lab") item = { ...common, ...readLab(block, settings, complain) };
  settings.refuseOthers();
  return item;
}

export function readAssignment(name: string, source: string, complain: Complain): Assignment {
  const { head, parts } = readSource(source, VERSION, complain);
  const isMarked = !head.flag("practice");
  const due = head.matching("due", DUE, "such as 2027-03-01 23:59 Europe/Berlin");
  const penalty = head.matching("late-penalty", /^(100|\d\d?) ?%$/, "such as 20%") ?? "0";
  head.refuseOthers();

  const [opening = [], ...sections] = splitAt(parts, /^##\s+(?!Solution:?\s*$)/i);
  const [title, introduction] = takeTitle(opening);
  const [early] = [...blocksIn(opening, ...KINDS), ...takeLabelled(opening, "Solution")[1]];
  if (early) complain(early.number, "This needs a heading above it, with ##.");
  refuseStrayAnswers(introduction, complain);
  const items = sections.flatMap((section) => readItem(section, complain) ?? []);
  if (sections.length === 0 && parts.length > 0 && !early) complain(1, "It has no item to mark.");
  for (const item of items) {
    const first = items.find(({ id }) => id === item.id);
    if (first === item) continue;
    complain(item.line, `Line ${first?.line} has the name ${quoted(item.id)} too.`);
  }
  return {
    name,
    title: title || name,
    text: textOf(introduction),
    isMarked,
    due: due ? { text: due, line: head.line("due")?.number ?? 1 } : undefined,
    latePenalty: Number.parseInt(penalty, 10) / 100,
    items,
  };
}

/** The names that a question shows to the student. */
export function shownNames({ title, text, choices = [] }: OwnQuestion): string[] {
  return placeholdersIn([title, text, ...choices].join("\n"));
}

/** Only those definitions that the page needs to draw and show the numbers. */
function neededNumbers(question: OwnQuestion): OwnQuestion["numbers"] {
  const namesIn = (formula: string): string[] => formula.match(/[A-Za-z]\w*/g) ?? [];
  const { numbers, requires, model } = question;
  const operands = model ? ["x", "y", "m"] : [];
  const needed = new Set([...shownNames(question), ...requires.flatMap(namesIn), ...operands]);
  const formulas = new Map(Object.entries(numbers));
  for (const name of needed) for (const used of namesIn(formulas.get(name) ?? "")) needed.add(used);
  return Object.fromEntries([...formulas].filter(([name]) => needed.has(name)));
}

function publishedItem(item: Item, isMarked: boolean): Item {
  const solution = isMarked ? undefined : item.solution;
  if (item.kind === "lab") return { ...item, solution, hidden: undefined };
  if (item.kind === "exercise" || !isMarked) return { ...item, solution };
  return { ...item, solution, answer: undefined, hint: undefined, numbers: neededNumbers(item) };
}

/** What the site may hold of it. */
export function publishedAssignment(assignment: Assignment): Assignment {
  const items = assignment.items.map((item) => publishedItem(item, assignment.isMarked));
  return { ...assignment, items };
}
