export function download(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only once the reader has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
