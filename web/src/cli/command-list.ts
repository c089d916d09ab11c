import type { Command } from "commander";

export const COMMANDS = import.meta.glob<(program: Command) => void>("./commands/*.ts", {
  eager: true,
  import: "register",
});
