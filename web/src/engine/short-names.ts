export { resolveName } from "./circuit.ts";
