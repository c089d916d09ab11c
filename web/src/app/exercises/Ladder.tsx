import { type ReactElement, useEffect } from "react";
import { workOn } from "../../exercises/answer-file.ts";
import { LADDER } from "../../exercises/ladder/rung.ts";
import { at } from "../../math/arrays.ts";
import { PageTitle } from "../PageTitle.tsx";
import { keepSeed, lessonNotebook, useAnswerFile } from "../progress/store.ts";
import { TopBar } from "../TopBar.tsx";
import { ExercisesBar } from "./Exercises.tsx";
import { RungCard } from "./RungCard.tsx";

/** One rung at a time, since each has an editor. */
export function Ladder({ id }: { id: string | undefined }): ReactElement {
  const file = useAnswerFile();
  const { slug, title, exercises } = LADDER;
  const rung = exercises.find((one) => one.id === id) ?? at(exercises, 0);
  useEffect(keepSeed, []);
  return (
    <>
      <PageTitle title={`${title}: ${rung.title}`} />
      <TopBar />
      <main className="exercises-page ladder-page">
        <h1>{title}</h1>
        <nav aria-label="Rungs">
          {exercises.map((one, index) => (
            <a
              key={one.id}
              href={`#/exercises/${slug}/${one.id}`}
              aria-current={one === rung ? "page" : undefined}
            >
              {index + 1}. {one.title}{" "}
              {workOn(file, one.id).score === 1 && (
                <span role="img" aria-label="solved">
                  ✓
                </span>
              )}
            </a>
          ))}
        </nav>
        <div className="exercises">
          <h2 className="caption">
            Write SystemVerilog or Verilog. It is compiled and tested in your browser.
          </h2>
          <ExercisesBar lesson={slug} />
          <RungCard key={`${file.seed}/${rung.id}`} rung={rung} notebook={lessonNotebook(file)} />
        </div>
      </main>
    </>
  );
}
