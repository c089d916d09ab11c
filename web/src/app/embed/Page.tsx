import type { ReactElement } from "react";
import { plainText } from "../../scene/rich-text.ts";
import { RichText } from "../../views/RichText.tsx";
import type { Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { LinkedPlayer } from "../player/Player.tsx";
import { OperandLabels, sceneTitle } from "../viewer/captions.tsx";
import { useScene } from "../viewer/open-scene.ts";
import { useViewOf } from "../viewer/viewer.ts";
import "./embed.css";

/** `#/embed/ID?…`, with the workbench's fields: one live figure, for a frame in another page. */
export default function EmbedPage({ visit }: { visit: Visit }): ReactElement {
  const opened = useScene(visit.hash);
  const title = useViewOf(opened.value, sceneTitle) ?? "Live figure";
  return (
    <main className="embed">
      <PageTitle title={plainText(title)} />
      {/* The workbench needs more room than the frame has. */}
      <base target="_blank" />
      <header>
        <h1>
          <RichText text={title} />
        </h1>
        {opened.value && <OperandLabels view={opened.value.view} />}
        <a href="#/">Modmul Lab</a>
      </header>
      <LinkedPlayer opened={opened} />
    </main>
  );
}
