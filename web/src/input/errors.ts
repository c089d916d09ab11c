/** Something the user gave is wrong. The message names the cause and is shown as it is. */
export class InputError extends Error {}
