// A 2048-bit exponentiation in Chromium: its time, the page's stalls, and the memory that it holds.
import { bundledTimer } from "./support/bundled.ts";
import { printTable, verdict } from "./support/report.ts";

const TICK_MS = 10;
const POLL_MS = 50;
/** How far into a job its memory is read. */
const MEMORY_SHARE = 0.5;
const SHORT_EXPONENT = `0x${"a".repeat(128)}`;

const READ_JOB = `({
  text: document.querySelector(".rsa-status")?.textContent ?? "",
  share: document.querySelector("progress")?.value ?? 0,
  alert: document.querySelector("[role=alert]")?.textContent,
})`;

async function waitForJob(page, isReached) {
  for (; ; await page.waitForTimeout(POLL_MS)) {
    const job = await page.evaluate(READ_JOB);
    if (isReached(job)) return job;
    if (job.alert || /agree with the reference|Product \d+, /.test(job.text)) {
      throw new Error(`The job ended too soon: ${job.alert ?? job.text}`);
    }
  }
}

/** Opens the full-size example on `arch2-2048`, and starts it if it asks first. */
async function start({ url, newPage }, query = "") {
  const page = await newPage();
  await page.goto(`${url}#/rsa/full-size?model=arch2-2048${query}`);
  const { text } = await waitForJob(page, (job) => job.text.includes("about"));
  if (text.startsWith("Start")) await page.getByRole("button", { name: "Start" }).click();
  return { page, estimate: /about ([\d.]+ \w+)/.exec(text)[1] };
}

async function measureTime(site) {
  const { page, estimate } = await start(site);
  const startedAt = performance.now();
  await page.evaluate(`{
    let last = performance.now();
    window.longestGap = 0;
    setInterval(() => {
      longestGap = Math.max(longestGap, performance.now() - last);
      last = performance.now();
    }, ${TICK_MS});
  }`);
  await waitForJob(page, ({ text }) => text.includes("agree with the reference"));
  const seconds = (performance.now() - startedAt) / 1000;
  const stallMs = (await page.evaluate("longestGap")) - TICK_MS;
  await page.close();
  return { seconds, estimate, stallMs };
}

/** Playwright has no session for a Worker, so its messages go through the page's. */
async function workerSender(session) {
  const { targetInfos } = await session.send("Target.getTargets");
  const { targetId } = targetInfos.find(({ type }) => type === "worker");
  const { sessionId } = await session.send("Target.attachToTarget", { targetId });
  const replies = [];
  session.on("Target.receivedMessageFromTarget", ({ message }) => {
    const { id, result } = JSON.parse(message);
    replies[id]?.(result);
  });
  return (method) =>
    new Promise((resolve, reject) => {
      const message = JSON.stringify({ id: replies.push(resolve) - 1, method });
      session.send("Target.sendMessageToTarget", { sessionId, message }).catch(reject);
    });
}

/** ArrayBuffers included. A snapshot collects the garbage even of a Worker that is in mid-job. */
async function liveBytes(send) {
  await send("HeapProfiler.takeHeapSnapshot");
  const { usedSize, backingStorageSize = 0 } = await send("Runtime.getHeapUsage");
  return usedSize + backingStorageSize;
}

async function measureMemory(site, query) {
  const { page } = await start(site, query);
  const session = await page.context().newCDPSession(page);
  await waitForJob(page, ({ share }) => share >= MEMORY_SHARE);
  const toWorker = await workerSender(session);
  await toWorker("Debugger.enable");
  await toWorker("Debugger.pause");
  const bytes = {
    Worker: await liveBytes(toWorker),
    page: await liveBytes((method) => session.send(method)),
  };
  await page.close();
  return bytes;
}

export async function measureExponentiation(site) {
  const short = await measureMemory(site, `&e=${SHORT_EXPONENT}`);
  const long = await measureMemory(site);
  const holders = Object.keys(long);
  printTable(
    holders.map((holder) => ({
      "Live memory, halfway": holder,
      "512-bit exponent": `${(short[holder] / 1e6).toFixed(2)} MB`,
      "2048-bit exponent": `${(long[holder] / 1e6).toFixed(2)} MB`,
    })),
  );
  const { seconds, estimate, stallMs } = await measureTime(site);
  console.log(`The page estimated ${estimate}, and took ${seconds.toFixed(1)} s.\n`);
  const againstBare = (await bundledTimer("time-power"))("arch2-2048");
  return [
    verdict("Full-size exponentiation on arch2-2048", seconds, " s", { most: 30 }),
    verdict("The same in Node.js, against the bare clock loop", againstBare, "×", { most: 1.1 }),
    verdict("Longest stall of the page meanwhile", stallMs, " ms", { most: 100 }),
    ...holders.map((holder) => {
      const measure = `Memory of the ${holder}, 2048-bit exponent against 512-bit`;
      return verdict(measure, long[holder] / short[holder], "×", { most: 1.1 });
    }),
  ];
}
