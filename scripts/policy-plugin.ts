import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const DIRECTIVES = [
  "default-src 'none'",
  // Compiling a model needs `wasm-unsafe-eval`, which allows no JavaScript eval.
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "font-src 'self'",
  // A course's images. An image runs no script, and this kind fetches nothing.
  "img-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "frame-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
];

const CHARSET = '<meta charset="utf-8">';
const POLICY = `<meta http-equiv="Content-Security-Policy" content="${DIRECTIVES.join("; ")}">`;

const ADOPTED_STYLES = new URL("../web/src/app/policy/adopted-styles.ts", import.meta.url);

/**
 * Puts the Content-Security-Policy into the built page, so that a host needs no special header.
 * The development server goes without: it works by injecting scripts and styles.
 */
export function contentSecurityPolicy(): Plugin {
  return {
    name: "content-security-policy",
    apply: "build",
    config: () => ({
      resolve: { alias: { "react-style-singleton": fileURLToPath(ADOPTED_STYLES) } },
    }),
    // A policy governs only what follows it.
    transformIndexHtml: (html) => html.replace(CHARSET, `${CHARSET}\n    ${POLICY}`),
  };
}
