import type { ReactElement } from "react";
import { RichText } from "../../views/RichText.tsx";
import { cancelSearch, useSearch } from "./parameter-search.ts";

export function SearchProgress(): ReactElement | null {
  const progress = useSearch((search) => search.progress);
  if (!progress) return null;
  return (
    <section className="search-progress card" aria-label="Search">
      <progress value={progress.share} aria-label="Searching for a parameter set" />
      <span>
        Searching for a parameter set. <RichText text={progress.message} />
      </span>
      <button type="button" onClick={cancelSearch}>
        Cancel
      </button>
    </section>
  );
}
