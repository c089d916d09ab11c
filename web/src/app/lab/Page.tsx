import type { ReactElement } from "react";
import { readScene, sceneLink } from "../../links/scene.ts";
import { openInChecker, useDroppedFiles } from "../check/dropped-file.ts";
import { MessagePage } from "../MessagePage.tsx";
import type { Visit } from "../navigation.ts";
import { ErrandProgress, Notices } from "../viewer/Notices.tsx";
import { useScene, useSceneInAddress } from "../viewer/open-scene.ts";
import { addressScene } from "../viewer/restore.ts";
import { ViewerContext } from "../viewer/viewer.ts";
import { EditedBanner } from "./EditedBanner.tsx";
import { RebuildStatus } from "./RebuildStatus.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { Workbench } from "./Workbench.tsx";

/** Until a link has opened, the last good run stays. */
export default function LabPage({ visit }: { visit: Visit }): ReactElement {
  const opened = useScene(visit);
  const { latest: viewer, isLoading, errands } = opened;
  const modelId = viewer?.view.product?.multiplier.model.info.id;
  useSceneInAddress(visit, opened, (view) => sceneLink(addressScene(view)));
  useDroppedFiles((files) => modelId && openInChecker(files, modelId));

  if (!modelId) {
    return (
      <MessagePage
        isBusy={isLoading}
        title={isLoading ? "Loading the model…" : "This link did not open"}
      >
        <ErrandProgress errands={errands} />
        <Notices opened={opened} hasRun={false} />
      </MessagePage>
    );
  }
  const notices = (
    <>
      <EditedBanner />
      <ErrandProgress errands={errands} />
      <Notices opened={opened} hasRun />
      {import.meta.hot && <RebuildStatus modelId={modelId} />}
    </>
  );
  const toolbar = <Toolbar loading={isLoading ? readScene(visit.hash).scene.model : undefined} />;
  return (
    <ViewerContext value={viewer}>
      <Workbench {...{ isLoading, toolbar, notices }} />
    </ViewerContext>
  );
}
