// Zod tries `new Function` to see whether it may compile its parsers, and the browser reports that
// as a breach of our policy. It reads this global when it loads, so the first script need not
// import it. Import this before anything else.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
