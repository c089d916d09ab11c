// The work that would hold up the page. Each folder offers its own in `in-worker.ts`.
import "./policy/no-eval.ts";
import { expose } from "comlink";

type Offered = Record<string, (report: unknown, ...rest: unknown[]) => unknown>;

const folders = import.meta.glob<Offered>("./*/in-worker.ts", { eager: true, import: "offered" });

// A proxied callback would not do: its calls wait for replies that a busy Worker never reads.
const report = (progress: unknown): void => postMessage({ progress });

const functions = Object.values(folders).flatMap((offered) => Object.entries(offered));
const bound = functions.map(([name, work]) => [name, work.bind(undefined, report)]);
expose(Object.fromEntries(bound));
