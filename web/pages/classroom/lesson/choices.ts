// A prediction's choices. The right one carries its own mark, so the mark follows it however the lines are edited.

export interface Choice {
  text: string;
  isRight: boolean;
}

/** As people type it: after a dash, at the end of the line, or with the letter of a Russian or Greek keyboard. */
const MARK = /^[\s*-]*[[［]\s*[xхχｘ×✓]\s*[\]］]\s*|\s+[[［]\s*[xхχｘ×✓]\s*[\]］]\s*$/i;

/** For a line that only happens to look marked. The character that this adds does not show. */
export const asUnmarked = (line: string): string => (MARK.test(line) ? line.replace(/[[［]/g, "$&\u2060") : line);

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
