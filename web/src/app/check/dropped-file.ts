// Takes a file that is dropped anywhere on a page. It is small, since the workbench loads it.
import { useEffect, useEffectEvent, useState } from "react";
import { writeLink } from "../link.ts";
import { navigate } from "../navigation.ts";

export type Files = [File, ...File[]];

let handedOver: Files | undefined;

export function checkLink(model: string): string {
  return writeLink("check", { model });
}

export function isRtl([{ name }]: Files): boolean {
  return /\.(s?vh?|vhdl?)$/i.test(name);
}

/** Goes to `#/mine` with RTL, and to `#/check` with anything else. Either takes it at once. */
export function openDropped(files: Files, model: string): void {
  handedOver = files;
  navigate(isRtl(files) ? "#/mine" : checkLink(model));
}

export function takeHandedOverFiles(): Files | undefined {
  const files = handedOver;
  handedOver = undefined;
  return files;
}

/** Returns whether a file is being dragged over the page. Dragged text is left to the fields. */
export function useDroppedFiles(onDrop: (files: Files, event: DragEvent) => void): boolean {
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
