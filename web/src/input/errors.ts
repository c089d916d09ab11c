/** Something the user gave is wrong. The message names the cause and is shown as it is. */
export class InputError extends Error {}

export function need(holds: boolean, message: string): void {
  if (!holds) throw new InputError(message);
}
