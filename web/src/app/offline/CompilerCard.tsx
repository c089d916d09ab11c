import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { COMPILER_SOURCES } from "../../designs/model-index.ts";
import { megabytes } from "./ModelsCard.tsx";
import { fetchFiles, useModels } from "./models.ts";

export function CompilerCard(): ReactElement | undefined {
  const { files: all, missing, what, ...state } = useModels();
  if (!all) return undefined;
  const { download, error } = what === "compiler" ? state : {};
  const files = all.filter(({ source }) => COMPILER_SOURCES.includes(source));
  const bytes = files.reduce((sum, file) => sum + (missing.has(file.url) ? file.bytes : 0), 0);
  return (
    <section className="card" aria-label="The compiler">
      <h2>The compiler</h2>
      <p>
        Editing the RTL, a size of your own and testing your Verilog need the editor and the
        compiler, and a trace needs its reader. Each is stored when you first use it.
      </p>
      <div className="offline-progress">
        <p role="status">{bytes > 0 ? "They are not stored." : "They are stored."}</p>
        {download && <progress aria-label="Fetching the compiler" />}
        {bytes > 0 && (
          <button
            type="button"
            onClick={() => (download ? download.abort() : void fetchFiles(files, "compiler"))}
          >
            {!download && <Download aria-hidden />}
            {download ? "Cancel" : `Fetch the compiler (${megabytes(bytes)})`}
          </button>
        )}
      </div>
      {error && (
        <p role="alert" className="offline-error">
          {error}
        </p>
      )}
    </section>
  );
}
