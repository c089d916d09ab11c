import { Maximize2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { plainText } from "../../scene/rich-text.ts";
import { CopyBox } from "../controls/CopyBox.tsx";
import { formatLink } from "../lab/link.ts";
import { currentBench } from "../lab/store.ts";
import { sceneTitle } from "../present/scene-title.ts";
import { absoluteLink, NO_DEBUGGER, onPage, shareLink, shortScene } from "./links.ts";
import { LoopbackNote, QrCode, QrScreen } from "./QrCode.tsx";
import { QR_CAPACITY } from "./qr.ts";
import { iframeSnippet } from "./snippet.ts";

export default function ShareScene(): ReactElement {
  const [bench] = useState(currentBench);
  const [isLarge, setLarge] = useState(false);
  const link = shareLink(bench);
  const embedded = onPage("embed", formatLink({ ...shortScene(bench), debug: NO_DEBUGGER }));
  const snippet = iframeSnippet(absoluteLink(embedded), plainText(sceneTitle(bench)));

  return (
    <div className="share">
      <div className="share-texts">
        <h3>Link</h3>
        <p>It restores the model, the operands, the cycle, the views and any faults.</p>
        <CopyBox label="Link" text={link} mostRows={4} />
        <LoopbackNote />
        <h3>In a course page</h3>
        <p>Paste this into the page's HTML for a live figure with its own controls.</p>
        <CopyBox label="Embed snippet" text={snippet} mostRows={5}>
          <a href={embedded} target="_blank" rel="noreferrer">
            Preview
          </a>
        </CopyBox>
      </div>
      <div className="share-code">
        <QrCode link={link} />
        {link.length <= QR_CAPACITY && (
          <button type="button" onClick={() => setLarge(true)}>
            <Maximize2 aria-hidden /> Fill the screen
          </button>
        )}
      </div>
      {isLarge && <QrScreen link={link} onClose={() => setLarge(false)} />}
    </div>
  );
}
