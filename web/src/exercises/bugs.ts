import built from "../../../wasm/models/bugs/catalog.json";

/** A faulty model: a toy with the patch `rtl/bugs/ID.patch`. None is in the designs' catalog. */
export interface Bug {
  id: string;
  /** The sound toy. */
  model: string;
  /** The patched file, relative to `rtl/`, and the lines of it that the patch wrote. */
  file: string;
  lines: number[];
  /** Their texts, and those of the real RTL that they replace, without indentation. */
  faulty: string[];
  original: string[];
  hash: string;
}

export const BUGS: readonly Bug[] = built;

export function requireBug(id: string): Bug {
  const bug = BUGS.find((candidate) => candidate.id === id);
  if (!bug) throw new Error(`There is no faulty model "${id}". Run \`npm run models -- bugs\`.`);
  return bug;
}
