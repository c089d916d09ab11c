export { describeDivergence } from "./narration.ts";
