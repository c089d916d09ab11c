// Writing, publishing and marking a course. Verilog labs are marked in tests/compiling.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { answersOf, handIn, rightHandIn, rowsBy, SAMPLE, zipOf } from "../support/class.ts";
import { modmul, smallPackage } from "../support/cli.ts";
import {
  LOOPBACK_URL,
  readFiles,
  startServer,
  temporaryFolder,
  writeFiles,
} from "../support/temporary.ts";

function grade(files, ...args) {
  const folder = temporaryFolder(files);
  const placed = args.map((arg) => (existsSync(join(folder, arg)) ? join(folder, arg) : arg));
  const feedback = join(folder, "feedback");
  const result = modmul("grade", "--course", SAMPLE, "--feedback", feedback, ...placed);
  return { ...result, pages: () => readFiles(feedback) };
}

test.each([[[]], [["--five-weeks"]]])("course new %j writes a course without mistakes", (flags) => {
  const folder = join(temporaryFolder(), "my course");
  expect(modmul("course", "new", folder, ...flags).status).toBe(0);
  expect(modmul("course", "check", folder).stdout).toContain("has no mistakes");
  const written = readFiles(folder);
  expect(modmul("course", "new", folder).stderr).toContain("is not empty");
  expect(readFiles(folder)).toEqual(written);
});

test("export publishes a course without its secrets, and never drops it unasked", () => {
  const { root, run } = smallPackage();
  expect(run("export", "www", "--course", SAMPLE).status).toBe(0);
  const published = Object.values(readFiles(join(root, "www"))).join();
  expect(published).toContain("Homework 1");
  for (const secret of ["signal(", "Each iteration adds", '"254"', "step_q"]) {
    expect(published).not.toContain(secret);
  }
  expect(run("export", "www").stderr).toContain("holds a course");
});

test("a course with a mistake is not exported", () => {
  const { root, run } = smallPackage();
  writeFiles(root, { "c/course.md": "# Mine\n\n[Slides](decks/gone.md)\n" });
  const { status, stderr } = run("export", "www", "--course", "c");
  expect([status, stderr]).toEqual([2, expect.stringContaining("c/course.md:3: There is no file")]);
  expect(existsSync(join(root, "www"))).toBe(false);
});

test("serve follows the folder, and keeps the last sound course while it has a mistake", async () => {
  const folder = temporaryFolder({ "course.md": "# First" });
  const args = [smallPackage().script, "serve", "--port", "0", "--course", folder];
  const url = await startServer(process.execPath, args, LOOPBACK_URL);
  const served = async () => (await fetch(`${url}course.json`)).json();
  expect((await served()).title).toBe("First");
  writeFiles(folder, { "course.md": "# Second" });
  expect((await served()).title).toBe("Second");
  writeFiles(folder, { "assignments/a.md": "# A\n## Q\n```questoin q\nanswer: 41 + 1\n```" });
  const { assignments, preview } = await served();
  expect(assignments).toEqual({});
  expect(preview.mistakes.join()).toContain("assignments/a.md:2:");
});

describe("grade --course", () => {
  const ROSTER = "id;name\ns1;Zoë Roe\ns2;=Al Poe\ns3;Bo Doe\ns4;Cy Loe\n";

  test("guessing earns nothing, a copy does not fit, and a broken file costs only its own", async () => {
    const [own, right] = [await rightHandIn("s1"), await answersOf("s3")];
    const guesses = { ...right, modulus: [right.modulus, "It is prime"] };
    const { status, stdout, stderr, pages } = grade(
      {
        "roster.csv": ROSTER,
        "in/a.json": own,
        "in/b.json": own.replace('"student":"s1"', '"student":"s2"'),
        "in/c.json": handIn("s3", guesses),
        "in/s9.json": own.slice(0, 80),
      },
      ...["in", "--roster", "roster.csv"],
    );
    const rows = rowsBy("id", stdout);
    expect(status).toBe(0);
    expect(rows.s1).toMatchObject({ name: "Zoë Roe", points: "4", out_of: "10" });
    expect(rows.s2).toMatchObject({ name: "'=Al Poe", "three-iterations": "0" });
    expect(rows.s2.notes).toBe("same answer file as Zoë Roe (s1)");
    expect(rows.s3).toMatchObject({ points: "3", modulus: "0" });
    expect(rows.s4).toMatchObject({ points: "", status: "missing" });
    expect(rows.s9.notes).toMatch(/not on the roster; s9.json cannot be read/);
    expect(stderr).toContain("Missing (1):\n  Cy Loe (s4)\nIdentical (2):");
    expect(pages()["s3.html"]).toMatch(/You answered <b>It is prime.*The answer is <b>It is odd/s);
    expect(pages()["s2.html"]).not.toContain("Zoë");
  });

  test("Verilog for an assignment without a lab is named in the notes", () => {
    const folder = temporaryFolder({
      "c/course.md": "# Mine",
      "c/assignments/a.md": "# A\n## Q\nWhat is it?\n```question q\nanswer: 41 + 1\n```",
      "in/s1.sv": "module mine; endmodule",
    });
    const [course, handedIn, feedback] = ["c", "in", "out"].map((name) => join(folder, name));
    const { stdout } = modmul("grade", "--course", course, "--feedback", feedback, handedIn);
    expect(stdout).toContain("s1.sv is Verilog, which this assignment does not ask for");
  });

  test("Moodle's zip and worksheet give that worksheet back, with the LMS's times", async () => {
    const worksheet = [
      "\ufeffIdentifier,Full name,ID number,Grade,Maximum Grade,Last modified (submission),Feedback comments",
      'Participant 71,Zoë Roe,s1,,100.00,"Friday, 1 March 2030, 11:59 PM",',
      'Participant 72,Al Poe,s2,,100.00,"Saturday, 2 March 2030, 12:00 AM",',
      "Participant 73,Bo Doe,s3,,100.00,-,",
    ].join("\r\n");
    const zip = zipOf({
      "Zoë Roe_71_assignsubmission_file/week-1-s1.json": await rightHandIn("s1"),
      "Al Poe_72_assignsubmission_file_/mine.zip": zipOf({ "w.json": await rightHandIn("s2") }),
      "__MACOSX/._litter": "",
    });
    const { stdout, stderr, pages } = grade(
      { "grades.csv": worksheet, "all.zip": zip },
      ...["all.zip", "--roster", "grades.csv"],
    );
    const grades = Object.values(rowsBy("Identifier", stdout)).map(({ Grade }) => Grade);
    expect(grades).toEqual(["40", "32", ""]);
    expect(stderr).toContain("Late (1):\n  Al Poe (s2): handed in at 2030-03-02 00:00");
    expect(Object.keys(pages())).toContain("Al Poe_72_assignsubmission_file_feedback.html");
  });

  test("in Canvas's zip, a file is its sender's, whoever it was made for", async () => {
    const gradebook = [
      "Student,ID,SIS User ID,Section,Homework 1 (55)",
      "    Points Possible,,,,10",
      '"Roe, Zoë",71,s1,A,',
      '"Poe, Al",72,s2,A,',
    ].join("\n");
    const own = await rightHandIn("s1");
    const zip = zipOf({ "roezoe_LATE_71_901_a.json": own, "poeal_72_902_a.json": own });
    const { stdout, stderr } = grade(
      { "book.csv": gradebook, "all.zip": zip },
      ...["all.zip", "--roster", "book.csv"],
    );
    const rows = rowsBy("ID", stdout);
    expect(rows[71]["Homework 1 (55)"]).toBe("3.2");
    expect(Number(rows[72]["Homework 1 (55)"])).toBeLessThan(3);
    expect(stderr).toContain("was made for the id s1, and is marked with the numbers of s2");
  });

  test.each([
    ["id,submitted\ns1,01/03/2030 10:00\n", 'times.csv:2: "01/03/2030 10:00" cannot be read'],
    ["id,name\ns1,A\n", "needs a column headed submitted"],
    ["id,submitted\ns1,2030-03-01 10:00\nS1,2030-03-01 10:00\n", "Line 2 has the id"],
  ])("the times %j are refused", async (times, reason) => {
    const files = { "times.csv": times, "a.json": await rightHandIn("s1") };
    const { status, stderr } = grade(files, "a.json", "--times", "times.csv");
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
  });

  test("--out does not overwrite the roster", async () => {
    const folder = temporaryFolder({ "roster.csv": ROSTER, "a.json": await rightHandIn("s1") });
    const [roster, file] = [join(folder, "roster.csv"), join(folder, "a.json")];
    const args = ["--course", SAMPLE, file, "--roster", roster, "--out", roster];
    expect(modmul("grade", ...args).status).toBe(2);
    expect(readFileSync(roster, "utf8")).toBe(ROSTER);
  });
});
