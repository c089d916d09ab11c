import { type FormEvent, useState } from "react";
import { InputError } from "../../input/errors.ts";

/** A form's handler, and the reason why its last submission was refused. */
export function useSubmit(act: () => void): [InputError | undefined, (event: FormEvent) => void] {
  const [refusal, setRefusal] = useState<InputError>();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    try {
      act();
      setRefusal(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal(error);
    }
  };
  return [refusal, submit];
}

export function wholeNumberIn(text: string, name: string): number {
  if (!/^\s*\d{1,9}\s*$/.test(text)) throw new InputError(`The ${name} must be a whole number.`);
  return Number(text);
}
