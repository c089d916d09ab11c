// What the commands share.
import { InvalidArgumentError } from "commander";
import { multiplierLoader } from "./load.ts";

// This file is bundled into dist/cli/modmul.js.
export const MODELS_FOLDER = new URL(/* @vite-ignore */ "../../wasm/models/", import.meta.url);

export const load = multiplierLoader(MODELS_FOLDER);

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

export function example(command: string): string {
  return `\nExample:\n  modmul ${command}`;
}
