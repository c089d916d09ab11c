import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactElement, useMemo } from "react";
import { Alert } from "../controls/Alert.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { drawQr, QR_CAPACITY } from "./qr.ts";
import "./share.css";

/** From about this length, a code's modules are too fine for a phone at the back of a hall. */
const DENSE_FROM = 400;
const ADVICE = "A preset or smaller operands give a short link.";
/** Whatever a clicker sends, and the key that opened it. */
const CLOSING_KEY = /^(Page|Arrow|[bBc.]$)/;

/** Black on white in both themes, since some scanners cannot read the reverse. */
export function QrCode({ link }: { link: string }): ReactElement {
  const qr = useMemo(() => drawQr(link), [link]);
  if (!qr) {
    return (
      <Alert severity="warning">
        This link is too long for a QR code: it has {link.length} characters, and a code holds{" "}
        {QR_CAPACITY}. The link itself works. {ADVICE}
      </Alert>
    );
  }
  return (
    <>
      <svg
        className="share-qr"
        role="img"
        aria-label="QR code of the link"
        viewBox={`0 0 ${qr.size} ${qr.size}`}
        shapeRendering="crispEdges"
      >
        <rect width={qr.size} height={qr.size} fill="#fff" />
        <path d={qr.path} fill="#000" />
      </svg>
      {link.length > DENSE_FROM && (
        <p className="share-note">This code is dense, and may not scan from afar. {ADVICE}</p>
      )}
    </>
  );
}

/** The code as large as the screen allows. */
export function QrScreen({ link, onClose }: { link: string; onClose(): void }): ReactElement {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Content
          className="share-screen"
          aria-describedby={undefined}
          onKeyDown={({ key }) => CLOSING_KEY.test(key) && onClose()}
        >
          <Dialog.Title>Scan to open this scene</Dialog.Title>
          <QrCode link={link} />
          {link.length <= DENSE_FROM && <p className="share-address">{link}</p>}
          <LoopbackNote />
          <Dialog.Close asChild>
            <IconButton icon={X} label="Close" shortcut="Esc" />
          </Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export function LoopbackNote(): ReactElement | null {
  if (!/^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname)) return null;
  return (
    <p className="share-note">
      This address works on this computer only. For an audience, put the site on a web server.
    </p>
  );
}
