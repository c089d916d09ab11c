// A project's files beside their report.
import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Files } from "../../tester/sources.ts";
import { useDroppedFiles } from "../check/dropped-file.ts";
import { Alert } from "../controls/Alert.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import type { Place } from "../debugger/editor/follow-run.ts";
import { PageTitle } from "../PageTitle.tsx";
import { TopBar } from "../TopBar.tsx";
import { FilePicker, filesOf } from "./FilePicker.tsx";
import { ProjectEditor, remarksOf } from "./ProjectEditor.tsx";
import { changeProject, type OwnProject } from "./projects.ts";
import { Report } from "./Report.tsx";
import { inPlaceOf, type PickedFile, readFiles } from "./read-files.ts";
import { openFiles } from "./Start.tsx";
import { runTest, type Test, useTesting } from "./testing.ts";

interface Notice {
  text: string;
  /** The texts that were replaced or removed, for Undo. */
  lost?: Files;
}

/** The first error; or else the top's file. */
function placeIn(test: Test | undefined, { files }: OwnProject): Place {
  const error = remarksOf(test).find(({ severity, place }) => severity === "error" && place);
  const ofTop = new RegExp(`module\\s+${test?.top?.replaceAll("$", "\\$")}\\b`);
  const paths = Object.keys(files);
  const file = paths.find((path) => ofTop.test(files[path] ?? "")) ?? paths[0] ?? "";
  return error?.place ?? { file, line: 1 };
}

export function ProjectView({ project }: { project: OwnProject }): ReactElement {
  const test = useTesting(({ last }) => (last?.of.id === project.id ? last : undefined));
  const [notice, setNotice] = useState<Notice>();
  const [chosen, goTo] = useState<Place>();
  const [seen, see] = useState({ test, place: placeIn(test, project) });
  if (seen.test?.of !== test?.of || seen.test?.trouble !== test?.trouble) {
    const place = placeIn(test, project);
    see({ test, place: place.column || !seen.test?.top ? place : seen.place });
    if (place.column) goTo(undefined);
  }
  const isThere = (place?: Place): boolean => Object.hasOwn(project.files, place?.file ?? "");
  const place = [chosen, seen.place].find(isThere) ?? placeIn(undefined, project);

  const setFiles = (files: Files, news?: Notice): void => {
    changeProject(project, () => ({ files }));
    setNotice(news);
    void runTest({ ...project, files });
  };
  const add = (files: Files): void => {
    const isReplaced = ([path, text]: [string, string]): boolean => text !== (files[path] ?? text);
    const lost = Object.fromEntries(Object.entries(project.files).filter(isReplaced));
    const paths = Object.keys(lost).join(", ");
    setFiles(
      { ...project.files, ...files },
      paths ? { text: `Replaced ${paths}.`, lost } : undefined,
    );
  };
  const take = (given: Promise<PickedFile[]>, isForThis: boolean): void => {
    const accept = (read: Files): void => {
      const files = inPlaceOf(project.files, read);
      const isAgain = Object.keys(files).some((path) => Object.hasOwn(project.files, path));
      if (isForThis || isAgain) add(files);
      else openFiles(read);
    };
    given
      .then((all) => readFiles(all, project.files))
      .then(accept, ({ message }: Error) => setNotice({ text: message }));
  };
  const remove = (): void => {
    const { [place.file]: text = "", ...others } = project.files;
    setFiles(others, { text: `Removed ${place.file}.`, lost: { [place.file]: text } });
  };
  useDroppedFiles((_, event) => take(filesOf(event), false));
  const undo = notice?.lost && {
    label: "Undo",
    act: () => setFiles({ ...project.files, ...notice.lost }),
  };

  return (
    <div className="mine-project">
      <PageTitle title={test?.top ?? "Test your Verilog"} />
      <TopBar />
      <main>
        <section className="card" aria-label="Files">
          <ProjectEditor {...{ project, test, place }} onGoTo={goTo}>
            <span className="spacer" />
            <FilePicker onFiles={(files) => take(files, true)}>Add files</FilePicker>
            {Object.keys(project.files).length > 1 && (
              <IconButton icon={Trash2} label="Remove this file" onClick={remove} />
            )}
          </ProjectEditor>
        </section>
        <section className="report-column" aria-label="Report">
          {notice && (
            <Alert severity={undo ? "warning" : "error"} action={undo}>
              {notice.text}
            </Alert>
          )}
          <Report project={project} test={test} />
        </section>
      </main>
    </div>
  );
}
