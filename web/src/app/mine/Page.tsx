import { type ReactElement, useEffect } from "react";
import { LinkReader } from "../../links/link.ts";
import { MessagePage } from "../MessagePage.tsx";
import type { Visit } from "../navigation.ts";
import { Debugger } from "./Debugger.tsx";
import { ProjectView } from "./ProjectView.tsx";
import { useProject } from "./projects.ts";
import { Start } from "./Start.tsx";
import { ensureTested } from "./testing.ts";
import "./mine.css";

/** `#/mine`, `#/mine/ID` and `#/mine/ID/debug`. */
export default function MinePage({ visit }: { visit: Visit }): ReactElement {
  const [id = "", mode] = new LinkReader(visit.hash).path.split("/");
  const project = useProject(id);
  useEffect(() => {
    if (project) ensureTested(project);
  }, [project]);

  if (!id) return <Start />;
  if (!project) {
    return (
      <MessagePage title="This design is not in this browser">
        <p>
          Verilog stays on the computer where it was dropped, so a link does not carry it.{" "}
          <a href="#/mine">Bring your own</a>.
        </p>
      </MessagePage>
    );
  }
  return mode === "debug" ? (
    <Debugger key={id} project={project} visit={visit} />
  ) : (
    <ProjectView key={id} project={project} />
  );
}
