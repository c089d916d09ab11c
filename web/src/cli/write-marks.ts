import { stringify } from "csv-stringify/sync";
import { print, type Table } from "./output.ts";
import { writeWhole } from "./write-file.ts";

/** As CSV in which no student's text can be a formula. Without `out`, to the standard output. */
export async function writeMarks(table: Table, out: string | undefined): Promise<void> {
  // Without the byte-order mark, Excel misreads the accents in names.
  const bom = out !== undefined;
  const csv = stringify([...table], { escape_formulas: true, quoted_match: /[;\t\r]/, bom });
  await (out === undefined ? print(csv) : writeWhole(out, [csv]));
}
