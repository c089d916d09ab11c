// A deck, and its file: Markdown in version 2, and JSON in version 1.
import { z } from "zod";
import { readVersioned } from "../input/versioned-json.ts";
import { imagesIn } from "./paths.ts";
import {
  type Block,
  blocksIn,
  type Complain,
  isBlock,
  labelPattern,
  type Part,
  partsOf,
  RULE,
  readSource,
  Settings,
  splitAt,
  takeLabelled,
  takeTitle,
  textOf,
  withoutComments,
} from "./source.ts";

export const DECK_VERSION = 2;
export const SCENE_LINK = /^#\/(lab\/|worksheet\/|compare(\?|$))/;

const STRIDES = ["cycle", "step"] as const;
const EMBEDDED_IMAGE = /^\[(images\/[^\]]+)\]: (data:image\/\S+)$/;
const EDIT_FIELD = /(?<=[?&])edit=([^&]*)&?/;

/** Its texts are Markdown. */
export const slideSchema = z.strictObject({
  title: z.string(),
  text: z.string().optional(),
  notes: z.string().default(""),
  /** A link to the workbench, a race or a worksheet. Its cycle is where the clicker starts. */
  scene: z.string().regex(SCENE_LINK).optional(),
  /** The cycle that the clicker steps to before it leaves the slide. */
  until: z.int().nonnegative().optional(),
  stride: z.enum(STRIDES).default("cycle"),
  asks: z.boolean().default(false),
});

export type SlideContent = z.infer<typeof slideSchema>;

export interface DeckContent {
  title: string;
  slides: SlideContent[];
  images?: Record<string, string>;
}

export const BLANK_SLIDE: SlideContent = { title: "", notes: "", stride: "cycle", asks: false };

/** The Markdown that shows a plain text as it is. `x_{i}` is typeset in both. */
export function asMarkdown(text: string): string {
  return text
    .replace(/[\\`*$[~|#]|(?<![^\W_])_|_(?![^\W_]|\{)|&(?=#?\w+;)|<(?=\S*[:@!])/g, "\\$&")
    .replace(/^(\s*\d*)([-+>:]|(?<=\d)[.)](?=\s|$))/gm, "$1\\$2");
}

export const firstSlideSchema = slideSchema
  .omit({ text: true })
  .extend({ scene: z.string().startsWith("#/lab/") });

/** From version 1, whose texts were plain. */
export function upgradeSlide<Slide extends SlideContent>(slide: Slide): Slide {
  const title = asMarkdown(slide.title.replace(/\s*[\r\n]\s*/g, " "));
  return { ...slide, title, notes: asMarkdown(slide.notes) };
}

export const JSON_DECK_FORMAT = {
  version: 1,
  schema: z
    .strictObject({
      format: z.literal("modmul-lab-deck"),
      version: z.literal(1),
      title: z.string(),
      slides: z.array(firstSlideSchema.transform(upgradeSlide)),
    })
    .transform(({ title, slides }): DeckContent => ({ title, slides })),
};

export function isJson(text: string): boolean {
  return text.trimStart().startsWith("{");
}

/** The link in what was pasted, which may have the site's address before it. */
export function sceneIn(text: string): string | undefined {
  const link = text
    .trim()
    .replace(/^[^#]*/, "")
    .replace(/^#\/(present|embed)\//, "#/lab/");
  return SCENE_LINK.test(link) ? link : undefined;
}

export function kindOf(scene: string): "lab" | "race" | "worksheet" {
  if (scene.startsWith("#/lab/")) return "lab";
  return scene.startsWith("#/compare") ? "race" : "worksheet";
}

function withEdit(link: string, { lines }: Block): string {
  const patch = lines
    .map(({ text }) => `${text.replace(/^(---|\+\+\+) (?:[ab]\/)?rtl\//, "$1 ")}\n`)
    .join("");
  return `${link}${link.includes("?") ? "&" : "?"}edit=${encodeURIComponent(patch)}`;
}

function readScene(parts: readonly Part[], complain: Complain): Partial<SlideContent> {
  const [block, secondScene] = blocksIn(parts, "scene");
  const [edit, secondEdit] = blocksIn(parts, "edit");
  const second = secondScene ?? secondEdit;
  if (second) complain(second.number, `A slide has one ${second.kind}. Begin the next with ---.`);
  if (edit && !block) complain(edit.number, "An edit needs a scene on its slide.");
  if (!block) return {};

  const [first, ...rest] = block.lines.filter(({ text }) => text.trim() !== "");
  const link = sceneIn(first?.text ?? "");
  if (!link) {
    const message = "A scene begins with a link to #/lab/…, #/compare?… or #/worksheet/….";
    complain((first ?? block).number, message);
    return {};
  }
  const settings = new Settings(rest, complain);
  const until = settings.count("until");
  const clicker = {
    stride: settings.oneOf("stride", STRIDES) ?? "cycle",
    asks: settings.flag("asks"),
  };
  settings.refuseOthers();
  const scene = edit ? withEdit(link, edit) : link;
  return { scene, ...(until !== undefined && { until }), ...clicker };
}

function readSlide(parts: readonly Part[], complain: Complain): SlideContent {
  const ofScene: Part[] = blocksIn(parts, "scene", "edit");
  const [shown, notes] = takeLabelled(
    parts.filter((part) => !ofScene.includes(part)),
    "Notes",
  );
  const [title, body] = takeTitle(shown);
  const text = textOf(body);
  const scene = readScene(parts, complain);
  return { ...BLANK_SLIDE, title, ...(text && { text }), notes: textOf(notes), ...scene };
}

/** Keeps all that can be read. `sceneLines` has the line of each slide's scene. */
export function readDeck(
  text: string,
  complain: Complain,
): { deck: DeckContent; sceneLines: number[] } {
  if (isJson(text)) {
    const reading = readVersioned(text, JSON_DECK_FORMAT);
    if (reading.problem) complain(1, `It cannot be read: ${reading.reason}.`);
    return { deck: reading.problem ? { title: "", slides: [] } : reading.value, sceneLines: [] };
  }
  const { head, parts } = readSource(text, DECK_VERSION, complain);
  const title = head.line("title")?.text;
  head.refuseOthers();
  const images = parts.flatMap((part) => {
    const [, path, data] = EMBEDDED_IMAGE.exec(part.text) ?? [];
    return path && data ? [[path, data] as const] : [];
  });
  const pieces = splitAt(parts, RULE)
    .map((piece) =>
      piece.filter((part) => !RULE.test(part.text) && !EMBEDDED_IMAGE.test(part.text)),
    )
    .filter((piece) => textOf(piece) !== "");
  const slides = pieces.map((piece) => readSlide(piece, complain));
  return {
    deck: {
      title: title ?? slides[0]?.title ?? "",
      slides,
      ...(images.length > 0 && { images: Object.fromEntries(images) }),
    },
    sceneLines: pieces.map((piece) => (blocksIn(piece, "scene")[0]?.number ?? 0) + 1),
  };
}

function fenced(kind: string, content: string): string {
  const longest = Math.max(2, ...(content.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = "`".repeat(longest + 1);
  return `${fence}${kind}\n${content.replace(/\n$/, "")}\n${fence}`;
}

/** What was typed into a slide looks the same when read back, and cannot end the slide. */
function contained(text: string): string {
  const parts = partsOf(withoutComments(text), () => {}).map((part) => {
    if (isBlock(part)) return part.text.replace(/^(\s*[`~]+\s*)(scene|edit)\b/i, "$1text");
    if (RULE.test(part.text)) return "***";
    if (EMBEDDED_IMAGE.test(part.text)) return `\\${part.text}`;
    return labelPattern("Notes").test(part.text) ? part.text.replace(/N/i, "&#78;") : part.text;
  });
  return parts.join("\n");
}

function writeScene({ scene, until, stride, asks }: SlideContent): string[] {
  if (!scene) return [];
  const field = EDIT_FIELD.exec(scene)?.[1];
  const patch = field && new URLSearchParams(`edit=${field}`).get("edit");
  const link = scene
    .replace(EDIT_FIELD, "")
    .replace(/[?&]$/, "")
    .replace(/\s/g, encodeURIComponent);
  const settings = [
    until !== undefined && `until: ${until}`,
    stride !== "cycle" && `stride: ${stride}`,
    asks && "asks: yes",
  ];
  const block = fenced("scene", [link, ...settings.filter(Boolean)].join("\n"));
  return patch ? [block, fenced("edit", patch)] : [block];
}

function writeSlide(slide: SlideContent): string {
  const { title, text = "", notes } = slide;
  const pieces = [
    contained(`# ${title}`.trim()),
    contained(text).trim(),
    ...writeScene(slide),
    notes.trim() && `Notes:\n${contained(notes).trim()}`,
  ];
  return pieces.filter(Boolean).join("\n\n");
}

/** The images that the slides use go along, as definitions at the end. */
export function writeDeck({ title, slides, images }: DeckContent): string {
  const body = slides.map(writeSlide).join("\n\n---\n\n");
  const used = Object.entries(imagesIn(body, images));
  const head = `---\nversion: ${DECK_VERSION}\ntitle: ${title.replace(/\s+/g, " ")}\n---`;
  return `${[head, body, ...used.map(([path, data]) => `[${path}]: ${data}`)].join("\n\n")}\n`;
}
