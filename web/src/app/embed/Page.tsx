import type { ReactElement } from "react";
import { plainText } from "../../scene/rich-text.ts";
import { RichText } from "../../views/RichText.tsx";
import type { Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { Operands } from "../present/Operands.tsx";
import { sceneTitle } from "../present/scene-title.ts";
import { LinkedPlayer } from "../share/LinkedPlayer.tsx";
import { onPage } from "../share/links.ts";
import { useScene } from "../share/load-scene.ts";
import "./embed.css";

/** `#/embed/ID?…`, with the workbench's fields: one live figure, for a frame in another page. */
export default function EmbedPage({ visit }: { visit: Visit }): ReactElement {
  const link = onPage("lab", visit.hash);
  const loading = useScene(link);
  const bench = loading.scene?.bench;
  const title = bench ? sceneTitle(bench) : "Live figure";
  return (
    <main className="embed">
      <PageTitle title={plainText(title)} />
      {/* The workbench needs more room than the frame has. */}
      <base target="_blank" />
      <header>
        <h1>
          <RichText text={title} />
        </h1>
        {bench && <Operands bench={bench} />}
        <a href="#/">Modmul Lab</a>
      </header>
      <LinkedPlayer key={link} {...loading} />
    </main>
  );
}
