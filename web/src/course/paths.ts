// Where the files of a course are, and where the site shows them.

/** `data:` addresses, by their paths in the course. As such, not even an SVG can run script. */
export type Images = Record<string, string>;

/** What the site is served as. */
export const COURSE_FILE = "course.json";
export const COURSE_VERSION = 1;
export const FRONT_PAGE = "course.md";
/** No other folder is read, so nothing else can be published. */
export const FOLDERS = ["decks", "assignments", "pages", "images"];
export const MOST_IMAGE_MEGABYTES = 2;

export const IMAGE_TYPES: Record<string, string> = {
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  svg: "image/svg+xml",
};

const ROOT = "https://course.invalid/";

/** The file that a relative address names, from the course's top. */
export function pathOf(folder: string, url: string): string {
  try {
    const { href } = new URL(url, new URL(`./${folder && `${folder}/`}`, ROOT));
    return decodeURIComponent(href.replace(ROOT, "")).normalize();
  } catch {
    return url;
  }
}

export function linkTo(path: string): string | undefined {
  if (path === FRONT_PAGE) return "#/course";
  const [, folder, name] = /^(decks|assignments|pages)\/([\w-]+)\.(?:md|json)$/.exec(path) ?? [];
  if (!folder) return undefined;
  return folder === "decks" ? `#/deck/${name}` : `#/course/${folder}/${name}`;
}

/** A name from an address may be "constructor". */
export function entryOf<Value>(entries: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(entries, name) ? entries[name] : undefined;
}

/** Those of the images that a text names. */
export function imagesIn(text: string, images: Images = {}): Images {
  const isNamed = (path: string): boolean =>
    [path, encodeURI(path)].some((name) => text.normalize().includes(name));
  return Object.fromEntries(Object.entries(images).filter(([path]) => isNamed(path)));
}
