import { FileUp } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { BASES } from "../../cases/case.ts";
import { findModel, requireModel, unknownModelMessage } from "../../designs/catalog.ts";
import { LinkReader } from "../../links/link.ts";
import { Alert } from "../controls/Alert.tsx";
import { Menu, type MenuGroup } from "../controls/Menu.tsx";
import { ModelMenus } from "../controls/ModelMenus.tsx";
import { download } from "../download.ts";
import { rewriteAddress, type Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { TopBar } from "../TopBar.tsx";
import { checkLink, takeHandedOverFiles, useDroppedFiles } from "./dropped-file.ts";
import { FormatGuide } from "./FormatGuide.tsx";
import { Results } from "./Results.tsx";
import { sampleFile } from "./sample.ts";
import { changeSettings, checkFiles, runCheck, useChecker } from "./store.ts";
import "./check.css";

const BASE_CHOICES = [undefined, 10, 16, 2] as const;

function Settings(): ReactElement {
  const model = useChecker((state) => state.model);
  const present = useChecker((state) => state.base);
  const items = BASE_CHOICES.map((base) => ({
    label: base ? BASES[base].name : "by the file",
    isCurrent: base === present,
    onSelect: () => changeSettings({ base }),
  }));
  const bases = (): MenuGroup[] => [{ title: "Numbers without a prefix", items }];
  return (
    <div className="check-settings">
      <div>
        <b>Model</b>
        <ModelMenus info={model} onChoose={(id) => changeSettings({ model: requireModel(id) })} />
      </div>
      <div>
        <b>Base</b>
        <Menu name="Base" value={items.find(({ isCurrent }) => isCurrent)?.label} groups={bases} />
      </div>
    </div>
  );
}

function DropZone(): ReactElement {
  const model = useChecker((state) => state.model);
  const isDragging = useDroppedFiles(checkFiles);
  const picker = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState<string>();

  const withSample = (act: (file: File) => unknown): void => {
    sampleFile(model).then(act, ({ message }: Error) => setFailure(message));
  };
  const takeChosen = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file) void runCheck(file);
    // Or the same file could not be chosen again after an edit.
    input.value = "";
  };
  return (
    <>
      <div className="drop-zone" data-dragging={isDragging}>
        <FileUp aria-hidden />
        <p>
          <strong>Drop a file of cases anywhere on this page</strong>
          <span className="caption">CSV, JSON or NAME = value. It never leaves your computer.</span>
        </p>
        <input ref={picker} type="file" hidden onChange={({ target }) => takeChosen(target)} />
        <button type="button" className="primary" onClick={() => picker.current?.click()}>
          Choose a file
        </button>
        <button type="button" onClick={() => withSample(runCheck)}>
          Try a sample
        </button>
        <button
          type="button"
          className="link"
          onClick={() => withSample((file) => download(file.name, [file]))}
        >
          Download the sample
        </button>
      </div>
      {failure && <Alert>The sample did not load. Reload the page to try again. {failure}</Alert>}
    </>
  );
}

/** Takes the link's model and any file from the workbench, then keeps the model in the address. */
function useModelInAddress(visit: Visit): string | undefined {
  const [damage, setDamage] = useState<string>();
  useEffect(() => {
    const id = new LinkReader(visit.hash).text("model");
    const model = id === undefined ? undefined : findModel(id);
    setDamage(id === undefined || model ? undefined : unknownModelMessage(id));
    if (model && model !== useChecker.getState().model) changeSettings({ model });
    const files = takeHandedOverFiles();
    if (files) checkFiles(files);

    return useChecker.subscribe((state, before) => {
      if (state.model === before.model) return;
      setDamage(undefined);
      rewriteAddress(visit, checkLink(state.model.id));
    });
  }, [visit]);
  return damage;
}

export default function CheckPage({ visit }: { visit: Visit }): ReactElement {
  const check = useChecker((state) => state.check);
  const damage = useModelInAddress(visit);
  return (
    <>
      <PageTitle title="Check a file" />
      <TopBar />
      <main className="check-page">
        <header>
          <h1>Check a file</h1>
          <p>
            Run your own test vectors on the RTL. Each case is held against exact arithmetic and
            against the answer in your file, and a wrong answer gets a diagnosis.
          </p>
        </header>
        {damage && <Alert>{damage}</Alert>}
        <Settings />
        <DropZone />
        {check && <Results check={check} />}
        <FormatGuide />
      </main>
    </>
  );
}
