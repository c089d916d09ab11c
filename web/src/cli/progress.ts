import { formatDuration } from "../math/format-duration.ts";

/** Also the wait before the first line, so that a short job prints none. */
const INTERVAL_MS = 250;
const CLEAR_LINE = "\r\x1b[K";

export interface ProgressLine {
  update(done: number, total: number): void;
  clear(): void;
}

/** One line that rewrites itself, with the time that is left. Only a terminal gets it. */
export function progressLine(
  unit: string,
  stream: Pick<NodeJS.WriteStream, "isTTY" | "write"> = process.stderr,
  now: () => number = () => performance.now(),
): ProgressLine {
  const startedAt = now();
  let shownAt = startedAt;
  return {
    update(done, total) {
      if (!stream.isTTY || now() - shownAt < INTERVAL_MS) return;
      shownAt = now();
      const secondsLeft = ((shownAt - startedAt) / 1000 / done) * (total - done);
      const left = formatDuration(Math.ceil(secondsLeft));
      if (done < total)
        stream.write(`${CLEAR_LINE}${unit} ${Math.floor(done)} of ${total}, about ${left} left`);
    },
    clear() {
      if (shownAt > startedAt) stream.write(CLEAR_LINE);
    },
  };
}
