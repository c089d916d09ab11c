import { fromEvent } from "file-selector";
import { type ReactElement, type ReactNode, useRef } from "react";
import type { PickedFile } from "./read-files.ts";

interface Props {
  children: ReactNode;
  className?: string;
  isFolder?: boolean;
  onFiles(files: Promise<PickedFile[]>): void;
}

/** Every file of a drop or a choice, those inside its folders too. */
export function filesOf(event: Event): Promise<PickedFile[]> {
  return fromEvent(event) as Promise<PickedFile[]>;
}

export function FilePicker({ children, className, isFolder, onFiles }: Props): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className={className} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        {...(isFolder && { webkitdirectory: "" })}
        onChange={({ nativeEvent, target }) => {
          onFiles(filesOf(nativeEvent));
          // Or the same files could not be chosen again after an edit.
          target.value = "";
        }}
      />
    </>
  );
}
