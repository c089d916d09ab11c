/** With a true minus sign. */
export function signed(value: bigint): string {
  return String(value).replace("-", "−");
}
