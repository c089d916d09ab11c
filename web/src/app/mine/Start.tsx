// Where a design comes in, and those that came before.
import { FileUp, Trash2 } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { useStore } from "zustand";
import { baseName, type Files } from "../../tester/sources.ts";
import { takeHandedOverFiles, useDroppedFiles } from "../check/dropped-file.ts";
import { Alert } from "../controls/Alert.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { navigate } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { StorageNotice } from "../storage/notices.tsx";
import { TopBar } from "../TopBar.tsx";
import { FilePicker, filesOf } from "./FilePicker.tsx";
import {
  addProject,
  changeProject,
  deleteProject,
  type OwnProject,
  projectLink,
  projects,
} from "./projects.ts";
import { type PickedFile, readFiles } from "./read-files.ts";

const MOST_NAMES = 4;

const TEMPLATES = import.meta.glob<string>("../../../../content/templates/*.sv", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function openFiles(files: Files): void {
  navigate(projectLink(addProject(files)));
}

/** A template's first line is a comment: its title, a colon, and what it shows. */
function Templates(): ReactElement {
  return (
    <section aria-label="Templates">
      <h2>Or start from a template</h2>
      <ul className="mine-templates">
        {Object.entries(TEMPLATES).map(([path, text]) => {
          const [, title, caption] = /^\/\/ (.*?): (.*)/.exec(text) ?? [];
          return (
            <li key={path}>
              <button type="button" onClick={() => openFiles({ [baseName(path)]: text })}>
                <strong>{title}</strong>
                <span className="caption">{caption}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function namesOf({ files }: OwnProject): string {
  const names = Object.keys(files).map(baseName);
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "";
  return names.slice(0, MOST_NAMES).join(", ") + more || "No files";
}

function StoredProjects(): ReactElement | undefined {
  const stored = useStore(projects, ({ value }) => value.projects);
  const [deleted, setDeleted] = useState<OwnProject[]>([]);
  if (stored.length + deleted.length === 0) return undefined;
  const remove = (project: OwnProject): void => {
    deleteProject(project);
    setDeleted([...deleted, project]);
  };
  const restore = (project: OwnProject): void => {
    changeProject(project);
    setDeleted(deleted.filter((other) => other !== project));
  };
  return (
    <section aria-label="Your designs">
      <h2>Kept in this browser</h2>
      <ul className="mine-stored">
        {stored.map((project) => (
          <li key={project.id}>
            <a href={projectLink(project)}>{namesOf(project)}</a>
            <span className="caption spacer">{new Date(project.changedAt).toLocaleString()}</span>
            <IconButton
              icon={Trash2}
              label={`Delete ${namesOf(project)}`}
              onClick={() => remove(project)}
            />
          </li>
        ))}
        {deleted.map((project) => (
          <li key={project.id} role="status">
            <span className="spacer">Deleted {namesOf(project)}.</span>
            <button type="button" onClick={() => restore(project)}>
              Undo
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Start(): ReactElement {
  const [refusal, setRefusal] = useState<string>();
  const take = (files: Promise<PickedFile[]>): void =>
    void files.then(readFiles).then(openFiles, ({ message }: Error) => setRefusal(message));
  const isDragging = useDroppedFiles((_, event) => take(filesOf(event)));
  const takeHandedOver = useEffectEvent(take);
  useEffect(() => {
    const files = takeHandedOverFiles();
    if (files) takeHandedOver(Promise.resolve(files));
    const paste = ({ clipboardData }: ClipboardEvent): void => {
      const text = clipboardData?.getData("text/plain");
      if (text?.includes("module") || text?.includes("entity")) openFiles({ "pasted.v": text });
      else setRefusal("What was pasted holds no module.");
    };
    window.addEventListener("paste", paste);
    return () => window.removeEventListener("paste", paste);
  }, []);

  return (
    <>
      <PageTitle title="Test your Verilog" />
      <TopBar />
      <main className="bring-page">
        <header>
          <h1>Test your Verilog</h1>
          <p>
            Bring a plain, modular or Montgomery multiplier. With no testbench, learn whether it is
            right, and if not, why not.
          </p>
        </header>
        <StorageNotice store={projects} subject="designs" />
        <div className="drop-zone" data-dragging={isDragging}>
          <FileUp aria-hidden />
          <p>
            <strong>Drop files or a folder anywhere on this page, or paste</strong>
            <span className="caption">
              Verilog or SystemVerilog. It never leaves your computer.
            </span>
          </p>
          <FilePicker className="primary" onFiles={take}>
            Choose files
          </FilePicker>
          <FilePicker isFolder onFiles={take}>
            Choose a folder
          </FilePicker>
          <button type="button" onClick={() => openFiles({ "design.v": "" })}>
            Type or paste
          </button>
        </div>
        {refusal && <Alert>{refusal}</Alert>}
        <StoredProjects />
        <Templates />
      </main>
    </>
  );
}
