// The manual's commands are run as it shows them. One that should fail says "# exits with 1".
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { rightHandIn, SOLUTION, zipOf } from "../support/class.ts";
import { smallPackage } from "../support/cli.ts";
import { inScope, vcdOf } from "../support/dumps.ts";
import { answerFile, seedOf } from "../support/exercises.ts";
import { LOOPBACK_URL, startServer, writeFiles } from "../support/temporary.ts";

const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);

/** What the manual takes the reader to have. */
const FILES = {
  "my_multiplier.v": "module m(input [3:0] a, b, output [7:0] p); assign p = a * b; endmodule",
  "handed-in/one.json": JSON.stringify(answerFile(seedOf(1), "Student", {})),
  "a.txt": "[1, 2, 3]",
  "b.txt": "[4, 5]",
  "signature.txt": "12345",
  "modulus.txt": "2^2047 + 1919",
  "class.csv": "id,name\ns1,Zoë Roe\n",
  "week-1.zip": zipOf({ "s1.json": await rightHandIn("s1"), "s1.sv": SOLUTION }),
};
const OWN_TRACE = vcdOf(inScope("u", { a: 8, b: 8, p: 16 }), [{ a: 201, b: 99, p: 201 * 99 }]);

function commandsIn(page) {
  const blocks = readFileSync(page, "utf8").match(/^```sh\n[\s\S]*?^```/gm) ?? [];
  return blocks.join("\n").match(/^(npx modmul|printf|cp) .*/gm) ?? [];
}

test.for(PAGES.filter((page) => commandsIn(page).length > 0))(
  "the commands of %s",
  async (page) => {
    const { root, script } = smallPackage();
    writeFiles(root, page === "README.md" ? { ...FILES, "dump.vcd": OWN_TRACE } : FILES);
    for (const folder of ["content", "rtl"]) symlinkSync(resolve(folder), join(root, folder));
    for (const line of commandsIn(page)) {
      const [command, remark = ""] = line.split(/\s+# /);
      const typed = command.replace("npx modmul", `exec "${process.execPath}" "${script}"`);
      if (command.startsWith("npx modmul serve")) {
        // The later options win: the manual's port may be taken, and a test lets nobody else in.
        const args = ["-c", `${typed} --port 0 --host 127.0.0.1`];
        const url = await startServer("sh", args, LOOPBACK_URL, { cwd: root });
        expect((await fetch(url)).status, line).toBe(200);
        continue;
      }
      const { status, stderr } = spawnSync("sh", ["-c", typed], { cwd: root, encoding: "utf8" });
      expect(status, `${line}\n${stderr}`).toBe(Number(/exits with (\d)/.exec(remark)?.[1] ?? 0));
    }
  },
);

test.for([...PAGES, "CHANGELOG.md"])("the links and pictures of %s lead somewhere", (page) => {
  const anchorsIn = (path) =>
    readFileSync(path, "utf8")
      .match(/^#+ .*/gm)
      .map((heading) => heading.toLowerCase().replace(/^#+ |[^\p{L}\d -]/gu, ""))
      .map((words) => words.replaceAll(" ", "-"));
  const links = [...readFileSync(page, "utf8").matchAll(/\]\((?!\w+:|#\/)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(path) || (anchor && !anchorsIn(path).includes(anchor));
  });
  expect(broken.map(String)).toEqual([]);
});
