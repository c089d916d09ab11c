import { Download, Play } from "lucide-react";
import { createTar } from "nanotar";
import type { ReactElement, ReactNode } from "react";
import type { Diagnostic } from "../../compiler/diagnostic.ts";
import { IconButton } from "../controls/IconButton.tsx";
import type { Annotations } from "../debugger/editor/annotations.ts";
import { baseName, CodeEditor } from "../debugger/editor/CodeEditor.tsx";
import type { Place } from "../debugger/editor/follow-run.ts";
import { download } from "../download.ts";
import { StorageNotice } from "../storage/notices.tsx";
import { type OwnProject, projects, putFiles } from "./projects.ts";
import { isOutdated, runTest, type Test } from "./testing.ts";

interface Props {
  project: OwnProject;
  test: Test | undefined;
  place: Place;
  annotations?: Annotations;
  /** More for the tool bar. */
  children?: ReactNode;
  onGoTo(place: Place): void;
}

const NO_REMARKS: readonly Diagnostic[] = [];

/** Trouble that has no place is the report's to tell. */
export function remarksOf(test: Test | undefined): readonly Diagnostic[] {
  const isLocated = test?.trouble?.some(({ place }) => place);
  return (isLocated ? test?.trouble : test?.build?.warnings) ?? NO_REMARKS;
}

function downloadFiles({ files }: OwnProject): void {
  const entries = Object.entries(files).map(([name, data]) => ({ name, data }));
  const [only] = entries;
  if (only && entries.length === 1) download(baseName(only.name), [only.data]);
  else download("design.tar", [createTar(entries) as BlobPart]);
}

export function ProjectEditor(props: Props): ReactElement {
  const { project, test, place, annotations, children, onGoTo } = props;
  const { file } = place;
  const run = (): void => void runTest(project);
  return (
    <div className="edit-tool">
      <div className="tool-bar">
        <button
          type="button"
          className={test && isOutdated(test, project) ? "primary" : undefined}
          title="Compile and test (Ctrl+Enter)"
          onClick={run}
        >
          <Play aria-hidden /> Test
        </button>
        <select
          aria-label="File"
          value={file}
          onChange={({ target }) => onGoTo({ file: target.value, line: 1 })}
        >
          {Object.keys(project.files).map((path) => (
            <option key={path}>{path}</option>
          ))}
        </select>
        {children}
        <IconButton
          icon={Download}
          label="Download the files"
          onClick={() => downloadFiles(project)}
        />
      </div>
      <StorageNotice store={projects} subject="designs">
        <button type="button" onClick={() => downloadFiles(project)}>
          Download the files
        </button>
      </StorageNotice>
      <CodeEditor
        {...{ file, annotations, onGoTo }}
        text={project.files[file]?.replace(/\r\n?/g, "\n") ?? ""}
        diagnostics={remarksOf(test)}
        reveal={place}
        onChange={(text) => putFiles(project, { [file]: text })}
        onRun={run}
      />
    </div>
  );
}
