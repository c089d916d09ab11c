export const STATUSES = ["passed", "failed", "skipped"] as const;
export type Status = (typeof STATUSES)[number];
export type Counts = Record<Status, number>;

/** Why a run counts as an error, if it compared nothing. */
export function nothingCompared(
  { passed, failed, skipped }: Counts,
  id: string,
): string | undefined {
  if (passed + failed > 0) return undefined;
  return `nothing was compared, because ${skipped ? `no case fits ${id}` : "it holds no cases"}.`;
}
