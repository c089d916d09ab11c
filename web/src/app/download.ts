/** Long enough for the browser to have begun the download. */
const RELEASE_AFTER_MS = 10_000;

export function download(name: string, parts: BlobPart[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts));
  link.download = name;
  link.click();
  window.setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}
