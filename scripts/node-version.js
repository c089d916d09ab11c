// Stops a Node.js that the build's tools do not run on. It runs before any dependency exists, so
// a test holds this against the range in package.json.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24;

if (!isSupported) {
  console.error(
    "Modmul Lab needs Node.js 20 from 20.19, 22 from 22.12, or 24 or later; " +
      `this is ${process.versions.node}.`,
  );
  process.exit(1);
}
