// The work that would hold up the page. Each page keeps its own in `tasks.ts`.
import "./policy/no-eval.ts";
import { expose } from "comlink";

const tasks = import.meta.glob<object>("./*/tasks.ts", { eager: true, import: "tasks" });

expose(Object.assign({}, ...Object.values(tasks)));
