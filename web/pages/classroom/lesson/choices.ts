// A prediction's choices. The right one carries its own mark, so the mark follows it however the lines are edited.

export interface Choice {
  text: string;
  isRight: boolean;
}

const MARK = /^\s*\[\s*x\s*\]\s*/i;

export const markedRight = (text: string): string => `[x] ${text}`;

export const choicesOf = ({ choices = "" }: { choices?: string }): Choice[] =>
  choices
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => ({ text: line.replace(MARK, ""), isRight: MARK.test(line) }));

export const choicesToText = (choices: Choice[]): string =>
  choices.map(({ text, isRight }) => (isRight ? markedRight(text) : text)).join("\n");

/** The step's choices with only this one marked, or with none. */
export const withRight = (step: { choices?: string }, index?: number): string =>
  choicesToText(choicesOf(step).map(({ text }, i) => ({ text, isRight: i === index })));

export const letterOf = (choice: number): string => String.fromCharCode(65 + choice);
