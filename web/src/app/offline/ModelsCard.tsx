import { Download } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { CATALOG } from "../../designs/catalog.ts";
import { FAMILIES } from "../../designs/content.ts";
import type { ModelFile } from "../../designs/model-index.ts";
import { fetchFiles, surveyModels, useModels } from "./models.ts";

interface Tally {
  models: number;
  storedModels: number;
  bytes: number;
  missingBytes: number;
}

function tally(files: ModelFile[], missing: ReadonlySet<string>, family?: string): Tally {
  const models = CATALOG.filter((info) => !family || info.family === family).map(({ id }) =>
    files.filter(({ source }) => source.startsWith(`wasm/models/${id}.`)),
  );
  const isMissing = ({ url }: ModelFile): boolean => missing.has(url);
  const size = (some: ModelFile[]): number => some.reduce((sum, { bytes }) => sum + bytes, 0);
  return {
    models: models.length,
    storedModels: models.filter((own) => !own.some(isMissing)).length,
    bytes: size(models.flat()),
    missingBytes: size(models.flat().filter(isMissing)),
  };
}

export function megabytes(bytes: number): string {
  return `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;
}

function FamilyTable({ files }: { files: ModelFile[] }): ReactElement {
  const missing = useModels((state) => state.missing);
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Family</th>
          <th scope="col">Stored</th>
          <th scope="col">To fetch</th>
        </tr>
      </thead>
      <tbody>
        {FAMILIES.map(({ id, title }) => {
          const { models, storedModels, missingBytes } = tally(files, missing, id);
          return (
            <tr key={id}>
              <th scope="row">{title}</th>
              <td>
                {storedModels} of {models}
              </td>
              <td>{missingBytes > 0 ? megabytes(missingBytes) : "nothing"}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Progress({ files }: { files: ModelFile[] }): ReactElement {
  const missing = useModels((state) => state.missing);
  const download = useModels((state) => (state.what === "models" ? state.download : undefined));
  const { models, storedModels, bytes, missingBytes } = tally(files, missing);
  const isComplete = storedModels === models;
  return (
    <div className="offline-progress">
      <p role="status" aria-live={download ? "off" : "polite"}>
        {isComplete ? `All ${models}` : `${storedModels} of ${models}`} models are stored.
      </p>
      <progress aria-label="Models stored" max={bytes} value={bytes - missingBytes} />
      {!isComplete && (
        <button
          type="button"
          className={download ? undefined : "primary"}
          onClick={() => (download ? download.abort() : void fetchFiles(files, "models"))}
        >
          {!download && <Download aria-hidden />}
          {download ? "Cancel" : `Fetch all models (${megabytes(missingBytes)})`}
        </button>
      )}
    </div>
  );
}

export function ModelsCard(): ReactElement {
  const { files: all, error, what } = useModels();
  const files = all?.filter(({ source }) => source.startsWith("wasm/models/"));
  useEffect(() => {
    void surveyModels();
    // Another tab may have opened a model, or the browser may have evicted some.
    window.addEventListener("focus", surveyModels);
    return () => window.removeEventListener("focus", surveyModels);
  }, []);
  return (
    <section className="card" aria-label="Models">
      <h2>Models</h2>
      <p>
        A model at a paper's size is stored when you first open it. Before a lecture or a journey,
        fetch them all.
      </p>
      {files && <Progress files={files} />}
      {error && what !== "compiler" && (
        <p role="alert" className="offline-error">
          {error} What was fetched so far stays stored.
        </p>
      )}
      {files && <FamilyTable files={files} />}
    </section>
  );
}
