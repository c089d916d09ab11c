import { FileUp } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { LinkReader } from "../../links/link.ts";
import { takeHandedOverFiles, useDroppedFiles } from "../check/dropped-file.ts";
import { Alert } from "../controls/Alert.tsx";
import { navigate, type Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { TopBar } from "../TopBar.tsx";
import { ErrandProgress } from "../viewer/Notices.tsx";
import { Debugger } from "./Debugger.tsx";
import { Report } from "./Report.tsx";
import { sampleTrace } from "./sample.ts";
import { errands, takeFiles, useTrace } from "./store.ts";
import "./trace.css";

function DropZone({ isDragging }: { isDragging: boolean }): ReactElement {
  const file = useTrace((state) => state.file);
  const picker = useRef<HTMLInputElement>(null);
  const trySample = (): void =>
    void sampleTrace().then(
      (sample) => takeFiles([sample]),
      ({ message }: Error) => useTrace.setState({ refusal: message }),
    );
  return (
    <div className={file ? "drop-zone brief" : "drop-zone"} data-dragging={isDragging}>
      <FileUp aria-hidden />
      <p>
        <strong>{file?.name ?? "Drop a VCD or FST file anywhere on this site"}</strong>
        <span className="caption">
          {file
            ? "Drop another trace, or a saved mapping."
            : "From any simulator, with a saved mapping or without."}{" "}
          It never leaves your computer.
        </span>
      </p>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        onChange={({ target }) => {
          void takeFiles([...(target.files ?? [])]);
          // Or the same file could not be chosen again after another simulation.
          target.value = "";
        }}
      />
      <button
        type="button"
        className={file ? undefined : "primary"}
        onClick={() => picker.current?.click()}
      >
        Choose a file
      </button>
      {!file && (
        <button type="button" onClick={trySample}>
          Try a sample
        </button>
      )}
    </div>
  );
}

/** `#/trace`, and `#/trace/debug` with the `product` to open, counted from 1. */
export default function TracePage({ visit }: { visit: Visit }): ReactElement {
  const { file, checked, refusal } = useTrace();
  const link = new LinkReader(visit.hash);
  const isDebugging = link.path === "debug";
  const isDragging = useDroppedFiles((files) => {
    void takeFiles(files);
    if (isDebugging) navigate("#/trace");
  });
  useEffect(() => {
    const files = takeHandedOverFiles();
    if (files) void takeFiles(files);
  }, []);

  if (isDebugging && file && checked)
    return <Debugger {...{ file, checked }} number={link.count("product")} />;
  return (
    <>
      <PageTitle title="Check your trace" />
      <TopBar />
      <main className="bring-page trace-page">
        {!file && (
          <header>
            <h1>Check your trace</h1>
            <p>
              Bring a waveform of a multiplier in any language. Every product in it is checked, and
              a wrong one is traced to its first wrong iteration.
            </p>
          </header>
        )}
        {isDebugging && !file && (
          <Alert severity="warning">
            A trace is not kept when the page is loaded again. Drop it once more.
          </Alert>
        )}
        <DropZone isDragging={isDragging} />
        <ErrandProgress errands={errands} />
        {refusal && <Alert>{refusal}</Alert>}
        {checked && <Report checked={checked} />}
      </main>
    </>
  );
}
