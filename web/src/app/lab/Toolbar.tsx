import {
  BookmarkPlus,
  BookOpen,
  Keyboard,
  Link,
  Presentation,
  TableProperties,
} from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { sceneLink } from "../../links/scene.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { ModelMenus } from "../controls/ModelMenus.tsx";
import { Modal } from "../controls/on-demand.tsx";
import { navigate } from "../navigation.ts";
import { enterFullScreen } from "../present/full-screen.ts";
import { TopBar } from "../TopBar.tsx";
import { type KeyList, KeyTable, useKeys } from "../viewer/keys.tsx";
import { switchModel } from "../viewer/open-scene.ts";
import { addressScene } from "../viewer/restore.ts";
import { useProduct, useViewer } from "../viewer/viewer.ts";
import { RadixChoice } from "./RadixChoice.tsx";

const KEYS: KeyList = [
  [["←", "→"], "One cycle back or on"],
  [["PageUp", "PageDown"], "The same, for a clicker"],
  [["Shift+←", "Shift+→"], "One step of the algorithm"],
  [["Home", "End"], "The first or the last cycle"],
  [["[", "]"], "Run back or on to a breakpoint"],
  [["Space"], "Play or pause"],
  [["+", "−", "0"], "Zoom in, out, or back; Ctrl with the wheel or a pinch zooms too"],
  [["h"], "Decimal, hexadecimal or binary"],
  [["p"], "Present this scene"],
  [["s"], "Save it as a slide"],
  [["Esc"], "Clear the selection"],
  [["?"], "This list"],
];

const DIALOGS = {
  about: { title: "About this design", Content: lazy(() => import("./AboutDesign.tsx")) },
  size: { title: "Your own size", Content: lazy(() => import("./OwnSize.tsx")) },
  set: { title: "Parameter set", Content: lazy(() => import("./ParameterSet.tsx")) },
  share: { title: "Share this scene", Content: lazy(() => import("../share/ShareScene.tsx")) },
  save: {
    title: "Save this scene as a slide",
    Content: lazy(() => import("../deck/SaveScene.tsx")),
  },
  keys: { title: "Keys", Content: () => <KeyTable keys={KEYS} /> },
};

/** `loading` names the model on its way. */
export function Toolbar({ loading }: { loading: string | undefined }): ReactElement {
  const viewer = useViewer();
  const { model, design } = useProduct().multiplier;
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const dialog = open && DIALOGS[open];
  const present = (): void => {
    enterFullScreen();
    navigate(sceneLink(addressScene(viewer.view), "present"));
  };
  useKeys({
    "?": () => setOpen("keys"),
    p: present,
    s: () => setOpen("save"),
  });

  return (
    <TopBar>
      <ModelMenus
        info={model.info}
        onChoose={(id) => switchModel(viewer, id)}
        onOwnSize={() => setOpen("size")}
      />
      <button type="button" className="quiet" onClick={() => setOpen("about")}>
        <BookOpen aria-hidden /> About
      </button>
      {design.parameterSets && (
        <button type="button" className="quiet" onClick={() => setOpen("set")}>
          <TableProperties aria-hidden /> Parameter set
        </button>
      )}
      <span className="spacer" role="status">
        {loading && `Loading ${loading}…`}
      </span>
      <RadixChoice />
      <button type="button" className="quiet" onClick={() => setOpen("share")}>
        <Link aria-hidden /> Share
      </button>
      <IconButton
        icon={BookmarkPlus}
        label="Save scene"
        shortcut="s"
        onClick={() => setOpen("save")}
      />
      <button type="button" className="quiet" title="Present (p)" onClick={present}>
        <Presentation aria-hidden /> Present
      </button>
      <IconButton icon={Keyboard} label="Keys" shortcut="?" onClick={() => setOpen("keys")} />
      {dialog && (
        <Modal title={dialog.title} onClose={() => setOpen(undefined)}>
          <Suspense fallback={<p aria-busy="true">Loading…</p>}>
            <dialog.Content />
          </Suspense>
        </Modal>
      )}
    </TopBar>
  );
}
