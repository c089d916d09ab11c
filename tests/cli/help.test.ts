import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { program } from "../../web/src/cli/commands.ts";
import { canRunCompiler } from "../../web/src/compiler/support.ts";
import { emptyAnswerFile } from "../../web/src/exercises/answer-file.ts";
import { modmul, smallPackage } from "../support/cli.ts";
import { inScope, vcdOf } from "../support/dumps.ts";
import { LOOPBACK_URL, startServer, writeFiles } from "../support/temporary.ts";

const COMMANDS = program.commands.map((command) => command.name());

/** The files that the examples read. */
const INPUTS = {
  "cases.jsonl": '{"x": "15", "y": "1b", "m": "1d", "expect": "10"}\n',
  "my_multiplier.v": "module m(input [3:0] a, b, output [7:0] p); assign p = a * b; endmodule",
  "dump.vcd": vcdOf(inScope("u", { a: 8, b: 8, p: 16 }), [{ a: 201, b: 99, p: 201 * 99 }]),
  "handed-in/one.json": JSON.stringify(emptyAnswerFile("0123456789abcdef", "Student")),
};

/** The arguments of the example, as a shell would pass them. */
function exampleOf(help) {
  const line = /\nExamples?:\n {2}modmul ([^>\n]+)/.exec(help)?.[1] ?? "";
  const words = line.replace("*.json", "one.json").match(/'[^']*'|"[^"]*"|\S+/g);
  return words?.map((word) => word.replace(/^['"]|['"]$/g, ""));
}

test("--help lists every command, and --version is the package's", () => {
  const { status, stdout } = modmul("--help");
  expect(status).toBe(0);
  for (const command of COMMANDS) expect(stdout).toContain(`\n  ${command} `);
  expect(modmul(...exampleOf(stdout)).status).toBe(0);
  expect(modmul("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.for(COMMANDS)("%s is in the manual, and the example in its --help works", async (command) => {
  expect(readFileSync("docs/cli.md", "utf8")).toContain(`| \`${command}`);
  const help = modmul(command, "--help");
  expect(help.status).toBe(0);
  const args = exampleOf(help.stdout);
  expect(args?.[0]).toBe(command);

  const { root, script, run } = smallPackage();
  writeFiles(root, INPUTS);
  if (command === "serve") {
    // The later --port wins; the example's may be taken on this machine.
    const url = await startServer(process.execPath, [script, ...args, "--port", "0"], LOOPBACK_URL);
    expect((await fetch(url)).status).toBe(200);
  } else if (["test", "sweep", "core"].includes(command) && !canRunCompiler()) {
    expect(run(...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("needs Node.js 24"),
    });
  } else {
    const { status, stderr } = run(...args);
    expect(status, stderr).toBe(0);
  }
});
