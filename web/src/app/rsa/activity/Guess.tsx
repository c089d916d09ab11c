import { type ReactElement, useState } from "react";
import { Verdict } from "../../controls/Verdict.tsx";
import "../../controls/text-box.css";

function advice(guess: string, digits: string): string {
  if (!/^[01]*$/.test(guess)) return "Use only 0 and 1.";
  if (guess.length !== digits.length) return `${guess.length} of ${digits.length} bits`;
  return guess === digits ? "That is the exponent." : "That is not it.";
}

/** Takes the student's reading of the hidden exponent. */
export function Guess({ e }: { e: bigint }): ReactElement {
  const [text, setText] = useState("");
  const digits = e.toString(2);
  const guess = text.replace(/\s|^0b/g, "");
  return (
    <div className="rsa-guess">
      <label>
        The bits of e
        <input
          className="text-box"
          inputMode="numeric"
          autoComplete="off"
          placeholder="1…"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      <p className="rsa-moral" role="status">
        {guess.length === digits.length && <Verdict matches={guess === digits} />}
        {advice(guess, digits)}
      </p>
    </div>
  );
}
