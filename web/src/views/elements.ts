// Makes elements of plain nodes, and changes in them only what differs.
import { type Attributes, type SvgNode, svgName } from "./svg/node.ts";

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

export type Content = SvgNode | string;

function patchAttributes(element: Element, before: Attributes, after: Attributes): void {
  for (const name in after) {
    const value = after[name];
    if (value !== undefined && value !== before[name])
      element.setAttribute(svgName(name), String(value));
  }
  for (const name in before) {
    if (after[name] === undefined && before[name] !== undefined)
      element.removeAttribute(svgName(name));
  }
}

/** An element is of its parent's language, HTML or SVG. */
export function create(content: Content, parent: Element): ChildNode {
  if (typeof content === "string") return document.createTextNode(content);
  const namespace = content.tag === "svg" ? SVG_NAMESPACE : parent.namespaceURI;
  const element = document.createElementNS(namespace, content.tag);
  patchAttributes(element, {}, content.attributes);
  for (const child of content.children) element.appendChild(create(child, element));
  return element;
}

export function patchChildren(element: Element, before: Content[], after: Content[]): void {
  let target = element.firstChild;
  for (let index = 0; index < Math.max(before.length, after.length); index++) {
    const [old, wanted] = [before[index], after[index]];
    const next = target?.nextSibling ?? null;
    if (wanted === undefined) target?.remove();
    else if (old === undefined || !target) element.appendChild(create(wanted, element));
    else patch(target, old, wanted);
    target = next;
  }
}

/** `target` was made of `before`. It is replaced if it cannot become `after`. */
export function patch(target: ChildNode, before: Content, after: Content): void {
  if (before === after) return;
  if (typeof before === "string" && typeof after === "string") {
    target.nodeValue = after;
  } else if (typeof before === "string" || typeof after === "string" || before.tag !== after.tag) {
    target.replaceWith(create(after, target.parentElement as Element));
  } else {
    patchAttributes(target as Element, before.attributes, after.attributes);
    patchChildren(target as Element, before.children, after.children);
  }
}
