import { stringify } from "csv-stringify/browser/esm/sync";
import { download } from "../download.ts";

/** With a byte order mark, by which a spreadsheet knows that it is UTF-8. */
export function saveCsv(name: string, records: unknown[][]): void {
  download(name, [stringify(records, { bom: true })]);
}
