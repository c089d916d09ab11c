// Takes a file that is dropped anywhere on a page. It is small, since the workbench loads it.
import { useEffect, useEffectEvent, useState } from "react";
import { writeLink } from "../../links/link.ts";
import { navigate } from "../navigation.ts";

export type Files = [File, ...File[]];

let handedOver: Files | undefined;

export function checkLink(model: string): string {
  return writeLink("check", { model });
}

/** The page that takes such a file, wherever it is dropped. */
function homeOf([{ name }]: Files): string | undefined {
  if (/\.(vcd|fst|ghw)(\.gz)?$/i.test(name)) return "#/trace";
  return /\.(s?vh?|vhdl?)$/i.test(name) ? "#/mine" : undefined;
}

function isForAnotherPage(files: Files): boolean {
  return !location.hash.startsWith(homeOf(files) ?? "");
}

function handOver(files: Files, link: string): void {
  handedOver = files;
  navigate(link);
}

/** Goes to `#/check`, which runs the file at once. */
export function openInChecker(files: Files, model: string): void {
  handOver(files, checkLink(model));
}

export function takeHandedOverFiles(): Files | undefined {
  const files = handedOver;
  handedOver = undefined;
  return files;
}

type OnDrop = (files: Files, event: DragEvent) => void;

/** For the whole site: sends RTL and traces to their pages. */
export function useDropsForOtherPages(): void {
  useDrops((files) => isForAnotherPage(files) && handOver(files, homeOf(files) as string));
}

/** For a page: takes all other files. Returns whether one is being dragged over it. */
export function useDroppedFiles(onDrop: OnDrop): boolean {
  return useDrops(
    (files, event) =>
      files[0] !== handedOver?.[0] && !isForAnotherPage(files) && onDrop(files, event),
  );
}

/** Dragged text is left to the fields. */
function useDrops(onDrop: OnDrop): boolean {
  const [isDragging, setDragging] = useState(false);
  const deliver = useEffectEvent(onDrop);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (
      type: "dragover" | "dragleave" | "drop",
      act: (event: DragEvent) => void,
    ): void => {
      const handle = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event);
      };
      window.addEventListener(type, handle, { signal: listening.signal });
    };
    listen("dragover", () => setDragging(true));
    listen("dragleave", ({ relatedTarget }) => setDragging(relatedTarget !== null));
    listen("drop", (event) => {
      setDragging(false);
      const [first, ...others] = event.dataTransfer?.files ?? [];
      if (first) deliver([first, ...others], event);
    });
    return () => listening.abort();
  }, []);
  return isDragging;
}
