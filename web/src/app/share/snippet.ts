import { escapeXml } from "../../views/svg/document.ts";

/** For a course page. The embedded page fills whatever frame it is given. */
export function iframeSnippet(link: string, title: string): string {
  const source = escapeXml(link).replaceAll("&#38;", "&amp;");
  const size = 'width="100%" height="560" style="border: 0"';
  return `<iframe src="${source}" title="${escapeXml(title)}" ${size} loading="lazy"></iframe>`;
}
