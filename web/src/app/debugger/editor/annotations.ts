// Shows a run in the editor: the values behind each line in view, and the FSM's branch.
import type { Extension, Range } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import type { LiveValue } from "../live-values.ts";

export interface Annotations {
  valuesOn(line: string): LiveValue[];
  branchLine: number | undefined;
}

class Values extends WidgetType {
  private readonly values: LiveValue[];

  constructor(values: LiveValue[]) {
    super();
    this.values = values;
  }

  override eq(other: Values): boolean {
    const keyOf = ({ values }: Values): string =>
      values.map(({ signal, text, hasChanged }) => [signal, text, hasChanged]).join();
    return keyOf(this) === keyOf(other);
  }

  toDOM(): HTMLElement {
    const row = Object.assign(document.createElement("span"), { className: "values" });
    for (const { text, hasChanged, select } of this.values) {
      const className = hasChanged ? "value changed" : "value";
      row.append(
        Object.assign(document.createElement("span"), {
          className,
          textContent: text,
          onclick: select,
        }),
      );
    }
    return row;
  }
}

export function annotate({ valuesOn, branchLine }: Annotations): Extension {
  return EditorView.decorations.of(({ state, viewport }) => {
    const decorations: Range<Decoration>[] = [];
    for (let position = viewport.from; position <= viewport.to; ) {
      const { from, to, text, number } = state.doc.lineAt(position);
      const values = valuesOn(text);
      if (number === branchLine) decorations.push(Decoration.line({ class: "branch" }).range(from));
      if (values.length > 0) {
        decorations.push(Decoration.widget({ widget: new Values(values), side: 1 }).range(to));
      }
      position = to + 1;
    }
    return Decoration.set(decorations, true);
  });
}
