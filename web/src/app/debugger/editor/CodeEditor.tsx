// The editor, which is fetched on first use, and the compiler's remarks below it.
import { CircleX, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import type { Diagnostic, SourcePlace } from "../../../compiler/diagnostic.ts";
import { useLoaded } from "../../use-loaded.ts";
import type { EditorProps } from "./CodeMirror.tsx";
import "./editor.css";

const MOST_LISTED = 50;

export function baseName(path: string): string {
  return path.replace(/.*\//, "");
}

function Remark(props: { diagnostic: Diagnostic; onGoTo(place: SourcePlace): void }): ReactElement {
  const { severity, place, message } = props.diagnostic;
  const Icon = severity === "error" ? CircleX : TriangleAlert;
  return (
    <li className={severity}>
      <Icon aria-label={severity} />
      <span>
        {place && (
          <button type="button" className="link" onClick={() => props.onGoTo({ ...place })}>
            {baseName(place.file)}:{place.line}:{place.column}
          </button>
        )}{" "}
        {message}
      </span>
    </li>
  );
}

export function CodeEditor(
  props: EditorProps & { onGoTo(place: SourcePlace): void },
): ReactElement {
  const { value: editor, error } = useLoaded("editor", () => import("./CodeMirror.tsx"));
  const errorsFirst = props.diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return (
    <div className="editor-with-remarks" aria-busy={!editor && !error}>
      {editor ? (
        <editor.default key={props.file} {...props} />
      ) : (
        <p className="tool-text" role={error && "alert"}>
          {error
            ? "The editor is not stored on this device, and did not load. Once you are online, reload the page."
            : "Loading the editor…"}
        </p>
      )}
      <ul className="remarks" aria-label="Errors and warnings" aria-live="polite">
        {errorsFirst.slice(0, MOST_LISTED).map((diagnostic, index) => (
          <Remark key={index} diagnostic={diagnostic} onGoTo={props.onGoTo} />
        ))}
      </ul>
    </div>
  );
}
