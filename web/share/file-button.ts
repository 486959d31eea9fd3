import { html, nothing, type TemplateResult } from "lit/html.js";

export function fileButton(label: string, open: (file: File) => void, accept?: string): TemplateResult {
  const picked = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) open(input.files[0]);
    // Lets the same file be chosen again after an edit.
    input.value = "";
  };
  const pick = ({ target }: Event): void => ((target as Element).nextElementSibling as HTMLElement).click();
  return html`<button type="button" @click=${pick}>${label}</button><input type="file" accept=${accept ?? nothing} hidden @change=${picked}>`;
}
