import type { ReactElement } from "react";
import { RichText } from "../../views/RichText.tsx";
import { useBackground } from "./background.ts";

export function BackgroundProgress(): ReactElement[] {
  const { search, vcd } = useBackground();
  return Object.entries({ Search: search, Export: vcd }).flatMap(([name, task]) =>
    task ? (
      <section key={name} className="background-progress card" aria-label={name}>
        <progress value={task.share} aria-label={task.title} />
        <span>
          {task.title}. <RichText text={task.message} />
        </span>
        <button type="button" onClick={task.cancel}>
          Cancel
        </button>
      </section>
    ) : (
      []
    ),
  );
}
