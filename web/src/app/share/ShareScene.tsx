import { Maximize2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { absoluteLink } from "../../links/link.ts";
import { sceneLink } from "../../links/scene.ts";
import { plainText } from "../../scene/rich-text.ts";
import { escapeXml } from "../../views/svg/document.ts";
import { CopyBox } from "../controls/CopyBox.tsx";
import { sceneTitle } from "../viewer/captions.tsx";
import { shareLink, shortScene } from "../viewer/restore.ts";
import { useViewer } from "../viewer/viewer.ts";
import { LoopbackNote, QrCode, QrScreen } from "./QrCode.tsx";
import { QR_CAPACITY } from "./qr.ts";

const SAFE_LINK_CHARACTERS = 8000;

/** For a course page. The embedded page fills whatever frame it is given. */
function iframeSnippet(link: string, title: string): string {
  const source = escapeXml(link).replaceAll("&#38;", "&amp;");
  const size = 'width="100%" height="560" style="border: 0"';
  return `<iframe src="${source}" title="${escapeXml(title)}" ${size} loading="lazy"></iframe>`;
}

export default function ShareScene(): ReactElement {
  const [view] = useState(useViewer().view);
  const [isLarge, setLarge] = useState(false);
  const link = shareLink(view);
  const { patch } = shortScene(view);
  const embedded = sceneLink({ ...shortScene(view), debug: undefined }, "embed");
  const snippet = iframeSnippet(
    absoluteLink(embedded),
    plainText(sceneTitle({ ...view, pane: 0 })),
  );

  return (
    <div className="share">
      <div className="share-texts">
        <h3>Link</h3>
        <p>It restores the model, the operands, the cycle, the views and any faults.</p>
        {patch && (
          <p>
            It also holds your edit of the RTL, as it last ran.
            {link.length > SAFE_LINK_CHARACTERS &&
              ` That makes it ${link.length} characters long, which mail and chat may cut off. The editor can download the files instead.`}
          </p>
        )}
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
