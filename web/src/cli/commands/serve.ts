import { type Command, InvalidArgumentError } from "commander";
import { example, wholeNumber } from "../options.ts";
import { serve } from "../serve.ts";
import { siteFolder } from "../site.ts";

const HIGHEST_PORT = 65535;

function port(text: string): number {
  const number = wholeNumber(text);
  if (number > HIGHEST_PORT) throw new InvalidArgumentError(`It must be at most ${HIGHEST_PORT}.`);
  return number;
}

/** Node would take an empty host, as from an unset shell variable, for every address. */
function host(text: string): string {
  const name = text.trim().replace(/^\[(.*)\]$/, "$1");
  if (!name) throw new InvalidArgumentError("It must be a name or an address.");
  return name;
}

export function register(program: Command): void {
  program
    .command("serve")
    .description("serve the site from this computer")
    .option("--port <number>", "0 takes any free port", port, 8192)
    .option("--host <address>", "0.0.0.0 lets other computers in", host, "127.0.0.1")
    .addHelpText("after", example("serve --port 8080"))
    .action((options) => serve(siteFolder(), options));
}
